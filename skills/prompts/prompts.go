// Package prompts holds the instructions for each drafting job. The backend gives them to its own model,
// and MCP offers them to agents.
package prompts

import (
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

//go:embed *.md
var texts embed.FS

// Prompt is one drafting job.
type Prompt struct {
	// Name is its stable Chinese name.
	Name string
	// Action names the action that does the same job on the server, and the file that holds its text.
	Action      string
	Description string
	Arguments   []Argument
}

// Argument is a piece of the material that a prompt works on.
type Argument struct {
	Name, Description string
	Required          bool
}

// Find returns the prompt with the given name, or the one for the given action.
func Find(name string) (Prompt, bool) {
	for _, prompt := range All() {
		if name == prompt.Name || name == prompt.Action {
			return prompt, true
		}
	}
	return Prompt{}, false
}

// Instructions is the prompt's fixed text. Nobody's words are ever put into it.
func (p Prompt) Instructions() string {
	// A test checks that every prompt has its file.
	job, _ := texts.ReadFile(p.Action + ".md")
	rules, _ := texts.ReadFile("rules.md")
	return string(job) + "\n" + string(rules)
}

// Render returns the instructions, followed by the arguments as one line of JSON, which no text can break out of.
// Its error is fit to show.
func (p Prompt) Render(arguments map[string]string) (string, error) {
	var names []string
	for _, argument := range p.Arguments {
		if argument.Required && strings.TrimSpace(arguments[argument.Name]) == "" {
			return "", fmt.Errorf("缺少参数 %s（%s），请补上", argument.Name, argument.Description)
		}
		names = append(names, argument.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !slices.Contains(names, name) {
			return "", fmt.Errorf("没有参数 %.40q，可用的参数：%s", name, strings.Join(names, "、"))
		}
	}
	material, err := json.Marshal(arguments)
	return p.Instructions() + "\n先把草稿给用户看，用户同意后再调用工具保存。\n\n材料：\n" + string(material), err
}
