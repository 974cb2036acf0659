// Package product takes a project from its inspirations through concepts, a brief and sample rounds to approval.
// Package flow says which action is allowed at which stage; the verbs here hold the guards and the effects.
package product

import (
	"context"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Project is the head of a project.
type Project struct {
	ID          string     `json:"id"`
	Title       string     `json:"title"`
	Description string     `json:"description,omitempty"`
	Stage       flow.Stage `json:"stage"`
	StageLabel  string     `json:"stage_label"`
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

func newProject(c *action.Call, row db.Project, owner string) Project {
	stage := flow.Stage(row.Stage)
	return Project{
		ID: action.KindProject.Code(row.ID), Title: row.Title, Description: row.Description, Stage: stage, StageLabel: stage.Label(),
		HeldFrom: flow.Stage(row.HeldFrom), Private: row.Private, CarriedIn: row.CarriedIn, Launch: row.Launch, Owner: owner,
		CreatedAt: c.Local(row.CreatedAt), MovedAt: c.Local(row.MovedAt),
	}
}

// project is a project with the records that its rules depend on, as the subject of an action.
type project struct {
	db.Project

	roster      team.Roster
	generations []db.Generation
	concepts    []db.Concept
	briefs      []db.Brief
	modelNotes  []db.ModelNote
	tasks       []db.SampleTasksRow
	rounds      []db.Round
	revisions   []db.Revision
	approvals   []db.Approval
	decisions   []db.ApprovalDecision
	// call is the one that loaded the records.
	call *action.Call
}

func (p *project) stage() flow.Stage { return flow.Stage(p.Stage) }
func (p *project) Code() string      { return action.KindProject.Code(p.ID) }
func (p *project) Label() string     { return label(p.Project) }

func label(row db.Project) string {
	return action.KindProject.Code(row.ID) + " " + text.Clip(row.Title, 30)
}

func (p *project) OwnedBy(actor action.Actor) bool {
	return actor.Is(p.OwnerID) || actor.Has(action.Manager)
}

func (p *project) Admits(name string) error {
	if flow.Allows(name, p.stage()) {
		return nil
	}
	if p.stage().Closed() {
		return action.Refused("%s 已经结束（%s），只能查看。要继续做，请新建一个项目。", p.Label(), p.stage().Label())
	}
	var stages []string
	for _, stage := range flow.Stages() {
		if flow.Allows(name, stage) {
			stages = append(stages, stage.Label())
		}
	}
	return action.Refused("%s 现在是「%s」，这一步要在「%s」才能做。%s", p.Label(), p.stage().Label(), strings.Join(stages, "」或「"), p.advice())
}

// reload reads the project's records, again after a verb has changed them.
func (p *project) reload(c *action.Call) (err error) {
	p.call = c
	if p.roster == nil {
		if p.roster, err = team.LoadRoster(c); err != nil {
			return err
		}
	}
	read(c, &err, &p.generations, c.DB.Generations, p.ID)
	read(c, &err, &p.concepts, c.DB.Concepts, p.ID)
	read(c, &err, &p.briefs, c.DB.Briefs, p.ID)
	if len(p.briefs) > 0 { // Nothing is modeled, sampled or approved without a brief.
		read(c, &err, &p.modelNotes, c.DB.ModelNotes, p.ID)
		read(c, &err, &p.tasks, c.DB.SampleTasks, p.ID)
		read(c, &err, &p.rounds, c.DB.Rounds, p.ID)
		read(c, &err, &p.revisions, c.DB.Revisions, p.ID)
		read(c, &err, &p.approvals, c.DB.Approvals, p.ID)
		read(c, &err, &p.decisions, c.DB.Decisions, p.ID)
	}
	if err != nil {
		return err
	}
	return p.checkRecords()
}

// read runs one of a series of queries, unless an earlier one has failed.
func read[T any](c *action.Call, err *error, into *T, query func(context.Context, int64) (T, error), id int64) {
	if *err == nil {
		*into, *err = query(c, id)
	}
}

// head returns the project as a verb leaves it.
func (p *project) head(c *action.Call) (Project, error) {
	err := p.reload(c)
	return newProject(c, p.Project, p.name(p.OwnerID)), err
}

func (p *project) name(userID int64) string { return p.roster.User(userID).Name }
