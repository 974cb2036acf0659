// Package flow is the state machine of a project, as one table. It does no I/O.
package flow

import (
	"maps"
	"slices"
)

// Stage is where a project stands.
type Stage string

// The stages.
const (
	Collecting Stage = "collecting"
	Concept    Stage = "concept"
	Modeling   Stage = "modeling"
	Sampling   Stage = "sampling"
	Approval   Stage = "approval"
	Approved   Stage = "approved"
	OnHold     Stage = "on_hold"
	Cancelled  Stage = "cancelled"

	// New is the stage of a project that does not exist yet.
	New Stage = ""
)

// Stages lists every stage, the main line first and in order.
func Stages() []Stage {
	return []Stage{Collecting, Concept, Modeling, Sampling, Approval, Approved, OnHold, Cancelled}
}

var labels = map[Stage]string{
	Collecting: "灵感收集中", Concept: "方案筛选", Modeling: "建模中", Sampling: "打样中",
	Approval: "审批中", Approved: "审批通过", OnHold: "已暂停", Cancelled: "已取消",
}

// Label is the stage's Chinese name, or "" if it is no stage.
func (s Stage) Label() string { return labels[s] }

// Closed reports whether the stage is final, and the project read-only.
func (s Stage) Closed() bool { return s == Approved || s == Cancelled }

// Allows reports whether the action may be taken at the stage.
func Allows(action string, at Stage) bool {
	return slices.Contains(stays[action], at) ||
		slices.ContainsFunc(moves, func(m move) bool { return m.action == action && slices.Contains(m.from, at) })
}

// AllowsInSeries is [Allows] for a project with figures.
func AllowsInSeries(action string, at Stage) bool {
	return Allows(action, at) || slices.Contains(staysInSeries[action], at)
}

// Leads reports whether the action may move a project between the two stages.
func Leads(action string, from, to Stage) bool {
	return slices.ContainsFunc(moves, func(m move) bool { return m.action == action && m.joins(from, to) })
}

// Toward returns the first action that moves a project between the two stages, or "" if none does.
func Toward(from, to Stage) string {
	for _, m := range moves {
		if m.joins(from, to) {
			return m.action
		}
	}
	return ""
}

// Onward returns the next stage on the main line, or [New] if there is none.
func Onward(from Stage) Stage {
	i := slices.Index(active, from)
	if i >= 0 {
		return Stages()[i+1]
	}
	return New
}

// Actions lists, sorted, every action that the table knows.
func Actions() []string {
	names := slices.Collect(maps.Keys(stays))
	for _, m := range moves {
		names = append(names, m.action)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (m move) joins(from, to Stage) bool {
	return slices.Contains(m.from, from) && slices.Contains(m.to, to)
}
