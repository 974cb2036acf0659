package claude

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/process"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// flags writes each value as --flag=value, so that none can be read as another flag.
func flags(role spec.Worker) []string {
	// Without an empty list of sources, a settings file in or above the working folder could run commands.
	args := []string{
		"-p", "--output-format=stream-json", "--verbose", "--permission-mode=dontAsk",
		"--setting-sources=", "--strict-mcp-config", "--no-session-persistence",
	}
	// --allowedTools only approves. It is --tools that takes the other built-in tools away.
	args = append(args, "--tools="+strings.Join(builtIn(role.ToolsAllow), ","))
	for _, option := range [][2]string{
		{"--allowedTools", strings.Join(role.ToolsAllow, ",")},
		{"--disallowedTools", strings.Join(role.ToolsBlock, ",")},
		{"--model", role.Model},
		{"--append-system-prompt", role.System},
	} {
		if option[1] != "" {
			args = append(args, option[0]+"="+option[1])
		}
	}
	return args
}

func builtIn(tools []string) (names []string) {
	for _, tool := range tools {
		name, _, _ := strings.Cut(tool, "(")
		if !strings.HasPrefix(name, "mcp__") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// hasSubagents reports whether a role may start agents of its own.
func hasSubagents(role spec.Worker) bool {
	return slices.ContainsFunc(builtIn(role.ToolsAllow), func(tool string) bool {
		return tool == "Agent" || tool == "Task" || tool == "*"
	})
}

func (w *Worker) command(turn Turn) (process.Command, error) {
	c := process.Command{
		Args: append([]string{w.program}, w.flags...), Env: w.env, Dir: turn.Dir, Lock: turn.Lock, Stdin: strings.NewReader(turn.Prompt),
	}
	var schema map[string]json.RawMessage
	if json.Unmarshal(turn.Schema, &schema) == nil && string(schema["type"]) == `"object"` {
		delete(schema, "$schema") // The program does not start with a dialect that it does not know, such as 2020-12.
		inline, _ := json.Marshal(schema)
		c.Args = append(c.Args, "--json-schema="+string(inline))
	}
	if w.servers == nil {
		return c, nil
	}
	// A private file keeps the servers' credentials out of the process list, and out of the run's folder.
	file, err := os.CreateTemp("", "lingxi-mcp-*.json")
	if err != nil {
		return c, err
	}
	c.Args = append(c.Args, "--mcp-config="+file.Name())
	c.Scratch = file.Name()
	_, err = file.Write(w.servers)
	if err = errors.Join(err, file.Close()); err != nil {
		return c, errors.Join(err, os.Remove(file.Name()))
	}
	return c, nil
}

// serverConfig fills in the servers' variables, and tells the keeper of their credentials.
func serverConfig(servers map[string]spec.Server, keeper *secret.Keeper) ([]byte, error) {
	if len(servers) == 0 {
		return nil, nil
	}
	var problems []error
	filled := map[string]spec.Server{}
	for name, s := range servers {
		expand := func(key, text string) string {
			text, err := keeper.Expand(text)
			if err != nil {
				problems = append(problems, fmt.Errorf("MCP server %s: %w", name, err))
			}
			keeper.Notice(key, text)
			return text
		}
		s.URL = expand("", s.URL)
		s.Command = expand("", s.Command)
		s.Args = slices.Clone(s.Args)
		s.Headers = maps.Clone(s.Headers)
		s.Env = maps.Clone(s.Env)
		for i, arg := range s.Args {
			s.Args[i] = expand("", arg)
		}
		for _, table := range []map[string]string{s.Headers, s.Env} {
			for key, value := range table {
				table[key] = expand(key, value)
			}
		}
		filled[name] = s
	}
	config, err := json.Marshal(map[string]any{"mcpServers": filled})
	return config, errors.Join(append(problems, err)...)
}
