// Testreport reads the output of go test -json. It prints what failed, one line for each package, and at the end one
// for each reason to skip. It fails when a test or a build did, or when no test ran.
package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

func main() {
	noSkips := flag.Bool("no-skips", false, "fail when a test is skipped")
	flag.Parse()
	if !summarise(os.Stdin, os.Stdout, *noSkips) {
		os.Exit(1)
	}
}

type event struct {
	Action, Package, Test, Output string
}

type report struct {
	out io.Writer
	// held keeps output by package and test until the result is known. A package's own is under "".
	held           map[string]map[string][]string
	passed, failed int
	skipped        int
	// reasons counts the skipped tests by what each said last.
	reasons map[string]int
	broken  bool
}

func summarise(in io.Reader, out io.Writer, noSkips bool) (ok bool) {
	r := report{out: out, held: map[string]map[string][]string{}, reasons: map[string]int{}}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) != nil {
			r.print(lines.Text(), "\n")
			continue
		}
		r.add(e)
	}
	if err := lines.Err(); err != nil {
		r.print("Cannot read the test output: ", err.Error(), "\n")
		r.broken = true
	}
	for pkg := range r.held {
		r.endPackage(event{Action: "fail", Package: pkg})
	}
	if r.skipped > 0 {
		r.print("\nSkipped:\n")
	}
	for _, reason := range slices.Sorted(maps.Keys(r.reasons)) {
		r.print(fmt.Sprintf("%5d  %s\n", r.reasons[reason], reason))
	}
	forbidden := noSkips && r.skipped > 0
	if forbidden {
		r.print("FAIL: no test may be skipped in this run.\n")
	}
	if r.broken {
		r.print("FAIL: see the output above.\n")
	}
	r.print(fmt.Sprintf("\n%d passed, %d failed, %d skipped\n", r.passed, r.failed, r.skipped))
	return !r.broken && !forbidden && r.passed > 0
}

func (r *report) add(e event) {
	switch e.Action {
	case "build-output":
		r.print(e.Output)
	case "build-fail":
		r.broken = true
	case "output":
		if r.held[e.Package] == nil {
			r.held[e.Package] = map[string][]string{}
		}
		if strings.HasPrefix(e.Output, "=== ") {
			e.Output = "" // noise, but it still marks the test as started
		}
		r.held[e.Package][e.Test] = append(r.held[e.Package][e.Test], e.Output)
	case "pass", "fail", "skip":
		if e.Test == "" {
			r.endPackage(e)
		} else {
			r.endTest(e)
		}
	}
}

func (r *report) endTest(e event) {
	output := r.held[e.Package][e.Test]
	delete(r.held[e.Package], e.Test)
	switch e.Action {
	case "pass":
		r.passed++
	case "fail":
		r.failed++
		r.broken = true
		r.print(output...)
	case "skip":
		r.skipped++
		r.reasons[skipReason(output)]++
	}
}

// logged matches a line that a test logs. Its file and line differ among tests that skip for one reason.
var logged = regexp.MustCompile(`^\s*\S+\.go:\d+: (.+)`)

func skipReason(output []string) string {
	for _, line := range slices.Backward(output) {
		if match := logged.FindStringSubmatch(line); match != nil {
			return match[1]
		}
	}
	return "no reason was given"
}

func (r *report) endPackage(e event) {
	tests := r.held[e.Package]
	delete(r.held, e.Package)
	own := tests[""]
	delete(tests, "")
	switch {
	case e.Action == "fail":
		r.broken = true
		// A crash or a timeout leaves tests without a result, and its trace is in their output.
		for _, name := range slices.Sorted(maps.Keys(tests)) {
			r.print("--- UNFINISHED: ", name, "\n")
			r.print(tests[name]...)
		}
		r.print(own...)
	case e.Action == "pass" && len(own) > 0:
		r.print(own[len(own)-1])
	}
}

func (r *report) print(parts ...string) {
	_, _ = io.WriteString(r.out, strings.Join(parts, ""))
}
