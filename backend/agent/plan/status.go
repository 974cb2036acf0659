package plan

// Status says how far a plan has come.
type Status string

// The statuses of a plan. It is Todo until a step is first claimed.
const (
	Todo      Status = "todo"
	Running   Status = "in_progress"
	Finished  Status = "done"
	Cancelled Status = "cancelled"
)

var statusLabels = map[Status]string{Todo: "未开始", Running: "进行中", Finished: "已完成", Cancelled: "已取消"}

// Label is the status's Chinese name.
func (s Status) Label() string { return statusLabels[s] }

// StepStatus says how far a step has come.
type StepStatus string

// The statuses of a step. A rejected step is Pending again, with the reason in its history.
const (
	Pending         StepStatus = "pending"
	InProgress      StepStatus = "in_progress"
	WaitingApproval StepStatus = "waiting_approval"
	Done            StepStatus = "done"
)

var stepLabels = map[StepStatus]string{Pending: "等待领取", InProgress: "执行中", WaitingApproval: "待审批", Done: "已完成"}

// Label is the status's Chinese name.
func (s StepStatus) Label() string { return stepLabels[s] }

// Verdict is what became of a submission. It is empty while that waits.
type Verdict string

// The verdicts.
const (
	Approved Verdict = "approved"
	Rejected Verdict = "rejected"
)
