package config

import (
	"net/url"
	"slices"
	"strings"
)

// shortestSecret keeps a password such as "lingxi" from blanking an ordinary word all over the log.
const shortestSecret = 8

// secretsIn returns the parts of a setting that no log may hold.
func secretsIn(name, value string) []string {
	var secrets []string
	switch name[strings.LastIndex(name, "_")+1:] {
	case "KEY", "SECRET", "TOKEN":
		secrets = []string{value}
	case "URL":
		address, err := url.Parse(value)
		if err != nil {
			return []string{value}
		}
		password, _ := address.User.Password()
		secrets = []string{password, address.Query().Get("password")}
		if name == "LINGXI_CHAIN_RPC_URL" { // Providers put the key in the path or the query.
			secrets = append(secrets, strings.Trim(address.Path, "/"), address.RawQuery)
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return len(secret) < shortestSecret })
}
