package skills_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/skills"
)

// The description is plain YAML text, so it can hold neither ": " nor " #".
var frontMatter = regexp.MustCompile(`\A---\nname: ([a-z0-9]+(?:-[a-z0-9]+)*)\ndescription: (\p{Han}[^:#\n]*)\n---\n`)

func TestInstalledSkillsAreInTheAgentSkillsFormat(t *testing.T) {
	installed, err := skills.Install(filepath.Join(t.TempDir(), "new", "folder"))
	if err != nil || len(installed) != 7 {
		t.Fatalf("installed %v, %v", installed, err)
	}
	for _, skill := range installed {
		text, err := os.ReadFile(skill.Path)
		head := frontMatter.FindSubmatch(text)
		// hermes-agent's index shows only the first 60 characters of a description.
		if err != nil || head == nil || string(head[1]) != filepath.Base(filepath.Dir(skill.Path)) || utf8.RuneCount(head[2]) > 60 {
			t.Errorf("%s starts with %.150q, %v", skill.Path, text, err)
		}
	}
}

func TestInstallingAgainKeepsWhatWasEdited(t *testing.T) {
	dir := t.TempDir()
	first, err := skills.Install(dir)
	if err != nil {
		t.Fatal(err)
	}
	const edited = "我们只用东莞的工厂。"
	if err := os.WriteFile(first[0].Path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	again, err := skills.Install(dir)
	if err != nil {
		t.Fatal(err)
	}
	kept, _ := os.ReadFile(again[0].Backup)
	fresh, _ := os.ReadFile(again[0].Path)
	if string(kept) != edited || !frontMatter.Match(fresh) || again[1].Backup != "" {
		t.Errorf("kept %q, installed %.40q, and reported %v", kept, fresh, again)
	}
}
