package throttle_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/throttle"
)

// slow allows a burst of one, and no more while a test runs.
const slow = 0.001

// try shows a credential, which is good if it starts with "good", and says what became of it.
func try(l *throttle.Limiter, peer, forwardedFor, credential string) string {
	r := &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {forwardedFor}}}
	checked := false
	err := l.Admit(httptest.NewRecorder(), r, credential, func() (string, error) {
		checked = true
		if credential == "outage" {
			return "", errors.New("the database does not answer")
		} else if !strings.HasPrefix(credential, "good") {
			return "", action.Forbidden("bad")
		}
		return credential, nil
	})
	switch {
	case !checked:
		return "unchecked"
	case err != nil:
		return string(action.Explain(err).Code)
	}
	return "ok"
}

func TestFailuresCountAgainstTheAddressAndSuccessesAgainstTheCaller(t *testing.T) {
	limited, unlimited := throttle.New(slow), throttle.New(0)
	for i, step := range []struct{ credential, want string }{
		{"good a", "ok"}, {"good b", "ok"}, {"good a", "rate_limited"},
		{"outage", "internal"}, {"bad", "forbidden"}, {"worse", "unchecked"}, {"good c", "unchecked"},
		{"good a", "rate_limited"}, // It is still checked, and held only to its own limit.
	} {
		if got := try(limited, "192.0.2.1:1", "", step.credential); got != step.want {
			t.Errorf("step %d, %s: %s, want %s", i, step.credential, got, step.want)
		}
		if got := try(unlimited, "192.0.2.1:1", "", step.credential); got == "unchecked" || got == "rate_limited" {
			t.Errorf("step %d with no limit: %s", i, got)
		}
	}
}

func TestOnlyANearbyProxyIsBelievedAboutItsClient(t *testing.T) {
	for name, c := range map[string]struct {
		first, second [2]string
		same          bool
	}{
		"another port":             {[2]string{"192.0.2.1:1"}, [2]string{"192.0.2.1:2"}, true},
		"another host":             {[2]string{"192.0.2.1:1"}, [2]string{"192.0.2.2:1"}, false},
		"one IPv6 network":         {[2]string{"[2001:db8::1]:1"}, [2]string{"[2001:db8::2]:1"}, true},
		"two clients of a proxy":   {[2]string{"127.0.0.1:1", "192.0.2.1"}, [2]string{"127.0.0.1:1", "192.0.2.2"}, false},
		"a client's own header":    {[2]string{"10.0.0.1:1", "192.0.2.7, 192.0.2.1"}, [2]string{"10.0.0.1:1", "192.0.2.8,192.0.2.1"}, true},
		"a header from far away":   {[2]string{"192.0.2.1:1", "192.0.2.7"}, [2]string{"192.0.2.1:1", "192.0.2.8"}, true},
		"a header that is garbage": {[2]string{"127.0.0.1:1", "a"}, [2]string{"127.0.0.1:1", "b"}, true},
	} {
		l := throttle.New(slow)
		try(l, c.first[0], c.first[1], "bad")
		if got := try(l, c.second[0], c.second[1], "bad"); (got == "unchecked") != c.same {
			t.Errorf("%s: %s", name, got)
		}
	}
}
