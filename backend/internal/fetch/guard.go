package fetch

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
)

// dial checks each address after it is resolved and before it is connected to,
// so neither a redirect nor a changing DNS answer gets round the guard.
func dial(ctx context.Context, network, address string) (net.Conn, error) {
	if target, err := netip.ParseAddrPort(address); offline.Load() && (err != nil || !target.Addr().IsLoopback()) {
		return nil, &net.DNSError{Err: "tests are offline", Name: address, IsNotFound: true}
	}
	return (&net.Dialer{Control: guard}).DialContext(ctx, network, address)
}

func guard(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil {
		return ErrNotPublic
	}
	if _, mock := mocks.Load(address); isPublic(target.Addr()) || mock && target.Addr().IsLoopback() {
		return nil
	}
	return ErrNotPublic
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
	if !address.IsGlobalUnicast() || address.IsPrivate() || address.Is6() && !globalIPv6.Contains(address) {
		return false
	}
	return !slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}

// Only tests set these.
var (
	mocks   sync.Map
	offline atomic.Bool
)

// AdmitMock lets one loopback listener through the guard until the test ends.
func AdmitMock(test interface{ Cleanup(func()) }, listener net.Listener) {
	address := listener.Addr().String()
	mocks.Store(address, true)
	test.Cleanup(func() { mocks.Delete(address) })
}

// GoOffline makes every address beyond loopback unreachable, so that a link in a test's data is never followed.
func GoOffline() { offline.Store(true) }
