package prose

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRamblingIsSplitIntoComplaints(t *testing.T) {
	for said, want := range map[string][]Complaint{
		"样品收到了，整体还不错。嗯那个左耳太尖了，改圆一点，缩短2.5mm。然后底座有点晃，这个必须改。对了，尾巴的颜色最好再深一点，不改也行": {
			{"左耳", "左耳太尖了，改圆一点，缩短2.5mm", true}, {"底座", "底座有点晃，这个必须改", true}, {"尾巴", "尾巴的颜色最好再深一点，不改也行", false},
		},
		"耳朵太尖了底座有点晃建议眼睛再大一点":                     {{"耳朵", "耳朵太尖了", true}, {"底座", "底座有点晃", true}, {"眼睛", "建议眼睛再大一点", false}},
		"有几个地方要改：\n1. 合模线太明显\n2、logo 印歪了\n③重心不稳": {{"", "合模线太明显", true}, {"logo", "logo 印歪了", true}, {"", "重心不稳", true}},
		"耳朵太尖，要跟尾巴一样圆，颜色也偏暗":                     {{"耳朵", "耳朵太尖，要跟尾巴一样圆", true}, {"", "颜色也偏暗", true}},
		"眼睛不错，就是有点小。嘴巴不用改。帽子不好看":                 {{"眼睛", "眼睛有点小", true}, {"帽子", "帽子不好看", true}},
		"头和身体的接缝太大":                              {{"头", "头和身体的接缝太大", true}},
		"颜色基本对了 包装盒压坏了。换厚纸。石头纹理再细些会更好":           {{"包装盒", "包装盒压坏了，换厚纸", true}, {"", "石头纹理再细些会更好", false}},
		"摸起来黏糊糊的":      {{"", "摸起来黏糊糊的", true}},
		"收到了，挺好的，辛苦了！": nil,
	} {
		if diff := cmp.Diff(want, Complaints(said)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", said, diff)
		}
	}
}

func TestNotesAreSortedIntoABrief(t *testing.T) {
	type fields = map[string]string
	for said, want := range map[string]fields{
		"高十厘米左右，含底座，PVC注塑，不要树脂，眼神不能改，哑光，首批500个，坐姿": {
			"size": "高十厘米左右（含底座）", "material": "PVC，注塑", "must_keep": "眼神不能改", "finish": "哑光", "quantity": "首批500个", "": "不要树脂，坐姿",
		},
		"做成１２ＣＭ高的搪胶，壁厚2mm，彩盒 8x8x12cm，耳朵短 3mm": {
			"size": "１２ＣＭ高", "material": "搪胶", "tolerances": "壁厚2mm", "packaging": "彩盒 8x8x12cm", "": "耳朵短 3mm",
		},
		"10×8×6cm，用树脂。还是改成合金吧，2027年2月1日交": {"size": "10×8×6cm", "material": "合金", "due": "2027-02-01", "": ""},
		"尺寸：10cm，身体用搪胶":                   {"size": "10cm", "material": "身体用搪胶", "": ""},
		"不要10cm，不要树脂和合金":                  {"": "不要10cm，不要树脂和合金"},
	} {
		got, rest := Spec(said)
		got[""] = rest
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", said, diff)
		}
	}
}

func TestAnIdeaGetsATitleAndTags(t *testing.T) {
	for said, want := range map[string][2]string{
		"帮我记一下，今天逛街看到一个醒狮造型的冰箱贴特别好看，国潮风，锌合金的，不要红色": {"醒狮造型的冰箱贴", "醒狮 冰箱贴 国潮 锌合金"},
		"https://a.example/abs 会点头的水豚夜灯 #桌搭[话题]#":  {"会点头的水豚夜灯", "桌搭 水豚 夜灯"},
		"https://a.example/1": {"", ""},
	} {
		if got := [2]string{Title(said), strings.Join(Tags(said), " ")}; got != want {
			t.Errorf("%s gave %q, want %q", said, got, want)
		}
	}
}

func TestMoneyAndNamesAreWithheld(t *testing.T) {
	kept, withheld := Withhold("耳朵太尖，他们收了3,000元，有2块污渍，二次元风。深圳 二厂做得好，这可要八百块，底座晃", "深圳二厂")
	if want := "耳朵太尖，有2块污渍，二次元风。底座晃"; kept != want || withheld != 3 {
		t.Errorf("got %q and %d, want %q and 3", kept, withheld, want)
	}
}

func FuzzNoTextBreaksATemplate(f *testing.F) {
	f.Add("1.①高10㎝x左右，耳朵太尖底座晃 #a https://b")
	f.Fuzz(func(t *testing.T, s string) {
		Spec(s)
		Title(s)
		for _, complaint := range Complaints(s) {
			if complaint.Text == "" {
				t.Errorf("%q gave an empty complaint", s)
			}
		}
	})
}
