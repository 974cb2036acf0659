package intent

import "slices"

// Reply is a message that only answers Hermes.
type Reply int

// The replies. Unclear is any message that says more.
const (
	Unclear Reply = iota
	Yes
	// No also drops whatever is open.
	No
	// Undo takes back what the last message did.
	Undo
	// Pleasantry asks for nothing and agrees to nothing.
	Pleasantry
)

const filler = `(?:[ ,.。;!~…]|啊|呀|哦|噢|哈|啦|吧|呢|嘞|哒|的|了|那|就|先|还是|谢谢|谢啦|请|帮我|麻烦)*`

func only(words string) Pattern {
	return MustPattern(`^` + filler + `(?:(?:` + words + `)` + filler + `)+$`)
}

var replies = []struct {
	reply   Reply
	pattern Pattern
}{
	{Pleasantry, only(`你好|您好|在吗|在不在|早|早上好|哈喽|嗨|hi|hello|谢|多谢|感谢|辛苦|收到|稍等|等一?下|等等|我想想|不知道|随便|哈`)},
	{Pleasantry, MustPattern(`^_(?:[好嗯哦]的?[ ,]*)?(?:我|咱)?(?:们)?(?:先|要|得|现在|正?在)*(?:去)?(?:吃个?[午晚]?饭|开个?会|下班|出去|出门|睡|忙|接个?电话|开车|走|撤了|
		(?:回头|待会儿?|等会儿?|一会儿?|晚点|稍后|明天)再?(?:说|告诉你|给你|弄|回你?|聊)|(?:问|想|看|查|确认)(?:一?下|问|想|看|查)再?[说答]?)
		[了啦哈啊呀去先一下会儿觉吧]{0,3}[ ,.。!~]*$`)},
	{No, only(`不|不是|不对|不行|不要|不用|不可以|别|否|暂不|算|取消|当我没说|不弄|不做|不搞|no|nope|never mind`)},
	{Undo, MustPattern(`^` + filler + `(?:(?:不对|[说搞弄点发记]?错|手滑|刚才|刚刚|上一[步条个]|那[条个步]|操作|把|快|赶紧)` + filler + `)*` +
		`(?:(?:撤[销消回])+|撤|回退|恢复原样|改回[去来]|(?:刚才|刚刚|上一[步条个])[^ ,]{0,3}(?:不算|取消|作废)|取消(?:刚才|刚刚|上一[步条个]))` +
		`(?:一下|掉|刚才|刚刚|上一[步条个]|那[条个步]|操作|[说搞弄点发记]错|` + filler + `)*$`)},
	{Yes, only(`是|对|好|行|可以|确认|确定|同意|要|嗯|没错|没问题|照办|ok|okay|yes|y|yep|sure`)},
}

// Reply reads 好的, 算了 or 撤销.
func (p Phrase) Reply() Reply {
	for _, r := range replies {
		if p.Has(r.pattern) {
			return r.reply
		}
	}
	clauses := p.Clauses()
	undoes := slices.ContainsFunc(clauses, func(c Phrase) bool { return c.Has(takesBack) })
	if undoes && !slices.ContainsFunc(clauses, func(c Phrase) bool { return !c.Has(takesBack) && !c.Has(aside) }) {
		return Undo
	}
	return Unclear
}

var (
	takesBack = only(`撤销|撤回来|撤回撤回`)
	// aside matches the few words that may stand beside 撤销 and name nothing else to take back: 手快了.
	aside = MustPattern(`^_(?:等[一等下哈]+|哎呀|糟|(?:哎呀)?[^ ,;]{1,2}[错快滑早岔]|还[要得]再?[改看想]+|不好意思|抱歉|不对|当我没说)` + filler + `$`)
)
