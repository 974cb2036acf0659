package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnAgentIsSetUpAndCutOffFromTheCommandLine(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("user", "add", "设计师", "--role", "designer")
	token := m.run("token", "create", "设计师", "--agent", "hermes", "--tools", "capture", "--days", "30")
	expect(t, m.run("token", "list"), "T-1", "capture", "never", "设计师 hermes")
	m.run("skills", "install", "skills")
	_, err := os.Stat(filepath.Join(m.dir, "skills", "lingxi-capture", "SKILL.md"))
	must(t, err)

	_, complaints, _ := m.try("", "mcp")
	expect(t, complaints, "LINGXI_TOKEN")
	desktop := newMachine(t, "LINGXI_TOKEN="+token, "LINGXI_PUBLIC_URL="+m.start("serve").url)
	capture := func() string {
		const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"create_inspiration","arguments":{"title":"醒狮"}}}`
		out, complaints, _ := desktop.try(call+"\n", "mcp")
		return out + complaints
	}
	expect(t, capture(), `"status":"done"`, "I-1")
	m.run("token", "revoke", "T-1")
	expect(t, capture(), "已吊销")
}
