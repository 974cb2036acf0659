package prompts

import _ "embed"

//go:embed split_plan.md
var splitPlan string

// SplitPlan is the fixed instructions for splitting a task into steps. It is no draft, so MCP does not offer it.
func SplitPlan() string { return splitPlan }
