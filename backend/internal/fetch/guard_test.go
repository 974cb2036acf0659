package fetch

import (
	"errors"
	"testing"
)

// The guard is asked directly, so nothing is dialled.
func TestGuardAdmitsOnlyPublicAddresses(t *testing.T) {
	for address, public := range map[string]bool{
		"93.184.216.34:80": true, "[2606:2800:220:1::1]:443": true, "[::ffff:93.184.216.34]:80": true,
		"172.32.0.1:80": true, "100.128.0.1:80": true,

		"127.0.0.1:80": false, "127.8.9.10:80": false, "[::1]:80": false, "0.0.0.0:80": false, "0.1.2.3:80": false, "[::]:80": false,
		"10.0.0.1:80": false, "172.16.0.1:80": false, "192.168.1.1:80": false, "[fd00::1]:80": false,
		"169.254.0.1:80": false, "[fe80::1%eth0]:80": false, "100.64.0.1:80": false, "192.0.0.8:80": false, "198.18.0.1:80": false,
		"224.0.0.1:80": false, "255.255.255.255:80": false, "[ff02::1]:80": false,
		"[::ffff:10.0.0.1]:80": false, "[::10.0.0.1]:80": false, "[64:ff9b::a00:1]:80": false,
		"[2002:a00:1::]:80": false, "[2001::1]:80": false, "not an address": false,
	} {
		if err := guard("tcp", address, nil); errors.Is(err, ErrNotPublic) == public {
			t.Errorf("guard(%s) = %v", address, err)
		}
	}
}
