package server

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

var (
	jobsGauge    = prometheus.NewDesc("lingxi_jobs", "Jobs in the studio's queue.", []string{"kind", "state"}, nil)
	noticesGauge = prometheus.NewDesc("lingxi_notices", "The studio's stored notices.", []string{"status"}, nil)
	inboxGauge   = prometheus.NewDesc("lingxi_inbox_messages", "Chat messages that wait for an answer.", nil, nil)
	waitGauge    = prometheus.NewDesc("lingxi_inbox_wait_seconds", "How long the oldest of them has waited.", nil, nil)

	statementsCounter = prometheus.NewDesc("lingxi_statements_total", "SQL statements that this node has run.", nil, nil)
)

// backlog reads the studio's waiting work from the database at each scrape, so every node reports the same.
// The count of statements is the node's own, and is read here so that it never includes a part of the same scrape.
type backlog struct{ *node }

func (backlog) Describe(out chan<- *prometheus.Desc) {
	for _, gauge := range []*prometheus.Desc{jobsGauge, noticesGauge, inboxGauge, waitGauge, statementsCounter} {
		out <- gauge
	}
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	out <- prometheus.MustNewConstMetric(statementsCounter, prometheus.CounterValue, float64(b.Store.Statements()))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := errors.Join(b.collectJobs(ctx, out), b.collectNotices(ctx, out), b.collectInbox(ctx, out)); err != nil {
		out <- prometheus.NewInvalidMetric(jobsGauge, err)
	}
}

func (b backlog) collectJobs(ctx context.Context, out chan<- prometheus.Metric) error {
	counts, err := b.Store.CountJobs(ctx)
	for _, count := range counts {
		out <- prometheus.MustNewConstMetric(jobsGauge, prometheus.GaugeValue, float64(count.Jobs), count.Kind, count.State)
	}
	return err
}

func (b backlog) collectNotices(ctx context.Context, out chan<- prometheus.Metric) error {
	counts, err := notice.Count(ctx, b.Runner)
	if err != nil {
		return err
	}
	for status, count := range counts {
		out <- prometheus.MustNewConstMetric(noticesGauge, prometheus.GaugeValue, float64(count), string(status))
	}
	return nil
}

func (b backlog) collectInbox(ctx context.Context, out chan<- prometheus.Metric) error {
	if b.hermes == nil {
		return nil
	}
	messages, longest, err := b.hermes.Unanswered(ctx)
	if err != nil {
		return err
	}
	out <- prometheus.MustNewConstMetric(inboxGauge, prometheus.GaugeValue, float64(messages))
	out <- prometheus.MustNewConstMetric(waitGauge, prometheus.GaugeValue, longest.Seconds())
	return nil
}
