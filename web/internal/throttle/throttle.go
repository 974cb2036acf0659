// Package throttle limits how often each caller is served, and how often each address may show a bad credential.
package throttle

import (
	"crypto/sha256"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const (
	// burstSeconds is how many seconds' worth of requests may come at once.
	burstSeconds = 2
	// remembered bounds each table, however many addresses call.
	remembered = 10_000
)

// Limiter holds the allowances on one node. It is safe for concurrent use.
type Limiter struct {
	perSecond float64
	callers   *lru.Cache[string, *rate.Limiter]
	failures  *lru.Cache[netip.Prefix, *rate.Limiter]
	// proven holds the credentials that were good last time. An office shares one address,
	// and a script there with a dead token must not lock its colleagues out.
	proven *lru.Cache[[sha256.Size]byte, struct{}]
}

// New returns a limiter that allows perSecond requests a second, or any number if that is 0.
func New(perSecond float64) *Limiter {
	return &Limiter{
		perSecond: perSecond, callers: newTable[string, *rate.Limiter](), failures: newTable[netip.Prefix, *rate.Limiter](),
		proven: newTable[[sha256.Size]byte, struct{}](),
	}
}

// Admit runs identify, which checks the request's credential and names its caller, and counts the request against that caller.
// A refusal counts against the request's address, which gets no more checks of new credentials once it is over its limit.
func (l *Limiter) Admit(w http.ResponseWriter, r *http.Request, credential string, identify func() (caller string, err error)) error {
	if l.perSecond <= 0 {
		_, err := identify()
		return err
	}
	fingerprint := sha256.Sum256([]byte(credential))
	from := origin(r)
	if failures, seen := l.failures.Get(from); seen && failures.Tokens() < 1 && !l.proven.Contains(fingerprint) {
		return l.refuse(w, "这个网络发来的无效令牌或链接太多，请等 %d 秒再试。")
	}
	caller, err := identify()
	if err != nil {
		if action.Explain(err).Code != action.CodeInternal {
			l.proven.Remove(fingerprint)
			allowance(l.failures, from, l.perSecond).Allow()
		}
		return err
	}
	if credential != "" {
		l.proven.Add(fingerprint, struct{}{})
	}
	if !allowance(l.callers, caller, l.perSecond).Allow() {
		return l.refuse(w, "请求太频繁，每秒最多 "+strconv.FormatFloat(l.perSecond, 'f', -1, 64)+" 次。请等 %d 秒再试。")
	}
	return nil
}

func (l *Limiter) refuse(w http.ResponseWriter, format string) error {
	seconds := int(math.Ceil(1 / l.perSecond))
	w.Header().Set("Retry-After", strconv.Itoa(seconds))
	return action.Errorf(action.CodeRateLimited, format, seconds)
}

func allowance[K comparable](table *lru.Cache[K, *rate.Limiter], key K, perSecond float64) *rate.Limiter {
	if limiter, ok := table.Get(key); ok {
		return limiter
	}
	fresh := rate.NewLimiter(rate.Limit(perSecond), int(min(math.Ceil(burstSeconds*perSecond), math.MaxInt32)))
	rival, ok, _ := table.PeekOrAdd(key, fresh)
	if ok {
		return rival
	}
	return fresh
}

func newTable[K comparable, V any]() *lru.Cache[K, V] {
	table, _ := lru.New[K, V](remembered) // It fails only for a size under 1.
	return table
}

// origin is where a request came from. A peer on a private network is taken for a proxy, and the last address
// in X-Forwarded-For for its client. An IPv6 host has a whole /64 to choose from.
func origin(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	if address.IsLoopback() || address.IsPrivate() {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = client.Unmap()
		}
	}
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}
