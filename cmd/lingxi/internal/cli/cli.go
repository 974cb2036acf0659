// Package cli is the command line. Each command has a file of its name.
package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/spf13/cobra"
)

// errUsage is in the error of a command that was not understood.
var errUsage = errors.New("usage")

// Run runs the command that args name, and returns the exit status: 1 when it failed, and 2 when it was not understood.
func Run(ctx context.Context, args []string) int {
	root := rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	warnf(root, "%v", err)
	if errors.Is(err, errUsage) {
		return 2
	}
	return 1
}

func rootCommand() *cobra.Command {
	root := group("lingxi", "Take a studio's products from inspiration to approval.",
		setupCommand(),
		serveCommand(),
		demoCommand(),
		doctorCommand(),
		importCommand(),
		backupCommand(),
		restoreCommand(),
		moveCommand(),
		keyCommand(),
		userCommand(),
		signInCommand(),
		tokenCommand(),
		mcpCommand(),
		skillsCommand(),
		orchestrateCommand(),
		intentCommand(),
		versionCommand(),
	)
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(usageError)
	return root
}

// group returns a command that only holds others.
func group(name, summary string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:   name,
		Short: summary,
		Args:  cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !cmd.HasParent() {
				return cmd.Help()
			}
			asked := strings.Join(append([]string{cmd.CommandPath()}, args[:min(1, len(args))]...), " ")
			return fmt.Errorf("there is no command %q; %w:\n\n%s", asked, errUsage, overview(cmd))
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}

// takes requires a number of arguments.
func takes(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return usageError(cmd, fmt.Errorf("got %d arguments where %d belong", len(args), n))
		}
		return nil
	}
}

func usageError(cmd *cobra.Command, cause error) error {
	return fmt.Errorf("%w; %w: %s", cause, errUsage, synopsis(cmd))
}

func printf(cmd *cobra.Command, format string, args ...any) {
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), format, args...)
}

func warnf(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("lingxi:", fmt.Sprintf(format, args...))
}

func logger(cmd *cobra.Command) *slog.Logger {
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
}
