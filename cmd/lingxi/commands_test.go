package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestACommandThatCannotRunSaysWhy(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("user", "add", "主理人")
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"sevre", "lingxi serve", 2},
		{"user", "lingxi user list", 2},
		{"user remove 采购", "lingxi user set", 2},
		{"user add", "lingxi user add NAME", 2},
		{"user add 采购 --rol buyer", "-rol", 2},
		{"user add 采购 --role boss", "buyer", 1},
		{"token create 采购", "采购", 1},
		{"intent --now tomorrow", "RFC3339", 2},
	} {
		out, complaints, status := m.try("", strings.Fields(c.args)...)
		if out != "" || status != c.status || !strings.Contains(complaints, c.want) {
			t.Errorf("lingxi %s: printed %q and %q with status %d, want %q with status %d", c.args, out, complaints, status, c.want, c.status)
		}
	}
}

func TestWhereThereIsNoStudioCommandsSaySoAndCreateNone(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	for args, want := range map[string]int{
		"backup studio.zip": 1, "key rotate --end-old": 1, "signin 采购": 1, "user set 采购 --active=false": 1,
		"token create 采购": 1, "token revoke T-1": 1, "user list": 0, "token list": 0,
	} {
		_, complaints, status := m.try("", strings.Fields(args)...)
		if status != want || !strings.Contains(complaints, "there is no studio in") {
			t.Errorf("lingxi %s: printed %q with status %d", args, complaints, status)
		}
	}
	expect(t, m.run("doctor"), "note  database: there is no studio in")
	expect(t, m.run("version"), "lingxi ", fmt.Sprint("data format ", storage.Format()))
	if left, _ := os.ReadDir(m.dir); len(left) > 0 {
		t.Errorf("they left %v", left)
	}
}

func TestHelpAndCompletionKnowTheCommandsAndTheirFlags(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	expect(t, m.run(), "lingxi serve", "lingxi token revoke ID")
	expect(t, m.run("help"), "lingxi serve")
	expect(t, m.run("token", "create", "--help"), "lingxi token create NAME", "how long it lasts")
	expect(t, m.run("completion", "bash"), "complete ")
	expect(t, m.run("__complete", "restore", "--re"), "--replace")
}

func TestIntentAnswersEachLineInTheStudiosZone(t *testing.T) {
	t.Parallel()
	input := "\uFEFF提交最终审批\r\n\n让东莞一厂给 P-3 打样，明天交"
	out, complaints, _ := newMachine(t).try(input, "intent", "--now", "2027-01-04T20:00:00Z")
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	if len(lines) != 3 {
		t.Fatalf("got %q and %q, want three lines", out, complaints)
	}
	expect(t, lines[0], `"intent":"submit`)
	expect(t, lines[1], `"intent":"none"`)
	expect(t, lines[2], "P-3", "2027-01-06")
}
