package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/web/mcp"
)

// mcpCommand opens no data, so it runs on any machine that can reach the server.
func mcpCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "mcp [--url URL]",
		Short: "Relay MCP on standard input and output to a running server, with the token in LINGXI_TOKEN.",
		Args:  takes(0),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			if s.Token == "" { // It is no flag, which other users could read in the list of processes.
				return errors.New("LINGXI_TOKEN is not set: give it a token from lingxi token create NAME --agent AGENT")
			}
			bridge := mcp.Bridge{URL: cmp.Or(address, s.SiteURL()+"/mcp"), Token: s.Token}
			return bridge.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&address, "url", "", "the server's MCP address; by default, /mcp of the server in the settings")
	return cmd
}
