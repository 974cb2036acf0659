package action

import "github.com/lingxi-zaowu/lingxi/storage"

// FailedJobs returns the newest jobs whose latest attempt failed.
func (c *Call) FailedJobs(most int) ([]storage.FailedJob, error) { return c.tx.FailedJobs(c, most) }

// RetryJob makes a failed job run after the commit, and reports whether there was one with that id.
func (c *Call) RetryJob(id int64) (bool, error) { return c.tx.RetryJob(c, id) }
