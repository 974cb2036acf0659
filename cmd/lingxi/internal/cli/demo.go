package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func demoCommand() *cobra.Command {
	var empty bool
	cmd := &cobra.Command{
		Use:   "demo [--empty]",
		Short: "Run the server against a built-in Feishu emulator, with a chat in the browser.",
		Args:  takes(0),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			return server.Demo(cmd.Context(), s, empty, cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
	cmd.Flags().BoolVar(&empty, "empty", false, "start a new demo with no sample products; one that exists is left as it is")
	return cmd
}
