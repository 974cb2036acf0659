package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryPromiseOfSecurityNamesATestThatExists(t *testing.T) {
	page, err := os.ReadFile("../../docs/security.md")
	must(t, err)
	_, promises, _ := strings.Cut(string(page), "\n## Promises\n")
	// A test is named with its folder, as in `backend/link.TestAnAlteredLinkOpensNothing`.
	named := regexp.MustCompile("`(?:([a-z/]+)\\.)?((?:Test|Fuzz)\\w+)`")
	for _, row := range regexp.MustCompile(`(?m)^\| .*`).FindAllString(promises, -1) {
		if !named.MatchString(row) && row != "| Promise | Test |" {
			t.Errorf("no test holds %s", row)
		}
	}
	tests := named.FindAllStringSubmatch(promises, -1)
	if len(tests) == 0 {
		t.Fatal("the page names no test")
	}
	for _, test := range tests {
		files, err := filepath.Glob(filepath.Join("../..", test[1], "*_test.go"))
		must(t, err)
		found := false
		for _, file := range files {
			source, err := os.ReadFile(file)
			must(t, err)
			found = found || strings.Contains(string(source), "\nfunc "+test[2]+"(")
		}
		if !found {
			t.Errorf("%s has no %s", test[1], test[2])
		}
	}
}
