package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the server.",
		Args:  takes(0),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			return server.Serve(cmd.Context(), s, cmd.ErrOrStderr())
		}),
	}
}
