package action

import "github.com/lingxi-zaowu/lingxi/backend/internal/db"

// ConfirmationStatus says what became of a confirmation.
type ConfirmationStatus string

// The statuses. A confirmation is Stale when its subject changed before anyone answered.
const (
	Pending   ConfirmationStatus = "pending"
	Confirmed ConfirmationStatus = "confirmed"
	Declined  ConfirmationStatus = "declined"
	Expired   ConfirmationStatus = "expired"
	Stale     ConfirmationStatus = "stale"
)

var statusPhrases = map[ConfirmationStatus]string{
	Pending:   "还在等人确认，什么都没有改动",
	Confirmed: "已经确认并执行",
	Declined:  "已被取消，什么都没有改动；除非本人再次要求，请不要重新发起",
	Expired:   "没有人确认，已经过期，什么都没有改动；还需要的话请重新发起",
	Stale:     "还没确认，情况就变了，所以没有执行；请先查看最新情况，还需要的话再重新发起",
}

// ConfirmationState is what became of a confirmation.
type ConfirmationState struct {
	ID     string             `json:"id"`
	Action string             `json:"action"`
	State  ConfirmationStatus `json:"state"`
	// Outcome is the summary of what was done, once it is confirmed.
	Outcome string `json:"outcome,omitempty"`
}

// CheckConfirmation tells whoever asked a question what became of it.
var CheckConfirmation = Define(Spec{
	Name: "check_confirmation", Title: "查看确认结果", Who: Only(Member), Reads: true,
	Description: "Say what became of a confirmation: pending, confirmed, declined, expired or stale.",
}, checkConfirmation)

func checkConfirmation(c *Call, in ConfirmationInput) (ConfirmationState, error) {
	row, err := c.ownConfirmation(in.Confirmation)
	if err != nil {
		return ConfirmationState{}, err
	}
	state := ConfirmationState{ID: row.ID, Action: row.Action}
	state.State, err = c.statusOf(row)
	if err != nil {
		return ConfirmationState{}, err
	}
	c.Say("%s", statusPhrases[state.State])
	if row.Subject != "" {
		c.subject, err = c.Find(row.Subject)
	}
	if HasCode(err, CodeNotFound) { // Whoever confirmed may have made something that the asker cannot see.
		c.subject = nil
		return state, nil
	}
	if state.State == Confirmed {
		state.Outcome = row.Answer
	}
	return state, err
}

func (c *Call) statusOf(row db.Confirmation) (ConfirmationStatus, error) {
	status := ConfirmationStatus(row.Status)
	if status != Pending {
		return status, nil
	}
	if c.Now.After(row.ExpiresAt.Time) {
		return Expired, nil
	}
	_, changed, err := c.changeSince(row.Subject, row.Version, c.spoiledBy(row)...)
	if changed || err != nil {
		return Stale, err
	}
	return Pending, nil
}
