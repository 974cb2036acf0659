package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/link"
)

// queries counts the statements behind each page that lists a studio's things. The small studio has one project
// at each place in the spread, so its pages show the same kinds of row, and fewer of them.
func (b *bench) queries(ctx context.Context) error {
	pages := []link.Page{link.ProgressBoard, link.InspirationReview, link.InspirationCapture}
	var counts [2][]float64
	for i, projects := range []int{len(spread), b.projects} {
		s, err := b.serveCopy(ctx, projects)
		if err != nil {
			return err
		}
		counts[i], err = b.countStatements(ctx, s, pages)
		if err := errors.Join(err, s.close()); err != nil {
			return err
		}
	}
	for i, page := range pages {
		b.table.add(fmt.Sprintf("Queries behind the page `%s`", page), quantity{counts[1][i], "%.0f"},
			fmt.Sprint(len(spread), " projects"), quantity{counts[0][i], "%.0f"}, atMost(1))
	}
	return nil
}

func (b *bench) countStatements(ctx context.Context, s *site, pages []link.Page) ([]float64, error) {
	invitation, err := b.output(ctx, s, "signin", reader)
	if err != nil {
		return nil, err
	}
	server := s.nodes[0]
	if err := send(ctx, http.MethodPost, server.url+linkPath.FindString(invitation), nil, nil, nil); err != nil {
		return nil, err
	}
	scrape, err := server.statements(ctx, func() error { return nil })
	if err != nil {
		return nil, err
	}
	counts := make([]float64, len(pages))
	for i, page := range pages {
		var path string
		err := s.call(ctx, link.Create.Name, fmt.Sprintf(`{"page": %q}`, page), func(body []byte) error {
			path = string(linkPath.Find(body))
			return nil
		})
		if err != nil {
			return nil, err
		}
		all, err := server.statements(ctx, func() error {
			return send(ctx, http.MethodGet, server.url+path, nil, nil, holding("<title>"+page.Title(), 1))
		})
		if err != nil {
			return nil, err
		}
		counts[i] = all - scrape
	}
	return counts, nil
}

var (
	linkPath       = regexp.MustCompile(`/(?:p|signin)/[\w.-]+`)
	statementCount = regexp.MustCompile(`(?m)^lingxi_statements_total (\S+)$`)
)

// statements returns how many a request and one reading of the metrics take: the fewest of several tries, since jobs count too.
func (n *node) statements(ctx context.Context, request func() error) (float64, error) {
	address, err := n.await(ctx, `at=(http\S+/metrics)`)
	if err != nil {
		return 0, err
	}
	read := func(count *float64) error {
		return send(ctx, http.MethodGet, address, nil, nil, func(body []byte) (err error) {
			match := statementCount.FindSubmatch(body)
			if match == nil {
				return errors.New("the metrics hold no count of statements")
			}
			*count, err = strconv.ParseFloat(string(match[1]), 64)
			return err
		})
	}
	fewest := math.Inf(1)
	for range 5 {
		var before, after float64
		if err := errors.Join(read(&before), request(), read(&after)); err != nil {
			return 0, err
		}
		fewest = min(fewest, after-before)
		time.Sleep(50 * time.Millisecond)
	}
	return fewest, nil
}
