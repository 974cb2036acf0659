package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func keyCommand() *cobra.Command {
	return group("key", "Manage the keys that sign links and sessions.", rotateKeysCommand())
}

func rotateKeysCommand() *cobra.Command {
	var rotation team.RotateKeysInput
	cmd := &cobra.Command{
		Use:   "rotate [--end-old]",
		Short: "Sign new links and sessions with new keys.",
		Args:  takes(0),
		RunE: inStudio(func(cmd *cobra.Command, _ []string, st *server.Studio) error {
			if err := st.People.RotateKeys(cmd.Context(), rotation); err != nil {
				return err
			}
			printf(cmd, "Every node now signs with new keys. ")
			if rotation.EndOld {
				printf(cmd, "All earlier links and sessions have ended. "+
					"Send each factory its new link, from the project's quotes page.\n")
			} else {
				printf(cmd, "Earlier links and sessions still work; to end them, add --end-old.\n")
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&rotation.EndOld, "end-old", false, "also sign everyone out and end every link, as after a leak")
	return cmd
}
