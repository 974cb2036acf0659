package plan

import (
	"cmp"
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// statusLife is how long an agent's word holds. One that was killed never says that it has stopped working.
const statusLife = time.Hour

// AgentStatus is what an agent says of itself. It is only shown, and decides nothing.
type AgentStatus string

// The statuses of an agent.
const (
	Online  AgentStatus = "online"
	Working AgentStatus = "working"
	Waiting AgentStatus = "waiting"
	Offline AgentStatus = "offline"
)

var agentLabels = map[AgentStatus]string{Online: "在线", Working: "工作中", Waiting: "等待中", Offline: "离线"}

// Label is the status's Chinese name.
func (s AgentStatus) Label() string { return agentLabels[s] }

// Agent is a program that acts for a person or for the team.
type Agent struct {
	// ID is the code of its token.
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Status AgentStatus `json:"status"`
}

type agentKey struct {
	owner int64
	name  string
}

// agentStatuses leaves out the agents that have said nothing lately.
func agentStatuses(c *action.Call) (map[agentKey]AgentStatus, error) {
	rows, err := c.DB.AgentStatusesSince(c, storage.At(c.Now.Add(-statusLife)))
	statuses := map[agentKey]AgentStatus{}
	for _, row := range rows {
		statuses[agentKey{row.UserID, row.Agent}] = AgentStatus(row.Status)
	}
	return statuses, err
}

// AgentOf returns the agent that the actor is, or nil for a person.
func AgentOf(ctx context.Context, runner *action.Runner, actor action.Actor) (agent *Agent, err error) {
	if isPerson(actor) {
		return nil, nil
	}
	err = runner.View(ctx, actor, func(c *action.Call) error {
		statuses, err := agentStatuses(c)
		status := statuses[agentKey{actor.UserID, actor.Agent}]
		agent = &Agent{ID: action.KindToken.Code(actor.Token.ID), Name: actor.Agent, Status: cmp.Or(status, Online)}
		return err
	})
	return agent, err
}

// ReportStatus stores what a person's agent says of itself. It is no action, since the audit log would fill with heartbeats.
// From anyone else, who holds no step as an agent, there is nothing to store.
func ReportStatus(ctx context.Context, runner *action.Runner, actor action.Actor, status AgentStatus) error {
	if !actor.Has(action.Member) {
		return action.Errorf(action.CodeUnauthenticated, "还不知道你是谁，请先登录。")
	}
	if err := actor.Token.PermitsWrites(); err != nil {
		return err
	}
	if status.Label() == "" {
		return action.Invalid("状态只能是 online、working、waiting 或 offline。").In("status")
	}
	if isPerson(actor) || actor.Team {
		return nil
	}
	return runner.Maintain(ctx, func(c *action.Call) error {
		return c.DB.ReportAgentStatus(c, db.ReportAgentStatusParams{
			UserID: actor.UserID, Agent: actor.Agent, Status: string(status), ReportedAt: c.Stamp(),
		})
	})
}
