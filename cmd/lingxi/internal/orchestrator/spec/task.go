package spec

import (
	"runtime"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// ReadTask reads a task file. Its error names every mistake, each with its line.
func ReadTask(path string) (t Task, err error) {
	err = read(path, func(r *reader, root *yaml.Node) {
		r.object("a task", root, r.withRules(&t.Rules, fields{
			"task_id": r.text(&t.ID), "name": r.text(&t.Name), "objective": r.text(&t.Objective),
			"inputs":          func(_ string, node *yaml.Node) { t.Inputs = r.json(node) },
			"expected_output": r.output(&t.Expected),
		}))
		if len(r.problems) == 0 && strings.TrimSpace(t.Objective) == "" {
			r.fault(root, "a task needs an objective, which says what is to be done")
		}
	})
	return t, err
}

func (r *reader) withRules(to *Rules, known fields) fields {
	known["max_cycles"] = r.count(&to.MaxCycles)
	known["on_max_cycles"] = r.choice(&to.OnMaxCycles, Fail, Reset)
	known["max_resets"] = r.count(&to.MaxResets)
	known["wait"] = func(name string, node *yaml.Node) { to.Wait = new(r.duration(name, node, 0)) }
	known["timeout"] = func(name string, node *yaml.Node) { to.Timeout = r.duration(name, node, time.Millisecond) }
	known["checker"] = func(name string, node *yaml.Node) {
		to.Checker = &Checker{Dir: r.dir}
		r.object(name, node, fields{"command": r.command(&to.Checker.Command), "model": r.verdict(to.Checker)})
	}
	return known
}

// command reads a line for the shell, or a program and its arguments.
func (r *reader) command(to *[]string) field {
	return func(name string, node *yaml.Node) {
		switch {
		case node.Kind != yaml.ScalarNode:
			r.list(to, anyText, "[./check.sh, --strict]")(name, node)
		case strings.TrimSpace(node.Value) == "":
		case runtime.GOOS == "windows":
			*to = []string{"cmd", "/c", node.Value}
		default:
			*to = []string{"/bin/sh", "-c", node.Value}
		}
		if len(*to) == 0 {
			r.fault(node, "%s names no program", name)
			return
		}
		(*to)[0] = r.program((*to)[0])
	}
}

// verdict reads a switch, or the criteria to judge by.
func (r *reader) verdict(to *Checker) field {
	return func(name string, node *yaml.Node) {
		if node.Decode(&to.Model) != nil {
			to.Model = true
			r.text(&to.Criteria)(name, node)
		}
	}
}
