package plan

import (
	"context"
	"encoding/json"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// eventDays is how long an agent can be away and still hear what it missed.
const eventDays = 30

// EventType says what an [Event] announces.
type EventType string

// The types of event.
const (
	PlanAssigned      EventType = "task:created"
	StepReady         EventType = "step:ready"
	ApprovalRequested EventType = "approval:requested"
	ApprovalRejected  EventType = "approval:rejected"
	PlanCompleted     EventType = "task:completed"
	PlanCancelled     EventType = "task:cancelled"
)

// Event is a notice, as a person's agents hear it.
type Event struct {
	ID   int64     `json:"id"`
	Type EventType `json:"type"`
	Plan string    `json:"plan"`
	Step string    `json:"step,omitempty"`
	// Title is the step's, or else the plan's.
	Title   string `json:"title"`
	Message string `json:"message"`
	// Reason comes with a rejection, and URL with a request for approval.
	Reason string `json:"reason,omitempty"`
	URL    string `json:"url,omitempty"`
}

// EventsInput says where to read on from.
type EventsInput struct {
	After *int64 `json:"after,omitempty" label:"起点" jsonschema:"The last reply's cursor. Without it you get only the cursor for now."`
}

// Events is up to 100 events, oldest first.
type Events struct {
	Items []Event `json:"items"`
	// Cursor is the After of the next read.
	Cursor int64 `json:"cursor"`
}

// ListEvents reads the notices of the actor's person. They are rows, so it does not matter which node wrote them.
var ListEvents = action.Define(action.Spec{
	Name: "list_plan_events", Title: "查看计划的通知", Who: action.Only(action.Member), Reads: true,
	Description: "Read your notices about plans, from a cursor on.",
}, listEvents)

func listEvents(c *action.Call, in EventsInput) (Events, error) {
	last, err := c.DB.LastPlanEvent(c, c.Actor.UserID)
	events := Events{Items: []Event{}, Cursor: last} // Also for a cursor from the future, as after a restore.
	if err != nil || in.After == nil || *in.After >= last {
		return events, err
	}
	rows, err := c.DB.PlanEventsAfter(c, c.Actor.UserID, *in.After)
	for _, row := range rows {
		var event Event
		if err := json.Unmarshal([]byte(row.Body), &event); err != nil {
			return events, err
		}
		event.ID = row.ID
		events.Cursor = row.ID
		events.Items = append(events.Items, event)
	}
	return events, err
}

type pruneJob struct{}

func (pruneJob) Kind() string { return "prune_plan_events" }

// Serve makes the queue forget old events.
func Serve(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, _ pruneJob, _ storage.Attempt) error {
		return runner.Maintain(ctx, func(c *action.Call) error {
			return c.DB.PrunePlanEvents(c, storage.At(c.Now.AddDate(0, 0, -eventDays)))
		})
	})
	queue.Every(24*time.Hour, pruneJob{})
}
