package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator"
)

const workerUsage = "the worker's `file`, in YAML or JSON"

func orchestrateCommand() *cobra.Command {
	return group("orchestrate", "Run a coding agent as a worker.", startRunCommand(), resumeRunCommand(), workCommand())
}

func startRunCommand() *cobra.Command {
	var worker, task, workspace string
	var maxCycles int
	cmd := &cobra.Command{
		Use:     "run --worker FILE --task FILE [--max-cycles N] [--workspace DIR]",
		Short:   "Repeat a task until it passes its check.",
		Args:    takes(0),
		PreRunE: needFiles("worker", "task"),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			setup, err := orchestration(cmd, s, workspace)
			if err != nil {
				return err
			}
			id, err := orchestrator.Create(setup, worker, task, maxCycles)
			if err != nil {
				return err
			}
			return finishRun(cmd, setup, id)
		}),
	}
	cmd.Flags().StringVar(&worker, "worker", "", workerUsage)
	workspaceFlag(cmd, &workspace)
	cmd.Flags().StringVar(&task, "task", "", "the task's `file`, in YAML or JSON")
	const cyclesUsage = "the `number` of tries, in place of the files' max_cycles"
	cmd.Flags().Func("max-cycles", cyclesUsage, func(text string) (err error) {
		maxCycles, err = strconv.Atoi(text)
		if err != nil || maxCycles < 1 {
			return errors.New("give a whole number, 1 or more")
		}
		return nil
	})
	return cmd
}

func resumeRunCommand() *cobra.Command {
	var workspace string
	cmd := &cobra.Command{
		Use:   "resume ID [--workspace DIR]",
		Short: "Carry a run on from its last cycle.",
		Args:  takes(1),
		RunE: withSettings(func(cmd *cobra.Command, args []string, s config.Settings) error {
			setup, err := orchestration(cmd, s, workspace)
			if err != nil {
				return err
			}
			return finishRun(cmd, setup, args[0])
		}),
	}
	workspaceFlag(cmd, &workspace)
	return cmd
}

func workCommand() *cobra.Command {
	var worker, workspace, address string
	var trusted []string
	cmd := &cobra.Command{
		Use:     "work --worker FILE [--url URL] [--trust ID[,ID]] [--workspace DIR]",
		Short:   "Claim and do ideas and plan steps.",
		Args:    takes(0),
		PreRunE: needFiles("worker"),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			setup, err := orchestration(cmd, s, workspace)
			if err != nil {
				return err
			}
			remote := orchestrator.Server{URL: cmp.Or(address, s.SiteURL()), Token: s.Token, Trust: trusted}
			return orchestrator.Work(cmd.Context(), setup, worker, remote)
		}),
	}
	cmd.Flags().StringVar(&worker, "worker", "", workerUsage)
	workspaceFlag(cmd, &workspace)
	cmd.Flags().StringVar(&address, "url", "", "the server's `address` (default LINGXI_PUBLIC_URL, else from LINGXI_ADDR)")
	trustFlag(cmd, &trusted)
	return cmd
}

// finishRun prints the id at once, so that whoever kills the process has it.
func finishRun(cmd *cobra.Command, setup orchestrator.Config, id string) error {
	printf(cmd, "%s\n", id)
	session, err := orchestrator.Resume(cmd.Context(), setup, id)
	if err == nil {
		printf(cmd, "%s\n", session.LastResult.Answer())
	}
	return err
}

// trustFlag collects --trust, which may be repeated or hold a list. It takes no names,
// since anyone can join under another's.
func trustFlag(cmd *cobra.Command, people *[]string) {
	const usage = "the `ids` of people, besides the token's owner, whose words may reach the worker"
	cmd.Flags().Func("trust", usage, func(list string) error {
		for code := range strings.SplitSeq(list, ",") {
			id, err := action.KindUser.Parse(code)
			if err != nil {
				return errors.New(`give people's ids, such as U-3,U-7; "lingxi user list" shows them`)
			}
			*people = append(*people, action.KindUser.Code(id))
		}
		return nil
	})
}

func workspaceFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "workspace", "workspace", "the `folder` that holds the runs")
}

func needFiles(flags ...string) runner {
	return func(cmd *cobra.Command, _ []string) error {
		for _, name := range flags {
			if cmd.Flag(name).Value.String() == "" {
				return usageError(cmd, fmt.Errorf("--%s FILE is missing", name))
			}
		}
		return nil
	}
}

func orchestration(cmd *cobra.Command, s config.Settings, workspace string) (orchestrator.Config, error) {
	judge, err := model.New(s.Model())
	return orchestrator.Config{
		Workspace: workspace,
		Program:   s.ClaudeBin,
		Environ:   os.Environ(),
		Model:     judge,
		Log:       logger(cmd),
		// These may come from .env, which the environment does not show.
		Secrets: []string{
			s.Token, s.ModelKey, s.ImageKey, s.DatabaseURL, s.BlobURL, s.FeishuAppSecret, s.FeishuToken, s.FeishuEncryptKey,
		},
	}, err
}
