package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Run the server against a built-in Feishu emulator, with a chat in the browser.",
		Args:  takes(0),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			return server.Demo(cmd.Context(), s, cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
}
