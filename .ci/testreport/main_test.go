package main

import (
	"strings"
	"testing"
)

const (
	passing = `{"Action":"output","Package":"a","Test":"TestA","Output":"chatter\n"}
{"Action":"pass","Package":"a","Test":"TestA"}
{"Action":"output","Package":"a","Output":"ok a\n"}
{"Action":"pass","Package":"a"}
`
	skipping = `{"Action":"output","Package":"b","Test":"TestB","Output":"    b_test.go:12: no browser\n"}
{"Action":"output","Package":"b","Test":"TestB","Output":"--- SKIP: TestB\n"}
{"Action":"skip","Package":"b","Test":"TestB"}
{"Action":"output","Package":"b","Test":"TestC","Output":"    c_test.go:3: chatter\n"}
{"Action":"output","Package":"b","Test":"TestC","Output":"    c_test.go:7: no browser\n"}
{"Action":"skip","Package":"b","Test":"TestC"}
{"Action":"output","Package":"b","Test":"TestD","Output":"    c_test.go:9: no server\n"}
{"Action":"skip","Package":"b","Test":"TestD"}
{"Action":"pass","Package":"b"}
`
	skipReport  = "Skipped:\n    2  no browser\n    1  no server\n\n1 passed, 0 failed, 3 skipped\n"
	noTestFiles = `{"Action":"skip","Package":"c"}
`
	unfinished = `{"Action":"output","Package":"d","Test":"TestD","Output":"what went wrong\n"}
`
	failing = unfinished + `{"Action":"fail","Package":"d","Test":"TestD"}
{"Action":"fail","Package":"d"}
`
	notBuilding = `{"Action":"build-output","Output":"undefined: x\n"}
{"Action":"build-fail"}
`
)

func TestTheVerdictAndItsReasonAreShown(t *testing.T) {
	for name, c := range map[string]struct {
		events      string
		noSkips, ok bool
		shows       string
	}{
		"pass":           {passing + noTestFiles, true, true, "ok a\n\n1 passed, 0 failed, 0 skipped\n"},
		"skip":           {passing + skipping, false, true, skipReport},
		"forbidden skip": {passing + skipping, true, false, "no test may be skipped"},
		"failure":        {passing + failing, false, false, "what went wrong"},
		"crash":          {passing + unfinished + `{"Action":"fail","Package":"d"}`, false, false, "TestD\nwhat went wrong"},
		"cut short":      {passing + unfinished, false, false, "what went wrong"},
		"build error":    {passing + notBuilding, false, false, "undefined: x"},
		"no tests":       {"go: no such module\n", false, false, "go: no such module"},
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			ok := summarise(strings.NewReader(c.events), &out, c.noSkips)
			if ok != c.ok || !strings.Contains(out.String(), c.shows) || strings.Contains(out.String(), "chatter") {
				t.Errorf("ok is %t, with:\n%s", ok, &out)
			}
		})
	}
}
