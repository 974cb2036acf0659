package card_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

func encode(t *testing.T, c *card.Card) string {
	t.Helper()
	data, err := json.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestUsersTextIsOnlyEverPlainText(t *testing.T) {
	const typed = `<at id=all></at> [点我](https://example.com) **粗** "引号"`
	c := card.New(card.Info, typed).Text(typed).Note(typed).Fields(card.Field{Label: typed, Value: typed}).
		Buttons(card.Callback(typed, nil))
	quoted, _ := json.Marshal(typed)
	if got := strings.Count(encode(t, c), `{"content":`+string(quoted)+`,"tag":"plain_text"`); got != 6 {
		t.Errorf("%d of the 6 texts are unchanged plain_text in %s", got, encode(t, c))
	}
}

func TestEveryCardCanBeUpdated(t *testing.T) {
	if got := encode(t, card.New(card.Muted, "")); !strings.Contains(got, `"update_multi":true`) {
		t.Errorf("no update_multi in %s", got)
	}
}

func TestEmptyPartsAreLeftOut(t *testing.T) {
	c := card.New(card.Info, "标题").Text(" ").Note("").Fields(card.Field{Label: "尺寸"}).Pictures("").
		Buttons(card.Link("打开", ""), card.Button{})
	if got := encode(t, c); !strings.Contains(got, `"elements":[]`) {
		t.Errorf("the body is not empty: %s", got)
	}
}

func TestGridSuitsTheNumberOfPictures(t *testing.T) {
	for n, want := range map[int]string{1: `"tag":"img"`, 2: "double", 3: "triple", 4: "bisect", 5: "trisect", 10: `"tag":"img"`} {
		got := encode(t, card.New(card.Info, "").Pictures(slices.Repeat([]string{"key"}, n)...))
		if !strings.Contains(got, want) || strings.Count(got, `"img_key"`) != n {
			t.Errorf("%d pictures: want all of them and %s in %s", n, want, got)
		}
	}
}

func TestLongTextIsCutBeforeAnythingIsDropped(t *testing.T) {
	c := card.New(card.Info, "")
	for range 5 {
		c.Text(strings.Repeat("长", 20_000))
	}
	got := encode(t, c.Note("结尾"))
	if strings.Count(got, `长…","tag"`) != 5 || !strings.Contains(got, "结尾") || len(got) > 30_000 {
		t.Errorf("want five shortened texts and the note, got %d bytes", len(got))
	}
}

func TestFallbackKeepsLinksWholeHoweverLongTheText(t *testing.T) {
	c := card.New(card.Success, "已立项").Fields(card.Field{Label: "编号", Value: "P-12"}).
		Buttons(card.Callback("撤销", nil), card.Link("打开", "https://example.com/p/12"))
	if got, want := c.Fallback(), "已立项\n编号：P-12\n打开：https://example.com/p/12"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := c.Text(strings.Repeat("长", 5000)).Fallback(); !strings.HasSuffix(got, "…\n打开：https://example.com/p/12") {
		t.Errorf("got %q", got)
	}
}
