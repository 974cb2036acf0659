package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func signInCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "signin NAME",
		Short: "Print an address that signs a person in once.",
		Args:  takes(1),
		RunE: inStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			address, err := st.People.SignInURL(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			printf(cmd, "%s\n", address)
			return nil
		}),
	}
}
