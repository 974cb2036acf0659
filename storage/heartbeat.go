package storage

import (
	"context"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const (
	beatInterval = 5 * time.Second
	// A node is dead when another has beaten this often and it has not. Counting beats needs no clocks that agree,
	// and an outage of the database, which stops all beats, makes no node look dead.
	maxMissedBeats = 6
)

// pulse is what one node has seen of another.
type pulse struct{ beats, missed int64 }

// watch shows that this node lives, and resumes the jobs of any that has died, until ctx ends.
func (q *Queue) watch(ctx context.Context) {
	var seen map[string]pulse
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(q.beatInterval):
		}
		latest, err := q.checkNodes(ctx, seen)
		if err != nil && ctx.Err() == nil {
			q.log.WarnContext(ctx, "cannot check on the other nodes", "error", err)
		}
		seen = latest
	}
}

func (q *Queue) checkNodes(ctx context.Context, seen map[string]pulse) (map[string]pulse, error) {
	if err := q.beat(ctx); err != nil {
		return nil, err
	}
	latest, err := q.pulses(ctx)
	if err != nil {
		return nil, err
	}
	for node, now := range latest {
		before := seen[node]
		if before.beats == now.beats {
			now.missed = before.missed + 1
			latest[node] = now
		}
		if now.missed >= maxMissedBeats {
			q.log.WarnContext(ctx, "a node has died; resuming its jobs", "node", node)
			if err := q.retire(ctx, node); err != nil {
				return nil, err
			}
		}
	}
	return latest, nil
}

func (q *Queue) beat(ctx context.Context) error {
	_, err := q.store.writer.ExecContext(ctx,
		"INSERT INTO nodes (id, beats) VALUES ($1, 1) ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1", q.client.ID())
	return err
}

func (q *Queue) pulses(ctx context.Context) (map[string]pulse, error) {
	rows, err := q.store.reader.QueryContext(ctx, "SELECT id, beats FROM nodes")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	pulses := map[string]pulse{}
	for rows.Next() {
		var node string
		var beats int64
		if err := rows.Scan(&node, &beats); err != nil {
			return nil, err
		}
		pulses[node] = pulse{beats: beats}
	}
	return pulses, rows.Err()
}

// retire strikes a node off, and puts the jobs that it left running back in line.
func (q *Queue) retire(ctx context.Context, node string) error {
	return q.store.Write(ctx, func(tx *Tx) error {
		if err := tx.Lock(ctx, "retire"); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "DELETE FROM nodes WHERE id = $1", node); err != nil {
			return err
		}
		return tx.rescueOrphans(ctx)
	})
}

// retireAll is for a node that starts and finds itself alone, and so need not wait for anyone's beats.
func (q *Queue) retireAll(ctx context.Context) error {
	return q.store.Write(ctx, func(tx *Tx) error {
		for _, table := range []string{"nodes", "river_leader"} {
			if _, err := tx.ExecContext(ctx, "DELETE FROM "+table); err != nil {
				return err
			}
		}
		return tx.rescueOrphans(ctx)
	})
}

// rescueOrphans rescues the running jobs whose node is not listed. It reads the jobs first, since a node is listed
// before it takes any.
func (t *Tx) rescueOrphans(ctx context.Context) error {
	all := river.NewJobListParams().States(rivertype.JobStateRunning).First(10_000)
	running, err := t.store.inserter.JobListTx(t.statement(ctx), t.tx, all)
	if err != nil {
		return err
	}
	living, err := t.Texts(ctx, "SELECT id FROM nodes")
	if err != nil {
		return err
	}
	jobsOn := map[string]int{}
	for _, job := range running.Jobs {
		jobsOn[nodeOf(job)]++
	}
	for _, job := range running.Jobs {
		if slices.Contains(living, nodeOf(job)) {
			continue
		}
		if err := t.rescue(ctx, job, jobsOn[nodeOf(job)] == 1); err != nil {
			return err
		}
	}
	return nil
}

func nodeOf(job *rivertype.JobRow) string {
	if len(job.AttemptedBy) == 0 {
		return ""
	}
	return job.AttemptedBy[len(job.AttemptedBy)-1]
}
