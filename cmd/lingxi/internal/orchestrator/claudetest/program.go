//go:build unix

package claudetest

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const programName = "claude-stand-in"

func init() {
	if filepath.Base(os.Args[0]) != programName {
		return
	}
	dir := filepath.Dir(os.Args[0])
	if os.Args[1] == "child" || os.Args[1] == "daemon" {
		runChild(dir, os.Args[1])
	}
	syscall.Exit(play(dir))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// aliveLock is held until the process dies.
var aliveLock *flock.Flock

func markAlive(dir string) {
	aliveLock = flock.New(filepath.Join(dir, "alive"))
	must(0, aliveLock.RLock())
}

func play(dir string) int {
	call := Call{Args: os.Args[1:], Env: os.Environ(), Dir: must(os.Getwd()), Crowded: anyAlive(dir)}
	markAlive(dir)
	call.Prompt = string(must(io.ReadAll(os.Stdin)))
	call.Servers = checkFlags(call.Args)
	var turns []Turn
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "script"))), &turns))
	turn := turns[min(len(must(readCalls(dir))), len(turns)-1)]

	for name, content := range turn.Files {
		must(0, os.WriteFile(name, []byte(content), 0o600))
	}
	if turn.Hold {
		signal.Ignore(syscall.SIGTERM)
	}
	if turn.Children {
		startChildren()
	}
	calls := must(os.OpenFile(filepath.Join(dir, "calls"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600))
	must(0, json.NewEncoder(calls).Encode(call))
	fmt.Println(strings.Join(append([]string{`{"type":"system","subtype":"init","session_id":"s"}`}, turn.Lines...), "\n"))
	fmt.Fprint(os.Stderr, turn.Stderr)
	if turn.Interim != "" {
		printResult(turn.Interim, nil)
	}
	if turn.Hold || turn.Interim != "" {
		awaitRelease(dir)
	}
	if turn.Answer != "" || string(turn.Output) != "null" {
		printResult(turn.Answer, turn.Output)
	}
	return turn.Status
}

func printResult(answer string, output json.RawMessage) {
	must(0, json.NewEncoder(os.Stdout).Encode(map[string]any{
		"type": "result", "subtype": "success", "is_error": false, "session_id": "s", "total_cost_usd": 0.01,
		"result": answer, "structured_output": output,
	}))
}

// checkFlags refuses what the real program does not document, and returns the MCP configuration.
func checkFlags(args []string) (servers string) {
	known := strings.Fields(`-p --verbose --strict-mcp-config --no-session-persistence --output-format= --permission-mode= --model=
		--setting-sources= --tools= --allowedTools= --disallowedTools= --append-system-prompt= --json-schema= --mcp-config=`)
	for _, arg := range args {
		parts := strings.SplitAfterN(arg, "=", 2)
		if !slices.Contains(known, parts[0]) {
			panic("unknown argument " + arg)
		}
		if parts[0] == "--mcp-config=" {
			servers = string(must(os.ReadFile(parts[1])))
		}
		if parts[0] == "--json-schema=" && strings.Contains(parts[1], "/draft/2020-12/schema") {
			panic("--json-schema is not a valid JSON Schema: no schema with key or ref 2020-12")
		}
	}
	return servers
}

// awaitRelease also gives up when the test's folder has gone, so that a failing test leaves nothing running.
func awaitRelease(dir string) {
	for ; ; time.Sleep(5 * time.Millisecond) {
		_, unreleased := os.Stat(filepath.Join(dir, "released"))
		if _, gone := os.Stat(dir); unreleased == nil || gone != nil {
			return
		}
	}
}
