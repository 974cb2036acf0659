package team

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// FailedJob is background work whose latest attempt failed.
type FailedJob struct {
	ID       int64     `json:"id"`
	Kind     string    `json:"kind"`
	Attempts int       `json:"attempts"`
	Failure  string    `json:"failure"`
	FailedAt time.Time `json:"failed_at"`
	// RetryAt is when it runs again by itself. It is left out for a job that was given up.
	RetryAt time.Time `json:"retry_at,omitzero"`
}

// FailedJobList is the latest 100 failed jobs, newest first.
type FailedJobList struct {
	Items []FailedJob `json:"items"`
}

// ListFailedJobs shows the admin what went wrong in the background.
var ListFailedJobs = action.Define(action.Spec{
	Name: "list_failed_jobs", Title: "查看失败的任务", Who: action.Only(action.Admin), Reads: true,
	Description: "List the background jobs whose latest attempt failed, with the cause.",
}, func(c *action.Call, _ struct{}) (FailedJobList, error) {
	jobs, err := c.FailedJobs(100)
	list := FailedJobList{Items: make([]FailedJob, len(jobs))}
	for i, job := range jobs {
		job.FailedAt = job.FailedAt.In(c.Site.Zone)
		job.RetryAt = job.RetryAt.In(c.Site.Zone)
		list.Items[i] = FailedJob(job)
	}
	c.Say("有 %d 个失败的任务", len(jobs))
	return list, err
})

// JobInput names a job.
type JobInput struct {
	Job int64 `json:"job" label:"任务编号" jsonschema:"The id of a failed job."`
}

// RetryJob runs a failed job again at once.
var RetryJob = action.Define(action.Spec{
	Name: "retry_job", Title: "重试任务", Who: action.Only(action.Admin), Irreversible: true,
	Description: "Run a failed background job again now.",
}, func(c *action.Call, in JobInput) (struct{}, error) {
	found, err := c.RetryJob(in.Job)
	if err == nil && !found {
		err = action.NotFound("任务 %d 不在失败的任务里，可能已经重试过了。请刷新列表。", in.Job)
	}
	c.Say("任务 %d 已重新排队", in.Job)
	return struct{}{}, err
})
