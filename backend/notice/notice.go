// Package notice tells people what needs them. A notice is stored with the change that causes it,
// and delivered after the commit: retried, never doubled, merged with its neighbours and held in quiet hours.
package notice

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Kind says what happened.
type Kind string

// The kinds of notice.
const (
	ImagesReady      Kind = "images_ready"
	ImagesFailed     Kind = "images_failed"
	NextStep         Kind = "next_step"
	ConceptSelected  Kind = "concept_selected"
	BriefToConfirm   Kind = "brief_to_confirm"
	BriefConfirmed   Kind = "brief_confirmed"
	ModelUpdate      Kind = "model_update"
	SampleDue        Kind = "sample_due"
	SampleOverdue    Kind = "sample_overdue"
	SampleUpdate     Kind = "sample_update"
	Feedback         Kind = "feedback"
	ApprovalWaiting  Kind = "approval_waiting"
	ApprovalDecided  Kind = "approval_decided"
	StageChanged     Kind = "stage_changed"
	HandOver         Kind = "hand_over"
	Digest           Kind = "digest"
	Weekly           Kind = "weekly"
	Reminder         Kind = "reminder"
	NoHolidays       Kind = "no_holidays"
	FactoryUpdate    Kind = "factory_update"
	LicensorAnswered Kind = "licensor_answered"
	IdeaQuestion     Kind = "idea_question"
	IdeaResult       Kind = "idea_result"
	IdeaSilent       Kind = "idea_silent"
	StepReady        Kind = "step_ready"
	StepToApprove    Kind = "step_to_approve"
	StepApproved     Kind = "step_approved"
	StepRejected     Kind = "step_rejected"
	ChainResult      Kind = "chain_result"
	NoBackup         Kind = "no_backup"
	FirstSteps       Kind = "first_steps"
	// Confirm asks a person to confirm what their agent wants to do.
	Confirm Kind = "confirm"
)

func (k Kind) fromAgent() bool {
	return slices.Contains([]Kind{Confirm, IdeaQuestion, IdeaResult, StepReady, StepToApprove, StepApproved}, k)
}

// linger is how long news that comes in bursts waits for the rest of its burst.
const linger = 15 * time.Second

func (k Kind) comesInBursts() bool { return k == Feedback || k == ModelUpdate || k == StageChanged }

// awaited reports whether the recipient asked for this a moment ago, or for this very time, and so is awake whatever the hour.
func (k Kind) awaited() bool {
	return slices.Contains([]Kind{
		ImagesReady, ImagesFailed, NextStep, Confirm, IdeaQuestion, IdeaResult, ChainResult, Reminder, FirstSteps,
	}, k)
}

// Notice is one piece of news. Its text holds no hidden field.
type Notice struct {
	Kind Kind `json:"kind"`
	// Subject is the code of the project that it is about, if it is about one.
	Subject string `json:"subject,omitempty"`
	Text    string `json:"text"`
	// Page is where to act on it.
	Page link.Page `json:"page,omitempty"`
	// Confirmation is the id of the question that a [Confirm] notice asks.
	Confirmation string `json:"-"`
	// Once, when set, names an occasion that a person is told of only one time.
	Once string `json:"-"`
}

// Tell stores the notice for each of the users, except for the actor, who knows.
// What an agent has to say to the person whom it acts for goes to them all the same.
func (n Notice) Tell(c *action.Call, userIDs ...int64) error {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(userIDs))) {
		if id == 0 || c.Actor.Is(id) && !n.Kind.fromAgent() {
			continue
		}
		if err := n.store(c, recipient{UserID: id}); err != nil {
			return err
		}
	}
	return nil
}

// FollowUp stores the notice for the actor, if they acted on a page, so that the chat carries on from there.
func (n Notice) FollowUp(c *action.Call) error {
	if c.Via != action.ViaPage {
		return nil
	}
	n.Kind = NextStep
	return n.store(c, recipient{UserID: c.Actor.UserID})
}

// Post stores the notice for a group chat.
func (n Notice) Post(c *action.Call, chatID string) error {
	return n.store(c, recipient{ChatID: chatID})
}

func (n Notice) store(c *action.Call, to recipient) error {
	added, err := c.DB.AddNotice(c, db.AddNoticeParams{
		UserID: storage.OptionalID(to.UserID), ChatID: to.ChatID, Kind: string(n.Kind), Subject: n.Subject,
		Page: string(n.Page), Body: n.Text, Confirmation: n.Confirmation, OnceKey: n.Once, CreatedAt: c.Stamp(),
	})
	if added == 0 || err != nil {
		return err
	}
	return c.Enqueue(deliveryJob{recipient: to, Courier: rand.Text()}, time.Time{})
}

func newNotice(row db.Notice) Notice {
	return Notice{
		Kind: Kind(row.Kind), Subject: row.Subject, Text: row.Body, Page: link.Page(row.Page), Confirmation: row.Confirmation,
	}
}
