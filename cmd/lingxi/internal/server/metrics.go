package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// metrics counts what one node does. Every label's values are named in the code, so no caller can add a series.
type metrics struct {
	registry       *prometheus.Registry
	requests       *prometheus.CounterVec
	requestSeconds *prometheus.HistogramVec
	actions        *prometheus.CounterVec
	actionSeconds  *prometheus.HistogramVec
}

func newMetrics(shared prometheus.Collector) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(shared,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	timer := func(name, help, label string) *prometheus.HistogramVec {
		buckets := []float64{.005, .025, .1, .25, 1, 3, 10, 60} // Feishu waits three seconds for an answer.
		options := prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}
		return promauto.With(registry).NewHistogramVec(options, []string{label})
	}
	return &metrics{
		registry:       registry,
		requests:       counter("lingxi_requests_total", "HTTP requests that this node has answered.", "route", "status"),
		requestSeconds: timer("lingxi_request_seconds", "How long a request took.", "route"),
		actions:        counter("lingxi_actions_total", "Actions that this node has run.", "action", "via", "outcome"),
		actionSeconds:  timer("lingxi_action_seconds", "How long an action took.", "action"),
	}
}

func (m *metrics) countRequest(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.requestSeconds.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) countAction(name string, via action.Channel, took time.Duration, err error) {
	outcome := "ok"
	if err != nil {
		outcome = string(action.Explain(err).Code)
	}
	m.actions.WithLabelValues(name, cmp.Or(string(via), "internal"), outcome).Inc()
	m.actionSeconds.WithLabelValues(name).Observe(took.Seconds())
}

// routes serves what can be had: while the database is down, the node's own numbers matter most.
func (m *metrics) routes(log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{
		ErrorHandling: promhttp.ContinueOnError, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}))
	return mux
}
