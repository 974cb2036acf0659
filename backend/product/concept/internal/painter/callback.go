package painter

import (
	"context"
	"log/slog"
	"net/http"
	"regexp"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// callbackPath is followed by the order's own secret key, since a callback can come before its ticket is known.
const callbackPath = "/callbacks/images/"

var callbackKey = regexp.MustCompile(`^` + callbackPath + `([A-Z2-7]+)$`)

// ServeHTTP takes a provider's callback as a signal to poll now. All that it believes of the body is the ticket,
// and only for an order that has none, so a late or repeated callback changes nothing.
func (p Painter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	notifier, callsBack := p.Provider.(imagegen.Notifier)
	key := callbackKey.FindStringSubmatch(r.URL.Path)
	if !callsBack || key == nil {
		http.NotFound(w, r)
		return
	}
	var id int64
	err := p.Runner.View(r.Context(), action.System(), func(c *action.Call) (err error) {
		id, err = c.DB.ImageOrderByCallback(c, key[1])
		return err
	})
	if db.Missing(err) {
		http.NotFound(w, r)
		return
	}
	status := http.StatusInternalServerError
	if err == nil {
		status, err = p.takeCallback(r, notifier, id)
	}
	if err != nil {
		slog.WarnContext(r.Context(), "image callback not taken", "error", err)
	}
	w.WriteHeader(status)
}

func (p Painter) takeCallback(r *http.Request, notifier imagegen.Notifier, id int64) (status int, err error) {
	ticket, err := notifier.Verify(r)
	if err != nil {
		return http.StatusUnauthorized, err
	}
	_, err = p.change(r.Context(), id, func(c *action.Call, o *order) error {
		switch {
		case o.State == accepted:
			return c.Enqueue(callbackJob{OrderID: id}, time.Time{})
		case o.State != ended && o.Paid > 0:
			// The reply is still on its way, or was lost. The order's own job polls next, and does not pay again.
			o.State = accepted
			o.Ticket = ticket
		}
		return nil
	})
	if err != nil {
		return http.StatusInternalServerError, err
	}
	return http.StatusNoContent, nil
}

type callbackJob struct {
	OrderID int64 `json:"order_id"`
}

func (callbackJob) Kind() string { return "answer_image_callback" }
func (callbackJob) Slow()        {}

// answerCallback polls once. If that is not the end, the order's own job carries on.
func (p Painter) answerCallback(ctx context.Context, job callbackJob, _ storage.Attempt) error {
	o, err := p.read(ctx, job.OrderID)
	if err == nil && o.State == accepted && p.Provider != nil {
		_, err = p.poll(ctx, o)
	}
	return err
}
