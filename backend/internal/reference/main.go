// Reference writes the catalogue as a Markdown page, to the file that its argument names.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const introduction = `<!-- Code generated from the catalogue by make generate. DO NOT EDIT. -->

# Actions

Call any of these with ` + "`POST /api/actions/NAME`" + ` ([the HTTP API](api.md)). Those in a tool set are also [MCP tools](agents.md).
` + "`/api/openapi.json`" + ` describes each input and result. Required inputs are bold.

A *high-risk* action waits for a person to confirm. An identical *create* with no key counts as a retry for ten minutes.
A write's reply holds in ` + "`undo`" + ` the steps that take it back: give their ` + "`action` and `input` to `run_checklist`" + `.
One marked *no undo* has none, and neither has a write that changed nothing, or whose way back is another person's right.
"Owner" is the owner of the project or inspiration; a manager or admin owns every project.

| Action | What it does | Kind | Who | Input |
|---|---|---|---|---|
`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: reference FILE")
	}
	page := introduction
	for _, def := range backend.Catalogue() {
		page += row("`"+def.Name+"` "+def.Title, def.Description, kind(def.Spec)+permanence(def.Spec), who(def.Who), input(def))
	}
	page += "\n## Tool sets\n\nEach also has `import_asset`.\n\n| Set | Tools | Actions |\n|---|---|---|\n"
	for _, set := range team.ToolSets() {
		page += row("`"+set.Name+"` "+set.Title, fmt.Sprint(len(set.Actions)+1), "`"+strings.Join(set.Actions, "`, `")+"`")
	}
	page += "\n## Kept from agents\n\n| Reason | Actions |\n|---|---|\n"
	for _, kept := range team.KeptFromAgents() {
		page += row(kept.Reason, "`"+strings.Join(kept.Actions, "`, `")+"`")
	}
	if err := os.WriteFile(os.Args[1], []byte(page), 0o644); err != nil { //nolint:gosec // It is a page of the docs.
		log.Fatal(err)
	}
}

func row(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func kind(spec action.Spec) string {
	switch {
	case spec.Reads:
		return "read"
	case spec.HighRisk:
		return "high-risk"
	case spec.Creates:
		return "create"
	}
	return "write"
}

func permanence(spec action.Spec) string {
	if spec.Irreversible {
		return ", no undo"
	}
	return ""
}

func who(allowed action.Who) string {
	var names []string
	for _, role := range allowed.Roles {
		names = append(names, string(role))
	}
	if allowed.Owner {
		names = slices.Insert(names, 0, "owner")
	}
	return strings.Join(names, ", ")
}

func input(def *action.Definition) string {
	var names []string
	for _, field := range def.Fields() {
		name := "`" + field.Name + "`"
		if field.Required {
			name = "**" + name + "**"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
