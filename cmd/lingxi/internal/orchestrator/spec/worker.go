package spec

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	// A tool is a name, perhaps with a rule in brackets: Read, mcp__lingxi__*, Bash(git diff:*).
	toolName     = regexp.MustCompile(`^[\w*][\w*.-]*(\([^\x00]*\))?$`)
	variableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

// ReadWorker reads a worker file. Its error names every mistake, each with its line.
func ReadWorker(path string) (w Worker, err error) {
	err = read(path, func(r *reader, root *yaml.Node) {
		const tools = `[Read, "Bash(git diff:*)", mcp__lingxi__search_inspirations]`
		r.object("a worker", root, r.withRules(&w.Rules, fields{
			"id": r.text(&w.ID), "name": r.text(&w.Name), "model": r.text(&w.Model),
			"prompt":      r.prompt(&w),
			"mcp_servers": r.servers(&w.Servers),
			"tools_allow": r.list(&w.ToolsAllow, toolName, tools),
			"tools_block": r.list(&w.ToolsBlock, toolName, tools),
			"env":         r.list(&w.Env, variableName, "[GOPATH, AWS_REGION]"),
		}))
	})
	w.ID = cmp.Or(w.ID, w.Name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return w, err
}

func (r *reader) prompt(w *Worker) field {
	return func(name string, node *yaml.Node) {
		if node.Kind == yaml.ScalarNode {
			r.text(&w.System)(name, node)
			return
		}
		r.object(name, node, fields{"system": r.text(&w.System), "user": r.text(&w.User), "output": r.output(&w.Output)})
	}
}

// servers reads a list of named servers, or a mapping from name to server as other MCP clients write it.
func (r *reader) servers(to *map[string]Server) field {
	return func(name string, node *yaml.Node) {
		*to = map[string]Server{}
		switch node.Kind {
		case yaml.SequenceNode:
			for _, item := range node.Content {
				r.server(*to, "", resolve(item))
			}
		case yaml.MappingNode:
			for key, value := range r.pairs(node) {
				r.server(*to, key.Value, value)
			}
		default:
			r.fault(node, "%s must be a list of servers, each with a name and a url or a command", name)
		}
	}
}

func (r *reader) server(servers map[string]Server, name string, node *yaml.Node) {
	var s Server
	before := len(r.problems)
	r.object("an MCP server", node, fields{
		"name": r.text(&name), "type": r.choice(&s.Type, "http", "sse", "stdio"), "url": r.text(&s.URL), "headers": r.table(&s.Headers),
		"command": r.text(&s.Command), "args": r.list(&s.Args, anyText, "[--port, 8080]"), "env": r.table(&s.Env),
	})
	if s.Command != "" {
		s.Type = cmp.Or(s.Type, "stdio")
		s.Command = r.program(s.Command)
	}
	s.Type = cmp.Or(s.Type, "http")
	_, taken := servers[name]
	switch {
	case len(r.problems) > before:
	case name == "" || taken:
		r.fault(node, "an MCP server needs a name of its own")
	case (s.URL == "") == (s.Command == "") || (s.Type == "stdio") != (s.Command != ""):
		r.fault(node, "an MCP server needs either a url (type http or sse) or a command (type stdio)")
	}
	servers[name] = s
}

// program finds ./name beside the file, and not among the files that the worker writes.
func (r *reader) program(name string) string {
	if filepath.IsAbs(name) || filepath.Base(name) == name || strings.HasPrefix(name, "$") {
		return name
	}
	return filepath.Join(r.dir, name)
}
