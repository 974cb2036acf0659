package check

import (
	"context"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/process"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
)

// Command gives the answer to a program on standard input. Status 0 passes it; otherwise the program's output is the complaint.
func Command(ctx context.Context, command process.Command, answer string, keeper *secret.Keeper) (complaint string, err error) {
	var tail process.Tail
	output := &process.Lines{Each: func(line string) { tail.Add(keeper.Hide(line)) }}
	command.Stdin = strings.NewReader(answer)
	command.Stdout = output
	command.Stderr = output
	status, err := process.Run(ctx, command)
	output.Flush()
	switch {
	case err == nil && status == 0:
		return "", nil
	case ctx.Err() != nil:
		// The answer may be what hangs, as when the command runs the worker's code.
		return strings.TrimSpace("检查命令超时，已被终止。\n" + tail.String()), nil //nolint:nilerr // It is a complaint.
	case err != nil:
		return "", err
	case status == process.CannotExecute || status == process.NotFound:
		return "", fmt.Errorf("the checker's command could not be started (a script beside its file is \"$CHECKER_DIR/NAME\"): %s", &tail)
	}
	return strings.TrimSpace(fmt.Sprintf("检查命令没有通过（状态 %d）。\n%s", status, &tail)), nil
}
