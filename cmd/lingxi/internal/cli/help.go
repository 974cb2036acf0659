package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// printHelp lists every command below a group, and not only the next word, since they all fit on one screen.
func printHelp(cmd *cobra.Command, _ []string) {
	printf(cmd, "%s", overview(cmd))
	if cmd.HasSubCommands() {
		return
	}
	if cmd.Long != "" {
		printf(cmd, "\n%s\n", cmd.Long)
	}
	printf(cmd, "\n%s", cmd.Flags().FlagUsages())
}

func overview(cmd *cobra.Command) string {
	if !cmd.HasSubCommands() {
		return synopsis(cmd) + "\n    " + cmd.Short + "\n"
	}
	var text strings.Builder
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			text.WriteString(overview(sub))
		}
	}
	return text.String()
}

func synopsis(cmd *cobra.Command) string {
	if cmd.HasSubCommands() {
		return cmd.CommandPath() + " COMMAND"
	}
	return cmd.Parent().CommandPath() + " " + cmd.Use
}
