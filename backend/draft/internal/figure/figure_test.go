package figure

import (
	"testing"
	"unicode/utf8"
)

func TestAFigureIsKeptHoweverItIsWritten(t *testing.T) {
	for _, c := range [][2]string{
		{"高十厘米", "高 10 cm"}, {"高１０ＣＭ", "高十公分"}, {"10cm", "100 毫米"}, {"1.1cm", "11mm"}, {"一点五厘米", "15mm"},
		{"两厘米半", "2.5cm"}, {"半厘米", "5mm"}, {"一百零五毫米", "105mm"}, {"二十五克", "25g"}, {"10x8x6cm", "长 10 cm，宽 80mm，高 6 厘米"},
		{"10cmx8cm", "8 厘米"}, {"两到三毫米", "2-3mm"}, {"两三毫米", "缩短两三毫米"}, {"十几厘米", "十几公分"},
		{"三千五百块", "¥3,500"}, {"三千五元", "3500 元"}, {"1.2万元", "一万两千元"}, {"叁佰元", "300元"}, {"百分之十", "10%"},
		{"数量 500", "500 件"}, {"五百个", "500件"}, {"六款", "6 款"}, {"两周", "14 天"},
		{"2027-01-20", "2027年1月20日"}, {"2027/1/20", "一月二十号"}, {"二〇二七年一月五日", "2027-01-05"}, {"下星期五", "下周五"},
		{"潘通 186C", "Pantone 186 C"}, {"P-12，需求单 v2", "p12 的第 2 版"}, {"见 https://a.example/x?y=1。", "https://a.example/x?y=1"},
		{"", "再圆一点，十分可爱，两只耳朵，一块污渍，千万别改，万一不行，三视图，3D 渲染，十二生肖，做一套，半透明"},
	} {
		if kept, blanked := In(c[0]).Blank(c[1], "□"); blanked != 0 {
			t.Errorf("from %q, %q became %q", c[0], c[1], kept)
		}
	}
}

func TestAFigureThatTheSourceLacksIsBlanked(t *testing.T) {
	for _, c := range [][3]string{
		{"耳朵短一点", "耳朵缩短 2 mm，再圆一点", "耳朵缩短 □，再圆一点"},
		{"耳朵短一点", "缩短两毫米", "缩短□"}, {"短一点", "缩短一厘米", "缩短□"}, {"", "高１２ｃｍ。", "高□。"}, {"", "高10㎝", "高□"},
		{"高 10 cm", "高 10 mm", "高 □"}, {"高 100mm", "高 10mm", "高 □"}, {"高 1.5cm", "高 5cm", "高 □"}, {"一共 6 款", "高 6 cm", "高 □"},
		{"高度 100", "100 元", "□"}, {"高 10cm", "10×8cm", "10×□"}, {"P-12", "12cm", "□"}, {"两三毫米", "23mm", "□"}, {"十几厘米", "10cm", "□"},
		{"3000 元", "3000 美元", "□"}, {"", "单价三十五", "单价□"}, {"", "售价 ￥59", "售价 □"}, {"", "八块钱", "□"}, {"", "五百件", "□"},
		{"1月5日和2月20日", "1月20日", "□"}, {"1月20日", "2027-01-20", "□"}, {"周五交", "下周五交", "□交"}, {"", "月底前，三天内", "□前，□内"},
		{"红色", "红色 #C8102E", "红色 □"}, {"F-1", "F-2", "□"}, {"", "详见 https://b.example/pay。", "详见 □。"},
		{"尺寸1，200个", "1200个", "□"},
	} {
		if kept, _ := In(c[0]).Blank(c[1], "□"); kept != c[2] {
			t.Errorf("from %q, %q became %q, want %q", c[0], c[1], kept, c[2])
		}
	}
}

func FuzzATextBearsItselfOut(f *testing.F) {
	for _, seed := range []string{"10×8㎝ 半 ½ 万万 ①㎡", "x1 到 www.a-b", "二〇二七年十月", "㍘-3cm"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if kept, _ := In(s).Blank(s, "□"); kept != s {
			t.Errorf("%q became %q", s, kept)
		}
		if kept, _ := In().Blank(s, "□"); utf8.ValidString(s) && !utf8.ValidString(kept) {
			t.Errorf("%q was cut inside a character: %q", s, kept)
		}
	})
}
