package intent

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"time"
)

// fillings holds what each placeholder of an example may be said as. A revision and an inspiration are mostly named
// by their own words, which [Read] does not mask.
var fillings = map[string][]string{
	"{项目}": {"P-1"},
	"{款}":  {"戊己"},
	"{工厂}": {"甲乙", "甲乙", "甲乙", "甲乙厂", "甲乙那边"},
	"{人}":  {"丙丁"},
	"{图}":  {"第二张", "第二张", "图3", "C-4", "2号", "2", "最后那张"},
	"{日期}": {"下周三", "下周三", "下周三", "15号"},
	"{金额}": {"800"},
	"{单号}": {"SF1234567890", "顺丰 SF1234567890"},
	"{电话}": {"13800000000"},
	"{链接}": {"http://127.0.0.1/note"},
	"{意见}": strings.Fields(`F-1 F-1 F-1 F-1 F-1 F-1 第二条 尾巴 尾巴那条 鼻子 眼睛那个 手臂那条 帽子 接缝的问题 颜色那条 翅膀 嘴巴那条
		披风 刘海那条 底托 爪子的问题 头饰那条 袖口 围巾那个 logo那条 背面那条 眉毛`),
	"{灵感}": strings.Fields(`I-1 I-1 I-1 云朵台灯 柿子那条 青蛙伞 竹编那个 饺子夜灯 铜钱草那条 海豹杯垫 瓦当那个 粽子香包 宇航员那条
		仙人掌笔筒 糖葫芦那个 企鹅 屋脊兽那条`),
}

var (
	placeholder  = regexp.MustCompile(`\{\p{Han}+\}`)
	leadingName  = regexp.MustCompile(`^[给把]?\{项目\}(?:那个|那边|的)?[ ，,]*`)
	exampleNames = []Name{
		{Kind: Factory, Code: "甲乙", Text: "甲乙"}, {Kind: Person, Code: "U-1", Text: "丙丁"}, {Kind: Project, Code: "P-1", Text: "戊己", Figure: true},
	}
	exampleDay = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)
)

// wordings returns an example line twice, filled in differently. The second time, a project that it opens with may be
// left to the conversation, or one that it lacks may be put in front.
func wordings(line string, random *rand.Rand) (phrases []Phrase) {
	other := line
	switch shorter := leadingName.ReplaceAllString(line, ""); {
	case shorter != line && len([]rune(shorter)) > 2 && random.IntN(2) == 0:
		other = shorter
	case strings.HasPrefix(line, "{意见}") || strings.HasPrefix(line, "{图}"):
		other = "{项目}" + line
	}
	for _, wording := range []string{line, other} {
		filled := placeholder.ReplaceAllStringFunc(wording, func(name string) string {
			if choices := fillings[name]; len(choices) > 0 {
				return choices[random.IntN(len(choices))]
			}
			return name
		})
		phrases = append(phrases, Read(strings.ReplaceAll(filled, `\n`, "\n"), exampleNames, exampleDay))
	}
	return phrases
}
