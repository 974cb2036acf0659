// Package state loads, locks and moves a project, shows its records to a reader, and says what comes next.
// A rule or a write belongs here only when more than one feature needs it.
package state

import (
	"context"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// HeadOf returns a project's row as a result.
func HeadOf(c *action.Call, row db.Project, owner string) product.Project {
	stage := flow.Stage(row.Stage)
	kind := route.Kind(row.Kind)
	return product.Project{
		ID: action.KindProject.Code(row.ID), Title: row.Title, Description: row.Description, Stage: stage,
		StageLabel: kind.Reword(stage.Label()), Kind: kind,
		HeldFrom: flow.Stage(row.HeldFrom), Private: row.Private, CarriedIn: row.CarriedIn, Launch: row.Launch,
		Owner:     owner,
		CreatedAt: c.Local(row.CreatedAt), MovedAt: c.Local(row.MovedAt),
	}
}

// Project is a project with the records that its rules depend on, as the subject of an action.
//
// Its records never change: whatever a verb writes, they stay as it found them. Only its own row follows
// [Project.Move] and [Project.Save]. Results and next steps cannot be stale, since [Project.View] and the runner
// load the project anew after a write. A verb that builds on its own writes asks for [Project.Latest].
type Project struct {
	db.Project

	Roster      team.Roster
	Figures     []db.Figure
	Generations []db.Generation
	Concepts    []db.Concept
	Briefs      []db.Brief
	ModelNotes  []db.ModelNote
	Tasks       []db.SampleTasksRow
	Rounds      []db.Round
	Revisions   []db.Revision
	SignOffs    []db.SignOffRequest
	Invitations []Invitation
	Approvals   []db.Approval
	Decisions   []db.ApprovalDecision
	// routedSignOffs are those of the project's route, and payees the factories that its sign-offs name.
	routedSignOffs []route.SignOff
	payees         []db.Factory
	// call is the one that loaded the records.
	call *action.Call
}

// Stage returns where the project stands.
func (p *Project) Stage() flow.Stage { return flow.Stage(p.Project.Stage) }

// Kind returns what sort of product it is, or "".
func (p *Project) Kind() route.Kind { return route.Kind(p.Project.Kind) }

// Code is what people type for the project.
func (p *Project) Code() string { return action.KindProject.Code(p.ID) }

// Label is its code and title.
func (p *Project) Label() string { return LabelOf(p.Project) }

// LabelOf is the code and the title of a project's row.
func LabelOf(row db.Project) string {
	return action.KindProject.Code(row.ID) + " " + text.Clip(row.Title, 30)
}

// OwnedBy reports whether the actor has an owner's rights.
func (p *Project) OwnedBy(actor action.Actor) bool {
	return actor.Is(p.OwnerID) || actor.Has(action.Manager)
}

// Admits returns why the stage does not allow the named write, or nil.
func (p *Project) Admits(name string) error {
	allows := flow.Allows
	if p.IsSeries() {
		allows = flow.AllowsInSeries
	}
	if allows(name, p.Stage()) {
		return nil
	}
	if p.Stage() == flow.Approved {
		return action.Refused("%s 已经结束（审批通过），定稿的内容只能查看；备注、文件和付款还可以记。要改设计，请新建一个项目。", p.Label())
	}
	if p.Stage().Closed() {
		return action.Refused("%s 已经结束（%s），只能查看。要继续做，请新建一个项目。", p.Label(), p.Stage().Label())
	}
	var stages []string
	for _, stage := range flow.Stages() {
		if allows(name, stage) {
			stages = append(stages, p.StageLabel(stage))
		}
	}
	return action.Refused("%s 现在是「%s」，这一步要在「%s」才能做。%s",
		p.Label(), p.StageLabel(p.Stage()), strings.Join(stages, "」或「"), p.Advice())
}

// Load returns a project whoever may see it, and takes no lock.
func Load(c *action.Call, id int64) (*Project, error) { return loadByID(c, id, nil) }

// Latest returns the project with all that the call has written.
func (p *Project) Latest(c *action.Call) (*Project, error) {
	if !c.Writes() {
		return p, nil
	}
	return loadByID(c, p.ID, p.Roster)
}

// Reload is [Project.Latest] for the runner.
func (p *Project) Reload(c *action.Call) (action.Subject, error) { return p.Latest(c) }

func loadByID(c *action.Call, id int64, roster team.Roster) (*Project, error) {
	row, err := c.DB.VisibleProject(c, db.VisibleProjectParams{ID: id, Manages: true})
	if err != nil {
		return nil, err
	}
	p := &Project{Project: row, Roster: roster}
	return p, p.loadRecords(c)
}

func (p *Project) loadRecords(c *action.Call) (err error) {
	p.call = c
	if p.Roster == nil {
		if p.Roster, err = team.LoadRoster(c); err != nil {
			return err
		}
	}
	Read(c, &err, &p.Figures, c.DB.Figures, p.ID)
	Read(c, &err, &p.Generations, c.DB.Generations, p.ID)
	Read(c, &err, &p.Concepts, c.DB.Concepts, p.ID)
	Read(c, &err, &p.Briefs, c.DB.Briefs, p.ID)
	var invitations []db.InvitationsRow
	Read(c, &err, &invitations, c.DB.Invitations, p.ID)
	p.Invitations = seq.Map(invitations, func(row db.InvitationsRow) Invitation { return Invitation{row.Invitation, row.Guest} })
	if len(p.Briefs) > 0 { // Nothing is modeled, sampled or approved without a brief.
		Read(c, &err, &p.ModelNotes, c.DB.ModelNotes, p.ID)
		Read(c, &err, &p.Tasks, c.DB.SampleTasks, p.ID)
		Read(c, &err, &p.Rounds, c.DB.Rounds, p.ID)
		Read(c, &err, &p.Revisions, c.DB.Revisions, p.ID)
		Read(c, &err, &p.SignOffs, c.DB.SignOffRequests, p.ID)
		Read(c, &err, &p.Approvals, c.DB.Approvals, p.ID)
		Read(c, &err, &p.Decisions, c.DB.Decisions, p.ID)
	}
	if err != nil {
		return err
	}
	if err := p.loadSignOffs(c); err != nil {
		return err
	}
	return p.checkRecords()
}

// Read runs one of a series of queries, unless an earlier one has failed.
func Read[T any](c *action.Call, err *error, into *T, query func(context.Context, int64) (T, error), id int64) {
	if *err == nil {
		*into, *err = query(c, id)
	}
}

// Head returns the project's own row as a result.
func (p *Project) Head(c *action.Call) product.Project {
	return HeadOf(c, p.Project, p.NameOf(p.OwnerID))
}

// NameOf returns a person's name, or "" for nobody.
func (p *Project) NameOf(userID int64) string { return p.Roster.User(userID).Name }

// Place is where the project's files of one kind are attached.
func (p *Project) Place(slot asset.Slot) asset.Place {
	return asset.Place{Subject: p.Code(), Slot: slot}
}

// TopicDetails makes a form about the project's head stale.
const TopicDetails action.Topic = "details"

// Save stores the changes that a verb has made to the project's own row.
func (p *Project) Save(c *action.Call) (product.Project, error) {
	return p.Head(c), c.DB.UpdateProject(c, db.UpdateProjectParams{
		ID: p.ID, Title: p.Title, Description: p.Description, Private: p.Private, Launch: p.Launch, ChatID: p.ChatID,
		OwnerID: p.OwnerID, Kind: p.Project.Kind,
	})
}
