package fetch

import (
	"net/netip"
	"slices"
	"syscall"
)

// guard checks each address after it is resolved and before it is connected to,
// so neither a redirect nor a changing DNS answer gets round it.
func guard(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil || !isPublic(target.Addr()) {
		return ErrNotPublic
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
	if !address.IsGlobalUnicast() || address.IsPrivate() || address.Is6() && !globalIPv6.Contains(address) {
		return false
	}
	return !slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}
