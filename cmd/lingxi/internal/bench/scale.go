package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/product/board"
)

// read is one of the views that must not slow as the studio grows.
type read struct {
	name string
	do   func(ctx context.Context, s *site, projects, n int) error
}

var reads = []read{
	{"Board", func(ctx context.Context, s *site, projects, _ int) error {
		return s.call(ctx, "list_projects", `{}`, holding(fmt.Sprintf("共 %d 个项目", projects), 1))
	}},
	{"Status", func(ctx context.Context, s *site, projects, n int) error {
		code := fmt.Sprint("P-", n*37%projects+1)
		return s.call(ctx, "get_product_project_status", `{"project": "`+code+`"}`, holding(`"result":{"id":"`+code+`"`, 1))
	}},
	{"To-do", func(ctx context.Context, s *site, _, _ int) error {
		return s.call(ctx, "list_my_work", `{"limit": 20}`, func(body []byte) error {
			var reply struct{ Result board.Todo }
			if err := json.Unmarshal(body, &reply); err != nil || reply.Result.Total == 0 || len(reply.Result.Items) != min(20, reply.Result.Total) {
				return errors.Join(fmt.Errorf("the to-do list is %.300s", body), err)
			}
			return nil
		})
	}},
	{"A search with five hits", func(ctx context.Context, s *site, _, _ int) error {
		return s.call(ctx, "search_inspirations", `{"query": "`+rareWord+`"}`, holding(`"id":"I-`, rareHits))
	}},
}

// scale asks the usual studio and one of ten times its size in turn, one request at a time.
func (b *bench) scale(ctx context.Context) (err error) {
	sizes := [2]int{b.projects, 10 * b.projects}
	var sites [2]*site
	for i, projects := range sizes {
		if sites[i], err = b.serveCopy(ctx, projects); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, sites[i].close()) }()
	}
	time.Sleep(settling)
	for _, r := range reads {
		var times [2][]time.Duration
		for n, began := 0, time.Now(); n < 5 || time.Since(began) < b.span/2; n++ {
			for i, s := range sites {
				start := time.Now()
				if err := r.do(ctx, s, sizes[i], n); err != nil {
					return err
				}
				times[i] = append(times[i], time.Since(start))
			}
		}
		b.table.add(r.name+" at ten times the data, median", millis(percentile(times[1], 0.5)),
			"the usual size", millis(percentile(times[0], 0.5)), atMost(1.5))
	}
	return nil
}
