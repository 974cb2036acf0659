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
	// Alongside marks a sample that leads to no other and holds none up, such as the box.
	Alongside bool `json:"alongside,omitempty"`
	// Rounds are in order and never empty. The last is the current one.
	Rounds    []Round    `json:"rounds"`
	Revisions []Revision `json:"revisions"`
	// DueInBreak says so when the sample being made is due while its factory is shut.
	DueInBreak string `json:"due_in_break,omitempty"`
	// Restorable holds the deleted revisions that the reader may put back. Only a project's status fills it in.
	Restorable []Revision `json:"restorable,omitempty"`
	// Hindrance says why the current round cannot go to approval, if it cannot. Only a project's status fills it in.
	Hindrance string `json:"hindrance,omitempty"`
}

// Maker names the factory, with what it makes if that is not the product itself.
func (t SampleTask) Maker() string {
	if t.Alongside {
		return t.Factory.Name + "（" + t.Current().Type + "）"
	}
	return t.Factory.Name
}

// Current returns the latest round.
func (t SampleTask) Current() Round { return t.Rounds[len(t.Rounds)-1] }
