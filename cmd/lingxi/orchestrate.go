package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator"
)

func startRun(ctx context.Context, in *invocation) error {
	worker, workspace := in.workerFlag(), in.workspaceFlag()
	task := in.flags.String("task", "", "the task's `file`, in YAML or JSON")
	var maxCycles int
	in.flags.Func("max-cycles", "the `number` of tries, in place of the files' max_cycles", func(text string) (err error) {
		if maxCycles, err = strconv.Atoi(text); err != nil || maxCycles < 1 {
			return errors.New("give a whole number, 1 or more")
		}
		return nil
	})
	if err := cmp.Or(in.parse(), in.needFile("worker"), in.needFile("task")); err != nil {
		return err
	}
	_, config, err := in.orchestration(*workspace)
	if err != nil {
		return err
	}
	id, err := orchestrator.Create(config, *worker, *task, maxCycles)
	if err != nil {
		return err
	}
	return in.finishRun(ctx, config, id)
}

func resumeRun(ctx context.Context, in *invocation) error {
	var id string
	workspace := in.workspaceFlag()
	if err := in.parse(&id); err != nil {
		return err
	}
	_, config, err := in.orchestration(*workspace)
	if err != nil {
		return err
	}
	return in.finishRun(ctx, config, id)
}

// finishRun prints the id at once, so that whoever kills the process has it.
func (in *invocation) finishRun(ctx context.Context, config orchestrator.Config, id string) error {
	in.printf("%s\n", id)
	session, err := orchestrator.Resume(ctx, config, id)
	if err == nil {
		in.printf("%s\n", session.LastResult.Answer())
	}
	return err
}

func claimWork(ctx context.Context, in *invocation) error {
	worker, workspace := in.workerFlag(), in.workspaceFlag()
	address := in.flags.String("url", "", "the server's `address` (default LINGXI_PUBLIC_URL, else from LINGXI_ADDR)")
	var trust []string
	in.trustFlag(&trust)
	if err := cmp.Or(in.parse(), in.needFile("worker")); err != nil {
		return err
	}
	s, config, err := in.orchestration(*workspace)
	if err != nil {
		return err
	}
	server := orchestrator.Server{URL: cmp.Or(*address, s.siteURL(s.addr)), Token: s.token, Trust: trust}
	return orchestrator.Work(ctx, config, *worker, server)
}

// trustFlag collects --trust, which may be repeated or hold a list. It takes no names, since anyone can join under another's.
func (in *invocation) trustFlag(people *[]string) {
	in.flags.Func("trust", "the `ids` of people, besides the token's owner, whose words may reach the worker", func(list string) error {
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

func (in *invocation) workerFlag() *string {
	return in.flags.String("worker", "", "the worker's `file`, in YAML or JSON")
}

func (in *invocation) workspaceFlag() *string {
	return in.flags.String("workspace", "workspace", "the `folder` that holds the runs")
}

func (in *invocation) needFile(flag string) error {
	if in.flags.Lookup(flag).Value.String() == "" {
		return fmt.Errorf("--%s FILE is missing; %w: %s", flag, errUsage, in.command.synopsis())
	}
	return nil
}

func (in *invocation) orchestration(workspace string) (settings, orchestrator.Config, error) {
	s, err := loadSettings(in.console)
	if err != nil {
		return s, orchestrator.Config{}, err
	}
	judge, err := model.New(s.model)
	return s, orchestrator.Config{
		Workspace: workspace, Program: s.claudeBin, Environ: in.environ, Model: judge, Log: in.logger(),
		// These may come from .env, which the environment does not show.
		Secrets: []string{
			s.token, s.model.Key, s.images.Key, s.store.DatabaseURL, s.store.BlobURL,
			s.feishu.AppSecret, s.feishu.VerificationToken, s.feishu.EncryptKey,
		},
	}, err
}
