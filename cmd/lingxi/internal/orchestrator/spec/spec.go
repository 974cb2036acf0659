// Package spec reads worker and task files, in YAML or JSON.
package spec

import (
	"cmp"
	"encoding/json"
	"time"
)

// Worker is a role: which model works, with what prompt and tools.
type Worker struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Model      string   `json:"model"`
	System     string   `json:"system"`
	User       string   `json:"user"`
	Output     Output   `json:"output"`
	ToolsAllow []string `json:"tools_allow"`
	ToolsBlock []string `json:"tools_block"`
	// Env names further variables that the worker may see.
	Env []string `json:"env"`
	// Servers may hold credentials, so it is never stored.
	Servers map[string]Server `json:"-"`
	Rules   Rules             `json:"rules"`
}

// Server is an MCP server, in the form that the claude program reads.
type Server struct {
	Type    string            `json:"type"`
	URL     string            `json:"url,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]string `json:"env,omitempty"`
}

// Task is what one run is for.
type Task struct {
	ID        string          `json:"task_id"`
	Name      string          `json:"name"`
	Objective string          `json:"objective"`
	Inputs    json.RawMessage `json:"inputs,omitempty"`
	Expected  Output          `json:"expected_output"`
	Rules     Rules           `json:"rules"`
}

// Output says what an answer should look like, in words or as a JSON Schema.
type Output struct {
	Text   string          `json:"text,omitempty"`
	Schema json.RawMessage `json:"schema,omitempty"`
}

// Checker lists the checks beyond a schema.
type Checker struct {
	// Command is a program and its arguments, and Dir is the folder of the file that named it.
	Command []string `json:"command,omitempty"`
	Dir     string   `json:"dir,omitempty"`
	// Model asks for a model's verdict, by the objective and any Criteria.
	Model    bool   `json:"model,omitempty"`
	Criteria string `json:"criteria,omitempty"`
}

// Rules govern the loop. Either file may give them, and a zero field is one that it left out.
type Rules struct {
	MaxCycles   int            `json:"max_cycles,omitempty"`
	OnMaxCycles string         `json:"on_max_cycles,omitempty"`
	MaxResets   int            `json:"max_resets,omitempty"`
	Wait        *time.Duration `json:"wait_ns,omitempty"`
	Timeout     time.Duration  `json:"timeout_ns,omitempty"`
	Checker     *Checker       `json:"checker,omitempty"`
}

// What happens when the cycles are used up.
const (
	Fail  = "fail"
	Reset = "reset"
)

// RulesFor takes each rule from the task, else from the worker, else its default.
func RulesFor(worker Worker, task Task) Rules {
	w := worker.Rules
	t := task.Rules
	return Rules{
		MaxCycles:   cmp.Or(t.MaxCycles, w.MaxCycles, 5),
		OnMaxCycles: cmp.Or(t.OnMaxCycles, w.OnMaxCycles, Fail),
		MaxResets:   cmp.Or(t.MaxResets, w.MaxResets, 1),
		Wait:        cmp.Or(t.Wait, w.Wait, new(time.Second)),
		Timeout:     cmp.Or(t.Timeout, w.Timeout, 30*time.Minute),
		Checker:     cmp.Or(t.Checker, w.Checker, &Checker{}),
	}
}

// OutputFor takes the description and the schema from the task, else from the worker.
func OutputFor(worker Worker, task Task) Output {
	output := Output{Text: cmp.Or(task.Expected.Text, worker.Output.Text), Schema: task.Expected.Schema}
	if output.Schema == nil {
		output.Schema = worker.Output.Schema
	}
	return output
}
