package feishu

import (
	"encoding/json"
	"slices"
	"testing"
	"unicode/utf8"
)

func FuzzContentKeepsItsMentionsInPlace(f *testing.F) {
	for _, seed := range []string{
		"", "null", `{"text":`, `{"text":"@_user_1 看 @_user_10@_all\n\n"}`, `{"text":"[@_user_1](https://example.com/a_(b)) @_user_1"}`,
		"{\"text\":\"\xff@_user_1\"}", `{"image_key":"a","file_key":"f","file_name":"杯.stl"}`, `{"content":[7,null,[null]]}`,
		`{"zh_cn":{"title":"灵感","content":[[{"tag":"at","user_id":"@_user_1"},{"tag":"md","text":"@_user_1"}]]}}`,
		`{"content":[{"tag":"img","image_key":"a"},{"tag":"img","image_key":"a"},{"tag":"img"},{"tag":"a"}],"files":[{"file_key":"f"}]}`,
	} {
		f.Add(seed)
	}
	people := map[string]Mention{"@_user_1": {OpenID: "ou_hermes", Name: "Hermes"}}
	f.Fuzz(func(t *testing.T, content string) {
		for _, kind := range []Kind{KindText, KindPost, KindImage, KindFile, KindAudio, KindCard} {
			m := Message{Kind: kind}
			m.readContent(content, people)
			// The inbox stores a message as JSON, which would move the mentions in a text that is not UTF-8.
			if !utf8.ValidString(m.Text) || !json.Valid([]byte(content)) && m.Text != "" {
				t.Errorf("%s: read the text %q", kind, m.Text)
			}
			end := 0
			for _, at := range m.Mentions {
				if at.Start < end || at.End > len(m.Text) || m.Text[at.Start:at.End] != "@Hermes" {
					t.Fatalf("%s: %+v is misplaced in %q", kind, at, m.Text)
				}
				end = at.End
			}
			for _, list := range [][]string{m.Images, m.Links} {
				if slices.Contains(list, "") || len(slices.Compact(slices.Sorted(slices.Values(list)))) != len(list) {
					t.Errorf("%s: %q has a blank or a repeat", kind, list)
				}
			}
		}
	})
}
