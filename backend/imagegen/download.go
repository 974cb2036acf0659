package imagegen

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"syscall"
)

// collect fetches the pictures of a finished ticket, and skips those that are lost for good unless all are.
func (e *endpoint) collect(ctx context.Context, addresses []string) (images []Image, err error) {
	var again error
	lost := error(fail(Lost, garbled, errors.New("the finished task has no picture")))
	for _, address := range addresses {
		image, err := e.download(ctx, address)
		if failure, failed := errors.AsType[*Error](err); !failed {
			images = append(images, image)
		} else if failure.Outcome == Transient {
			again = err
		} else {
			lost = err
		}
	}
	if len(images) == 0 && again == nil {
		return nil, lost
	}
	return images, again
}

// download fetches a result, without the key. Its errors leave out the address, which is signed.
func (e *endpoint) download(ctx context.Context, address string) (Image, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.Host == "" {
		return Image{}, fail(Lost, unfetchable, errors.New("the result's address is not a URL"))
	}
	failed := func(final bool, err error) error {
		failure := fail(Transient, unfetchable, fmt.Errorf("download from %s: %w", request.URL.Host, err))
		if final {
			failure.Outcome = Lost
		}
		return failure
	}
	response, err := e.files.Do(request)
	if err != nil {
		return Image{}, failed(errors.Is(err, errNotPublic), errors.Unwrap(err))
	}
	defer response.Body.Close()
	if status := response.StatusCode; status != http.StatusOK {
		return Image{}, failed(status/100 == 4 && status != http.StatusTooManyRequests, fmt.Errorf("HTTP %d", status))
	}
	data, err := readAtMost(response.Body, maxImageSize)
	if err != nil {
		return Image{}, failed(errors.Is(err, errTooLarge), err)
	}
	return newImage(data)
}

var errNotPublic = errors.New("the address is neither public nor the provider's own")

// fileTransport fetches addresses that the service chose. Its own hosts are reached as its API is; any other must be
// public. That check is made on the address being dialled, so neither a redirect nor a changing DNS answer gets
// round it; a proxy would, so none is used.
type fileTransport struct {
	own, public http.RoundTripper
	apiHost     string
	domains     []string
}

func newFileTransport(own http.RoundTripper, apiHost string, domains []string) fileTransport {
	public := &http.Transport{DialContext: (&net.Dialer{Control: requirePublic}).DialContext, DisableKeepAlives: true}
	return fileTransport{own: own, public: public, apiHost: apiHost, domains: domains}
}

func (t fileTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	host := r.URL.Hostname()
	within := func(domain string) bool { return strings.HasSuffix("."+host, "."+domain) }
	if strings.EqualFold(host, t.apiHost) || slices.ContainsFunc(t.domains, within) {
		return t.own.RoundTrip(r)
	}
	return t.public.RoundTrip(r)
}

func requirePublic(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil || !isPublic(target.Addr()) {
		return errNotPublic
	}
	return nil
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// reserved lists what netip counts as global unicast although it does not lead to the public internet.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"), // carrier NAT, and some clouds' internal services
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/32"), // Teredo and 6to4 wrap an IPv4 address, which may be private
		netip.MustParsePrefix("2002::/16"),
	}
)

func isPublic(address netip.Addr) bool {
	address = address.Unmap()
	if !address.IsGlobalUnicast() || address.IsPrivate() || (address.Is6() && !globalIPv6.Contains(address)) {
		return false
	}
	return !slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}
