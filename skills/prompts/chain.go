package prompts

import _ "embed"

//go:embed chain_task.md
var chainTask string

// ChainTask is the fixed text for a model that answers a chain task. It is no draft, so [All] leaves it out.
func ChainTask() string { return chainTask }
