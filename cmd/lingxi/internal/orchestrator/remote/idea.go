package remote

import (
	"context"
	"fmt"
	"net/http"
)

// The statuses of an idea that concern an agent.
const (
	IdeaPending   = "pending"
	IdeaClaimed   = "claimed"
	IdeaExecuting = "executing"
)

// Idea is something that a person wants done. Only Client.Idea fills in its Messages.
type Idea struct {
	ID              int64
	Content, Status string
	AgentID         string `json:"agent_id"`
	CreatedAt       string `json:"created_at"`
	Messages        []struct{ Type, Content string }
}

// Move is something that an agent does to an idea.
type Move struct{ route, field string }

// The moves, each with the field that carries its text.
var (
	Claim    = Move{route: "claim"}
	Start    = Move{route: "start"}
	Feedback = Move{"feedback", "content"}
	Ask      = Move{"ask", "question"}
	Complete = Move{"complete", "summary"}
	Fail     = Move{"fail", "reason"}
)

// Poll lists the ideas that wait for an agent.
func (c *Client) Poll(ctx context.Context) (ideas []Idea, err error) {
	err = c.call(ctx, http.MethodGet, "/api/agent/poll", nil, &ideas)
	return ideas, err
}

// Ideas lists the ideas in one status.
func (c *Client) Ideas(ctx context.Context, status string) (ideas []Idea, err error) {
	err = c.call(ctx, http.MethodGet, "/api/ideas?status_filter="+status, nil, &ideas)
	return ideas, err
}

// Idea returns one idea with its thread.
func (c *Client) Idea(ctx context.Context, id int64) (idea Idea, err error) {
	err = c.call(ctx, http.MethodGet, fmt.Sprint("/api/ideas/", id), nil, &idea)
	return idea, err
}

// Make makes a move as the given agent.
func (c *Client) Make(ctx context.Context, move Move, id int64, agent, text string) error {
	body := map[string]string{"agent_id": agent}
	if move.field != "" {
		body[move.field] = text
	}
	return c.call(ctx, http.MethodPost, fmt.Sprintf("/api/agent/%s/%d", move.route, id), body, nil)
}
