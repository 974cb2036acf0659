package idea

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// MessageType says whose words a message holds.
type MessageType string

// The types of message.
const (
	UserInput     MessageType = "user_input"
	AgentFeedback MessageType = "agent_feedback"
	SystemEvent   MessageType = "system_event"
)

// Message is one entry of an idea's thread. It never changes.
type Message struct {
	ID     int64       `json:"id"`
	IdeaID ID          `json:"idea_id"`
	Type   MessageType `json:"type"`
	// Action names the action that wrote it, which tells a question from a result.
	Action string `json:"action"`
	Author string `json:"author"`
	// Content is English for a [SystemEvent]; see [Message.Words].
	Content   string    `json:"content"`
	CreatedAt time.Time `json:"created_at"`
}

// Words is the message as people read it: its content, or a system event in Chinese.
func (m Message) Words() string {
	if m.Type == SystemEvent {
		return moves[m.Action].phrase
	}
	return m.Content
}

func newMessage(c *action.Call, row db.IdeaMessage) Message {
	return Message{
		ID: row.ID, IdeaID: ID(row.IdeaID), Type: MessageType(row.Type), Action: row.Action, Author: row.Author, Content: row.Content,
		CreatedAt: c.Local(row.CreatedAt),
	}
}

// Thread is an idea with all of its messages, oldest first.
type Thread struct {
	Idea

	Messages []Message `json:"messages"`
}

// Get returns an idea with its thread.
var Get = action.DefineOn(action.Spec{
	Name: "idea_get", Title: "查看想法", Who: action.Only(action.Member), Reads: true,
	Description: "Show one idea with its whole thread, where the owner's answers are.",
}, find, func(c *action.Call, e *entry, _ Input) (thread Thread, err error) {
	if thread.Idea, err = e.show(c); err != nil {
		return thread, err
	}
	rows, err := c.DB.IdeaMessages(c, e.ID)
	for _, row := range rows {
		thread.Messages = append(thread.Messages, newMessage(c, row))
	}
	c.Say("%s", e.status().Label())
	return thread, err
})

// add puts what the named action has to say at the end of the thread.
func (e *entry) add(c *action.Call, name string, kind MessageType, content string) (Message, error) {
	author := c.Actor.String()
	if isAgents(name) {
		author = e.Agent
	}
	row, err := c.DB.AddIdeaMessage(c, db.AddIdeaMessageParams{
		IdeaID: e.ID, Type: string(kind), Action: name, Author: author, Content: content, CreatedAt: c.Stamp(),
	})
	return newMessage(c, row), err
}
