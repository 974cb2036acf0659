package storage

import "context"

// JobCount is how many jobs of one kind are in one state.
type JobCount struct {
	Kind, State string
	Jobs        int64
}

// CountJobs counts the queue, which keeps a completed job for a day and one that was given up for a week.
func (s *Store) CountJobs(ctx context.Context) (counts []JobCount, err error) {
	rows, err := s.reader.QueryContext(ctx, "SELECT kind, CAST(state AS TEXT), COUNT(*) FROM river_job GROUP BY kind, state")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var count JobCount
		if err := rows.Scan(&count.Kind, &count.State, &count.Jobs); err != nil {
			return nil, err
		}
		counts = append(counts, count)
	}
	return counts, rows.Err()
}
