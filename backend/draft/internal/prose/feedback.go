package prose

import (
	"regexp"
	"strings"
)

// Complaint is one thing to change in a sample.
type Complaint struct {
	Part, Text string
	Blocking   bool
}

var (
	// A list's numbering, a new line and a word such as 另外 always start a new complaint.
	turn = regexp.MustCompile(`(?m)(?:^|[ ，。；：,;:])(?:\d{1,2}[、)）]|\d{1,2}[.．] ?([^\d])|[（(]\d{1,2}[)）]|第[一二三四五六七八九十][，、：,:]|[-•] |对了)` +
		`|[①-⑳]|另外|再就是|其次|还有就是|还有一[个点](?:问题)?`)
	// People who type fast use a space for a comma.
	pause  = regexp.MustCompile(`(\p{Han})[ \x{3000}]+(\p{Han})`)
	aspect = regexp.MustCompile(`^(?:整体的?)?(?:颜色|配色|色差|涂装|喷漆|漆面|表面|尺寸|高度|比例|重量|重心|手感|材质|气味|味道|合模线|分模线|接缝|印刷)`)
	fault  = anyOf(`太 偏 过[大小高低长短厚薄深浅] 有点 有些 不[够对稳平匀齐正牢亮像行一好太] 没[有对上涂喷]?[^问毛] 歪 晃 松 裂 断 掉 漏 溢 缺 脏 糊 错 倒 翘 刮
		色差 毛边 毛刺 披锋 缩水 气泡 划痕 瑕疵 缝隙 明显 粗糙 变形 [大小高低长短厚薄深浅]了 改 调 加[大厚深宽长重高固] 缩[短小] 换 去掉 再.{1,3}[点些] 要`)
	praise = anyOf(`不错 [挺很蛮]好 好看 好多了 没问题 没毛病 满意 可以了 还行 还可以 都行 挺可爱 很可爱 到位 OK 不用[改动] 不要[改动] 别[改动] 保持 已经?改好了? 基本对了 是对的`)
	denied = regexp.MustCompile(`[不没]够?太?是?(?:好看|满意|到位|很好|[Oo][Kk])`)
	chat   = regexp.MustCompile(`收到|到了$|看了|看过|辛苦|谢谢|麻烦了|[几些两三个]个?(?:小?问题|地方|意见)|如下|^(?:你好|大家好|好的|总体|整体|总的来说|其他|别的|就这些|先这样)$`)
	// A part after one of these words is only compared with, or touched by, the part that is meant.
	relation = regexp.MustCompile(`(?:[跟和与比像离到住在从往向]|参考|对齐|靠近|贴着|挨着)$`)
	opening  = regexp.MustCompile(`(?:还有|然后|而且|建议|最好)?(?:那个|这个|把)?$`)
	optional = anyOf(`建议 最好 尽量 可以的话 方便的话 如果可以 有空 不改也 不急 无所谓 不强求
		小问题 问题不大 可改可不改 能改就改 不是必须 不一定 也能接受 会?更好`)
	// A sentence that says what to do, or how much it matters, belongs to the one before.
	followsUp    = regexp.MustCompile(`^(?:[这那它再改要请让得能不也]|应该|需要|希望|麻烦|建议|最好|尽量|可以|必须|一定|务必|问题|缩|加|换|去掉|调|参考|照|按)`)
	announcement = regexp.MustCompile(`(?:需?要|得)(?:改|修改|调整?)(?:一下)?$`)
	required     = regexp.MustCompile(`(?:^|[^不是])(?:必须|一定|务必|必改)`)
)

// Complaints splits rambling feedback into separate complaints, and leaves out praise and small talk.
// What it cannot place it keeps, as a complaint that blocks.
func Complaints(s string) []Complaint {
	var groups []group
	for line := range strings.Lines(pause.ReplaceAllString(turn.ReplaceAllString(s, "\n$1"), "$1，$2")) {
		groups = append(groups, group{})
		sentenceStart := true
		for _, written := range piece.FindAllString(line, -1) {
			for _, clause := range splitRunOn(strings.Trim(written, punctuation)) {
				current := &groups[len(groups)-1]
				about, said := partIn(clause), plain(clause)
				switch {
				case about != "" && (about != current.part || sentenceStart):
					groups = append(groups, group{part: about})
				case about == "" && current.complains() && (changesTopic(clause) || sentenceStart && !followsUp.MatchString(said)):
					groups = append(groups, group{})
				case about == "" && !current.complains() && (sentenceStart || aspect.MatchString(said) && current.praised):
					groups = append(groups, group{})
				}
				groups[len(groups)-1].add(said)
				sentenceStart = false
			}
			sentenceStart = strings.ContainsAny(written, "。！？；;!?")
		}
	}
	var complaints []Complaint
	for _, g := range groups {
		if g.complains() {
			complaints = append(complaints, g.complaint())
		}
	}
	return complaints
}

func changesTopic(clause string) bool {
	return aspect.MatchString(plain(clause)) || strings.HasPrefix(clause, "还有")
}

// group is the clauses about one thing.
type group struct {
	part    string
	clauses []string
	praised bool
}

func (g *group) add(clause string) {
	rest := praise.ReplaceAllString(clause, "")
	switch {
	case clause == "" || clause == g.part:
	case rest != clause && !fault.MatchString(rest) && !denied.MatchString(clause):
		g.praised = true
	case chat.MatchString(clause) && smallTalk(clause):
	default:
		g.clauses = append(g.clauses, clause)
	}
}

// smallTalk allows for 有几个地方要改, which announces complaints and is none.
func smallTalk(clause string) bool {
	return !namesPart(clause) && !fault.MatchString(announcement.ReplaceAllString(clause, ""))
}

func (g *group) complains() bool { return len(g.clauses) > 0 }

func (g *group) complaint() Complaint {
	said := strings.Join(g.clauses, "，")
	if !strings.Contains(said, g.part) {
		said = g.part + said
	}
	return Complaint{Part: g.part, Text: said, Blocking: required.MatchString(said) || !optional.MatchString(said)}
}

// partIn returns the part that a clause is about, if it names one.
func partIn(clause string) string {
	for _, at := range partsIn(clause) {
		if !relation.MatchString(clause[:at[0]]) {
			return clause[at[0]:at[1]]
		}
	}
	return ""
}

// splitRunOn splits dictated speech, which has no commas, wherever a finished complaint is followed by another part's.
func splitRunOn(clause string) []string {
	for _, at := range partsIn(clause) {
		cut := opening.FindStringIndex(clause[:at[0]])[0]
		before, after := strings.TrimSpace(clause[:cut]), clause[at[1]:]
		topic := namesPart(before) || aspect.MatchString(plain(before))
		if topic && !relation.MatchString(before) && judges(before) && judges(after) {
			return append([]string{before}, splitRunOn(clause[cut:])...)
		}
	}
	return []string{clause}
}

func judges(s string) bool { return fault.MatchString(s) || praise.MatchString(s) }
