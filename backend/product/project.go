// Package product holds the types that the verbs of a project share with one another and with every surface.
// It has no SQL and no verbs.
//
// Each folder beside it is one feature, and imports none of the others. Package flow says which action is allowed
// at which stage, and internal/state loads a project, moves it and holds the rules that features share.
package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Project is the head of a project.
type Project struct {
	ID          string     `json:"id"`
	Title       string     `json:"title"`
	Description string     `json:"description,omitempty"`
	Stage       flow.Stage `json:"stage"`
	StageLabel  string     `json:"stage_label"`
	Kind        route.Kind `json:"kind,omitempty"`
	// HeldFrom is the stage that a project on hold will resume at.
	HeldFrom flow.Stage `json:"held_from,omitempty"`
	Private  bool       `json:"private"`
	// CarriedIn marks a project that was under way before it was entered.
	CarriedIn bool `json:"carried_in,omitempty"`
	// Launch is the planned launch date.
	Launch    string    `json:"launch,omitempty"`
	Owner     string    `json:"owner"`
	CreatedAt time.Time `json:"created_at"`
	// MovedAt is when it entered its stage.
	MovedAt time.Time `json:"moved_at"`
}
