package imagegentest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
)

func (s *Service) refuse(w http.ResponseWriter, fault Fault) {
	if fault == Outage {
		http.Error(w, "<html>Bad Gateway</html>", http.StatusBadGateway)
		return
	}
	if fault == Throttled {
		w.Header().Set("Retry-After", "1")
	}
	reply(w, s.errors[fault].status, json.RawMessage(s.errors[fault].body))
}

// take bills the order, unless the next fault has it refused. A service with no error reply for moderation accepts
// such an order, and fails it later.
func (s *Service) take(w http.ResponseWriter, model string, o Order) (_ Order, taken bool) {
	s.require(o.Prompt != "", "a prompt is required")
	var fault Fault
	s.locked(func() {
		s.requests++
		if len(s.faults) > 0 {
			fault = s.faults[0]
			s.faults = s.faults[1:]
		}
		if model != s.Model {
			fault = NoModel
		}
		_, refused := s.errors[fault]
		taken = !refused && fault != Outage
		if taken {
			o.Ticket = fmt.Sprint("task-", len(s.orders)+1)
			o.moderated = fault == Moderated
			s.orders = append(s.orders, o)
		}
	})
	if fault == BrokenLine {
		panic(http.ErrAbortHandler)
	}
	if !taken {
		s.refuse(w, fault)
	}
	return o, taken
}

// await holds a synchronous request until its order may finish.
func (s *Service) await(r *http.Request) {
	var held chan struct{}
	s.locked(func() { held = s.held })
	if held != nil {
		select {
		case <-held:
		case <-r.Context().Done():
		}
	}
}

type orderState int

const (
	missing orderState = iota
	drawing
	cancelled
	failed
	drawn
)

func (s *Service) poll(ticket string) (o Order, state orderState) {
	s.locked(func() {
		s.polls++
		i := slices.IndexFunc(s.orders, func(o Order) bool { return o.Ticket == ticket })
		if i < 0 {
			return
		}
		o = s.orders[i]
		switch {
		case o.Cancelled:
			state = cancelled
		case s.held != nil:
			state = drawing
		case o.moderated:
			state = failed
		default:
			state = drawn
		}
	})
	return o, state
}

// cancel stops an order that is still held.
func (s *Service) cancel(w http.ResponseWriter, r *http.Request) {
	s.locked(func() {
		i := slices.IndexFunc(s.orders, func(o Order) bool { return o.Ticket == r.PathValue("id") })
		if i >= 0 && s.held != nil {
			s.orders[i].Cancelled = true
		}
	})
	reply(w, http.StatusOK, object{})
}
