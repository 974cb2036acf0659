package imagegen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
)

var errNotPublic = errors.New("the address is neither public nor on the configured host")

// newDownloadClient returns a client for addresses that the service chose. It reaches the endpoint's own host and
// public addresses only. The check is made on the address being dialled, so neither a redirect nor a changing DNS
// answer gets round it; a proxy would, so none is used.
func newDownloadClient(endpoint *url.URL) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		dialer := net.Dialer{Control: requirePublic}
		if host, _, err := net.SplitHostPort(address); err == nil && strings.EqualFold(host, endpoint.Hostname()) {
			dialer.Control = nil
		}
		return dialer.DialContext(ctx, network, address)
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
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

// download fetches a result, without the key.
func download(ctx context.Context, client *http.Client, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("download: the result's address is not a URL")
	}
	response, err := client.Do(request)
	if err != nil {
		// The outer error quotes the whole address, whose signature should stay out of the log.
		return nil, fmt.Errorf("download from %s: %w", request.URL.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("download from %s: HTTP %d", request.URL.Host, response.StatusCode)
	}
	return readAtMost(response.Body, maxImageSize)
}

func readAtMost(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("larger than %d MB", limit>>20)
	}
	return data, nil
}
