package prose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/figure"
)

// A clause goes to the first field whose pattern it matches. The names are those of a brief's fields.
var specFields = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{"must_keep", anyOf(`不[能可要许准][改动变] 别[改动] 保留 保持`)},
	{"tolerances", anyOf(`壁厚 公差 缩水 误差`)},
	{"packaging", anyOf(`包装 彩盒 盒子 内托 外盒`)},
	{"stamp", anyOf(`底标 版权标`)},
	{"variants", anyOf(`隐藏款 常规款 [\d二两三四五六七八九十]+\s?款`)},
	{"quantity", anyOf(`数量 首批 [\d百千万]\s?[件套] [\d百千万]{3,}\s?[个只] [百千万][个只]`)},
	{"filling", anyOf(`填充 充棉 pp棉`)},
	{"embroidery", anyOf(`绣花 刺绣 电绣`)},
	{"die_line", anyOf(`刀模 出血`)},
	{"backing", anyOf(`背[面后].{0,3}(?:磁|别针|胶) 软磁 背胶 蝴蝶扣`)},
	{"parts", anyOf(`拆件 分件 可拆 可动 关节 磁[铁吸] 配件`)},
	{"finish", anyOf(`哑光 亮光 亮面 磨砂 透明 电镀 植绒 移印 珠光 烫金 做旧`)},
	{"colors", anyOf(`潘通 pantone 色号 配色 颜色 主色 [红橙黄绿青蓝紫粉黑白灰金银棕]色`)},
}

var (
	correction = regexp.MustCompile(`改成|改为|改用|换成|还是`)
	sizeLead   = regexp.MustCompile(`(?:[总全]?[高长宽厚]度?|直径)[ ：:]*(?:做到?|是|为|在|改成|改为)?(?:约|大概|大约|不超过|至少)? ?$|(?:约|大概|大约|不超过|至少) ?$`)
	sizeTail   = regexp.MustCompile(`^ ?(?:左右|以内|以上|上下)?(?:[高长宽厚](?:$|的))?`)
	base       = regexp.MustCompile(`不?(?:包?含|带|连|算)底座`)
	sideGap    = regexp.MustCompile(`^ ?[xX×*~～\-到至] ?$`)
	fullDate   = regexp.MustCompile(`\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}[日号]?`)
	deadline   = regexp.MustCompile(`前?交[期付稿]?|截止|完成|做完|建好`)
	padding    = regexp.MustCompile(`材[质料]|工艺|尺寸|大小|改成|改为|改用|换成|还是|[就用做成是的和加要、+/ ：:（）()]`)
)

// Spec sorts a text's clauses into the fields of a brief, by their names. It returns what is left over too.
func Spec(s string) (fields map[string]string, rest string) {
	found := map[string][]string{}
	for _, clause := range clauses(s) {
		clause = plain(clause)
		if clause != "" {
			sortClause(clause, found)
		}
	}
	fields = map[string]string{}
	for name, values := range found {
		fields[name] = strings.Join(unique(values), "，")
	}
	withBase := base.FindString(s)
	if withBase != "" && fields["size"] != "" {
		fields["size"] += "（" + withBase + "）"
	}
	rest = fields[""]
	delete(fields, "")
	return fields, rest
}

// SizeAndMaterial returns the figures and the names of materials that a text asks for, and no other word of it.
func SizeAndMaterial(s string) (size, material string) {
	fields, _ := Spec(s)
	// A part's material comes with its whole clause.
	names := slices.DeleteFunc(strings.Split(fields["material"], "，"), func(said string) bool {
		return materials.FindString(said) != said
	})
	return fields["size"], strings.Join(names, "，")
}

func sortClause(clause string, found map[string][]string) {
	name := ""
	for _, field := range specFields {
		if field.pattern.MatchString(clause) {
			name = field.name
			break
		}
	}
	left := base.ReplaceAllString(clause, "")
	take := func(field string, values ...string) {
		if len(values) > 0 && correction.MatchString(clause) {
			found[field] = nil
		}
		for _, value := range values {
			found[field] = append(found[field], value)
			left = strings.Replace(left, value, "", 1)
		}
	}
	// The size of a box or of an ear is not the product's, and a part's material keeps the part's name.
	switch {
	case name == "packaging" || name == "tolerances":
	case !namesPart(left):
		take("size", sizes(clause)...)
		take("material", wanted(materials, clause)...)
	case len(wanted(materials, clause)) > 0:
		found["material"] = append(found["material"], clause)
		left = ""
	}
	if day, ok := chinese.ParseDate(fullDate.FindString(clause)); ok && deadline.MatchString(clause) {
		found["due"] = []string{day}
		left = deadline.ReplaceAllString(fullDate.ReplaceAllString(left, ""), "")
	}
	if padding.ReplaceAllString(left, "") != "" {
		found[name] = append(found[name], clause)
	}
}

// sizes returns the phrases such as 高约 10 cm or 10×8×6 cm that a clause asks for.
func sizes(clause string) []string {
	var phrases []string
	lengths := figuresOf(clause, figure.Length)
	for i, done := 0, 0; i < len(lengths); i++ {
		lead := clause[done:lengths[i].Start]
		start := lengths[i].Start - len(sizeLead.FindString(lead))
		for i+1 < len(lengths) && sideGap.MatchString(clause[lengths[i].End:lengths[i+1].Start]) {
			i++
		}
		done = lengths[i].End
		if i+1 == len(lengths) || strings.HasPrefix(clause[done:], "左右") {
			done += len(strings.TrimSuffix(sizeTail.FindString(clause[done:]), "的"))
		}
		if !refusal.MatchString(lead) {
			phrases = append(phrases, strings.TrimSpace(clause[start:done]))
		}
	}
	return phrases
}
