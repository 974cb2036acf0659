package team

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// ToolSet is a list of actions that suits one kind of agent. An MCP connection offers one, and a token can be held to one.
type ToolSet struct {
	Name string
	// Title is its Chinese name.
	Title   string
	Actions []string
}

// DefaultToolSet names the set that takes a product from inspiration to approved.
const DefaultToolSet = "core"

// ToolSets lists the tool sets. None has an action that confirms, or that manages people, settings or tokens.
func ToolSets() []ToolSet {
	everyday := []string{"get_product_project_status", "create_action_page_link", "get_confirmation"}
	capture := []string{"create_inspiration", "search_inspirations", "attach_reference_assets", "create_product_project"}
	return []ToolSet{
		{DefaultToolSet, "全流程", slices.Concat(capture, everyday)},
		{"capture", "灵感", slices.Concat(capture, everyday)},
	}
}

// FindToolSet returns the tool set with the given name.
func FindToolSet(name string) (ToolSet, error) {
	var names []string
	for _, set := range ToolSets() {
		if set.Name == name {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return ToolSet{}, action.Invalid("没有「%s」这个工具集。可用的工具集：%s。", text.Clip(name, 30), strings.Join(names, "、")).In("tools")
}
