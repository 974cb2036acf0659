package intent_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"", "\xff", "「", "立项：", "立项，叫", "p1让东莞厂打3个样，下周三，¥1,200.5", "把甲的工作交给乙", "记个灵感：http://a.b",
		"样品通过 提交审批", "九九九万万万张", "驳回，退回建模，因为“太贵”",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := intent.Parse(text, now)
		if got.Intent != intent.None && (got.Command != "" || got.Maybe != nil) {
			t.Errorf("both sure and unsure: %+v", got)
		}
		if !strings.ContainsAny(text, "「」｢｣﹁﹂") {
			if quoted := intent.Parse("「"+text+"」", now); quoted.Intent.Writes() || quoted.Command != "" {
				t.Errorf("a quotation wrote: %+v", quoted)
			}
		}
		intent.ParseDate(text, now)
		intent.ParseStage(text)
		intent.ParseNumber(text)
		intent.ParseProject(text)
		intent.ParseFactory(text)
		intent.ParseReply(text)
	})
}

func TestALongQuotationNeverWrites(t *testing.T) {
	text := "「" + strings.Repeat("很长的话，", 500) + "请提交审批」"
	if got := intent.Parse(text, now); got.Intent != intent.None || got.Maybe != nil {
		t.Errorf("got %s %v", got.Intent, got.Maybe)
	}
}

func BenchmarkParse(b *testing.B) {
	b.Run("typical", func(b *testing.B) {
		for b.Loop() {
			intent.Parse("P-12 让东莞厂打个白模，报价800，下周三前交", now)
		}
	})
	for name, unit := range map[string]string{
		"prose": "今天去看了展会，人很多。", "unbroken": "把这个给那个", "clauses": "好，", "digits": "1 ", "quotes": "「",
	} {
		for _, length := range []int{2_000, 20_000} {
			text := string([]rune(strings.Repeat(unit, length))[:length-4]) + "提交审批"
			b.Run(fmt.Sprint(name, "/", length), func(b *testing.B) {
				for b.Loop() {
					intent.Parse(text, now)
				}
			})
		}
	}
}
