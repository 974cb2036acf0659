package ideaapi

import (
	"net/http"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

type failure struct {
	Detail string `json:"detail"`
}

// refuse answers a move that the status does not allow with 400, where the rest of the API says 409.
func refuse(w http.ResponseWriter, refusal *action.Error) {
	code := refusal.Code
	if code == action.CodeRefused {
		code = action.CodeInvalid
	}
	wire.RefuseWith(w, code, failure{refusal.Detail()})
}

// formatTime is UTC with no zone and six decimals. It is cut to what is stored, so that every route gives the same.
func formatTime(t time.Time) string {
	return t.UTC().Truncate(time.Millisecond).Format("2006-01-02T15:04:05.000000")
}

type ideaBody struct {
	ID        idea.ID     `json:"id"`
	Content   string      `json:"content"`
	Status    idea.Status `json:"status"`
	AgentID   *string     `json:"agent_id"`
	CreatedAt string      `json:"created_at"`
	UpdatedAt string      `json:"updated_at"`
	// Shared and Project are ours, and show only when they are used.
	Shared  bool   `json:"shared,omitempty"`
	Project string `json:"project,omitempty"`
}

func newIdeaBody(i idea.Idea) ideaBody {
	body := ideaBody{
		ID: i.ID, Content: i.Content, Status: i.Status, CreatedAt: formatTime(i.CreatedAt), UpdatedAt: formatTime(i.UpdatedAt),
		Shared: i.Shared, Project: i.Project,
	}
	if i.AgentID != "" {
		body.AgentID = &i.AgentID
	}
	return body
}

func newListBody(list idea.Ideas) []ideaBody {
	bodies := make([]ideaBody, len(list.Items))
	for i, item := range list.Items {
		bodies[i] = newIdeaBody(item)
	}
	return bodies
}

type messageBody struct {
	ID        int64            `json:"id"`
	IdeaID    idea.ID          `json:"idea_id"`
	Type      idea.MessageType `json:"type"`
	Content   string           `json:"content"`
	CreatedAt string           `json:"created_at"`
}

func newMessageBody(m idea.Message) messageBody {
	return messageBody{ID: m.ID, IdeaID: m.IdeaID, Type: m.Type, Content: m.Content, CreatedAt: formatTime(m.CreatedAt)}
}

func newMessageBodies(thread idea.Thread) []messageBody {
	messages := make([]messageBody, len(thread.Messages))
	for i, message := range thread.Messages {
		messages[i] = newMessageBody(message)
	}
	return messages
}

type threadBody struct {
	ideaBody

	Messages []messageBody `json:"messages"`
}

func newThreadBody(thread idea.Thread) threadBody {
	return threadBody{newIdeaBody(thread.Idea), newMessageBodies(thread)}
}
