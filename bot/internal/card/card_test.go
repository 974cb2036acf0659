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

func TestPicturesAreShownWholeInEvenRows(t *testing.T) {
	for n, want := range map[int][]int{1: {1}, 3: {3}, 4: {2, 2}, 5: {2, 3}, 7: {2, 2, 3}, 9: {3, 3, 3}} {
		var shown struct {
			Body struct{ Elements []json.RawMessage }
		}
		c := card.New(card.Info, "").Pictures(slices.Repeat([]string{"key"}, n)...)
		if err := json.Unmarshal([]byte(encode(t, c)), &shown); err != nil {
			t.Fatal(err)
		}
		var rows []int
		for _, row := range shown.Body.Elements {
			rows = append(rows, strings.Count(string(row), `"scale_type":"fit_horizontal"`))
		}
		if !slices.Equal(rows, want) {
			t.Errorf("%d pictures: got rows of %v, want %v", n, rows, want)
		}
	}
}

func TestMaskHidesContactsAndLeavesOtherNumbers(t *testing.T) {
	const others = "2027-01-15 10:30 P-12 38000.50 元"
	for text, want := range map[string]string{
		"邮箱wang@factory.cn。":  "邮箱wa***（邮箱）。",
		"13812345678":         "138****5678",
		"138 1234 5678":       "138****5678",
		"电话0769-88881234":     "电话076****1234",
		"+852 9123 4567":      "+85****4567",
		"6222020200112233445": "622****3445",
		others:                others,
	} {
		c := card.New(card.Info, "").Text(text)
		if got := c.Masked().Fallback(); got != want || c.Fallback() != text {
			t.Errorf("%q is masked as %q, want %q", text, got, want)
		}
	}
}

func TestMaskedTextIsNeverSentBackByAForm(t *testing.T) {
	const phone = "13812345678"
	c := card.New(card.Info, phone).Fields(card.Field{Label: "电话", Value: phone}).Buttons(card.Callback(phone, nil)).
		Form(card.Form{Submit: card.Callback("提交", nil), Inputs: []card.Input{
			{Name: "phone", Value: phone}, {Name: "name", Value: "星河"},
		}})
	got := encode(t, c.Masked())
	if strings.Contains(got, phone) || strings.Contains(got, `"name":"phone"`) || !strings.Contains(got, `"name":"name"`) {
		t.Errorf("want no number, and only the name as an input, in %s", got)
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
