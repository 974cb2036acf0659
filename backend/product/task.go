package product

// TaskStatus says whether a sample task still takes work.
type TaskStatus string

// The statuses. A task is closed by its project going back or ending, and cancelled on its own.
const (
	TaskOpen      TaskStatus = "open"
	TaskClosed    TaskStatus = "closed"
	TaskCancelled TaskStatus = "cancelled"
)

// SampleTask is one factory's work on a project.
type SampleTask struct {
	ID       string     `json:"id"`
	Factory  Factory    `json:"factory"`
	Status   TaskStatus `json:"status"`
	Note     string     `json:"note,omitempty"`
	PlacedBy string     `json:"placed_by"`
	// Rounds are in order and never empty. The last is the current one.
	Rounds    []Round    `json:"rounds"`
	Revisions []Revision `json:"revisions"`
	// Restorable holds the deleted revisions that the reader may put back. Only a project's status fills it in.
	Restorable []Revision `json:"restorable,omitempty"`
	// Hindrance says why the current round cannot go to approval, if it cannot. Only a project's status fills it in.
	Hindrance string `json:"hindrance,omitempty"`
}

// Current returns the latest round.
func (t SampleTask) Current() Round { return t.Rounds[len(t.Rounds)-1] }
