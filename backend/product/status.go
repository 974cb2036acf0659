package product

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// NextInWords names the next steps of a project at a stage, whoever has to take them.
func NextInWords(c *action.Call, project action.Subject, stage flow.Stage) string {
	if stage == flow.Approval { // Its steps depend on who asks.
		return "等审批人通过或打回"
	}
	var titles []string
	for _, step := range project.Next(c) {
		if step.Action == flow.WithdrawSignOff { // It is offered only while there is nothing else to do.
			return "等审批人签核"
		}
		titles = append(titles, "「"+step.Label+"」")
	}
	return strings.Join(titles, "或")
}

// Status is all of a project that the reader may see. Its lists are oldest first.
type Status struct {
	Project

	// Route is what its kind goes through. A project with no kind leaves it out.
	Route route.Route `json:"route,omitzero"`

	Members      []string      `json:"members"`
	Inspirations []string      `json:"inspirations"`
	References   []asset.Asset `json:"references"`
	Links        []string      `json:"links"`
	Generations  []Generation  `json:"generations"`
	Concepts     []Concept     `json:"concepts"`
	// Figures are those of a series, with their verdicts at the factory that has come furthest.
	Figures Figures `json:"figures,omitempty"`
	// Briefs holds every version. The last is the current one.
	Briefs []Brief `json:"briefs"`
	// SeesTargetCost says whether the reader may read and set a brief's target cost.
	SeesTargetCost bool         `json:"sees_target_cost,omitempty"`
	ModelNotes     []ModelNote  `json:"model_notes"`
	Tasks          []SampleTask `json:"tasks"`
	// Quotes and Payments are left out for those who may not see prices.
	Quotes    []Quote    `json:"quotes,omitempty"`
	Payments  []Payment  `json:"payments,omitempty"`
	Approvals []Approval `json:"approvals"`
	// SignOffs holds the kinds that the project needs or has asked for.
	SignOffs []SignOffState `json:"sign_offs,omitempty"`
	History  []Event        `json:"history"`
	// Allowed names the writes that the reader's rights and the stage allow. A verb's own guards may still refuse.
	Allowed []string `json:"allowed"`
}

// Event is one line of a project's history. From and To are set when the stage changed.
type Event struct {
	At      time.Time  `json:"at"`
	Actor   string     `json:"actor"`
	Action  string     `json:"action"`
	Summary string     `json:"summary"`
	From    flow.Stage `json:"from,omitempty"`
	To      flow.Stage `json:"to,omitempty"`
	// Note is the code of the note that the line is, and Deletable says whether the reader may delete that.
	Note      string `json:"note,omitempty"`
	Deletable bool   `json:"deletable,omitempty"`
}
