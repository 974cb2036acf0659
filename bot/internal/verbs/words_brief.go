package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// briefField says how one field of a brief is spoken of. Its value is what follows its label, or else the whole
// clause that has its content.
type briefField struct {
	name           string
	label, content string
	// grows marks a list, which new words add to unless they say that they replace it.
	grows bool
}

const materialWords = `pvc|abs|tp[ru]e?|pu\b|pp\b|[宝波]丽石?|[树硅搪软滴][脂胶]|毛绒|(?:水晶)?超柔|马口铁|[锌铝]?合金|金属|黄铜|不锈钢|亚克力|陶瓷|玻璃|实木|木[质头]|皮革|珐琅|注塑|
	压铸|翻模`

var materials = pattern(`(?:` + materialWords + `)(?:_[+加和/、]?_(?:` + materialWords + `))*`)

var deniedMaterial = pattern(`(?:不[用要是做]|别用|从)_(?:` + materialWords + `)`)

// briefFields is tried in order, so that the size of a box goes to its packaging.
var briefFields = []briefField{
	{name: "internal_notes", label: `内部备注`, content: `别让工厂|不要?告诉工厂|别告诉工厂`, grows: true},
	{name: "must_keep", label: `不可改动点?`, content: `不[能可要许准]以?[改动变]|别[改动]|必须保留|一定要保留|保持原`, grows: true},
	{name: "packaging", label: `包装(?:方式)?`, content: `彩盒|吸塑|内托|外盒|礼盒|盒装|袋装|开窗|opp|背卡|天地盖`},
	{name: "tolerances", content: `壁厚|公差|缩水率|误差|拔模`, grows: true},
	{name: "stamp", label: `底标`, content: `版权标|底部[刻印打加]`},
	{name: "licensor", label: `监修(?:方|单位)`},
	{name: "licence", label: `版权方?|授权方?|监修|ip方`, content: `监修|原创`},
	{name: "age_grade", label: `(?:适用)?年龄段?(?:标识)?`, content: `{数}_(?:岁|\+)`},
	{name: "target_cost", label: `(?:目标|单个)?(?:成本|预算)|目标价`},
	{name: "variants", label: `款式`, content: `隐藏款?|常规款|{数}款`},
	{name: "quantity", label: `数量|首[批单]|产量|订量|起订量?`, content: `[做产要订]_{数}_(?:[个件只套]|pcs)`},
	{name: "deliverables", label: `交付物|交付格式`, content: `stl|obj|源文件|三视图|ztl`, grows: true},
	{name: "filling", label: `填充物?`, content: `pp棉|充棉`},
	{name: "embroidery", label: `绣花(?:工艺|要求)`, content: `[用做走](?:刺绣|绣花|电绣)`, grows: true},
	{name: "die_line", content: `刀模|出血`, grows: true},
	{name: "backing", label: `背面配件`, content: `背[面后][^ ,;]{0,3}(?:磁|别针)|软磁|背胶|蝴蝶扣`},
	{name: "parts", label: `配件`, content: `[拆分]件|可拆|可动|关节|磁[铁吸]|单独[拆做]|分体|插接|卡扣`, grows: true},
	{name: "finish", label: `表面(?:处理|效果|工艺)?`, content: `[哑亮珠消]光|亮面|磨砂|光油|电镀|植绒|移印|烫金|做旧|夜光|透明`},
	{name: "colors", label: `(?:主|配|颜)色(?:号)?|色号`, content: `潘通|pantone|[红橙黄绿青蓝紫粉黑白灰金银棕]色`},
	{name: "size", label: `尺寸|高度|大小`},
	{name: "material", label: `材[质料]|用料`, content: materialWords},
	{name: "shape", label: `造型|姿[势态]|动作`, content: `[坐站趴躺]姿|头身比`},
	{name: "notes", label: `备注|其他说明|注意事项`, grows: true},
}

// briefCues returns a pattern's source for all that speaks of a brief's field.
func briefCues() string {
	cues := []string{`{数}_(?:[cm]m|厘米|毫米|公分|寸|[*x×])`, `建模师?[^ ,;]{0,4}(?:{人}|{日期})|{人}来?(?:建模|做模型|雕)`}
	for _, field := range briefFields {
		cues = append(cues, field.label, field.content)
	}
	return strings.Join(view.Union(cues), "|")
}

// briefPatterns holds the compiled label and content of each field, in the same order.
var briefPatterns = func() (all [][2]intent.Pattern) {
	for _, field := range briefFields {
		all = append(all, [2]intent.Pattern{pattern(cmp.Or(field.label, `\x00`)), pattern(cmp.Or(field.content, `\x00`))})
	}
	return all
}()

var (
	// setsTo matches all up to the new value: 从 PVC 改成.
	setsTo = pattern(`^.*(?:[改换调变升降加减][整更少低]?|提高)[成为用到至]|
		^(?:[ :,]|也|就|还是|先|要|得|[改换写填标定做走]一?[下个上]?|用|是|为|在|按|选|控制在?|压[到在]|大概|的话|那[栏项个里])*`)
	briefLead  = pattern(`^(?:[ :,]|给|把|{项目}|那个|的|建模|需求单?|里|上|再|也|还有|另外|[补加写][充上一下句条个]*|注明|改用|[改换]成)*`)
	valueEnd   = pattern(`(?:[啊吧哈呀哦啦]|好了|就行|就好)[ ,;。!]*$|[啊吧]?(?:不然|因为|否则|免得).*`)
	modelerIs  = pattern(`(?:建模师?|模型)[^ ,;]{0,4}({人})|(?:[让给找派由]|交给)_({人})|({人})_来?(?:建|做|雕|负责)`)
	modelDue   = pattern(`({日期})[^ ,;]{0,3}(?:交|完成|做完|建好|出|给|要)|(?:交期|截止|交稿|交模)[^,;]{0,6}?({日期})`)
	quantities = pattern(`{数}_套?`)
	limit      = pattern(`{数}_(?:以[内下]|之内|左右|封顶)?`)
	// formerValue matches a clause that only says what a field is no longer to be.
	formerValue = pattern(`^(?:不[用要是做]|别用|原来|原本|之前)[^改换]*$|^[^改换]*(?:太[大小贵高矮]|不行)了?[ ,;。]*$`)
	// onlyAnnounces matches a field's name with its value still to come: 拆件写一下.
	onlyAnnounces = pattern(`^.{2,4}(?:[写填补改记]一?下|如下|是这样的?)$`)
	nextLabel     = pattern(`尺寸|材[质料]|数量|首[批单]|(?:目标)?成本|包装|(?:适用)?年龄`)
)

// briefFieldsIn returns the fields of a brief that the words set.
func briefFieldsIn(s *dialog.Scene) view.Input {
	said := map[string][]string{}
	pending := -1
	for _, clause := range briefClauses(s.Words) {
		_, clause = clause.Cut(briefLead)
		if clause.Has(formerValue) {
			continue
		}
		i := slices.IndexFunc(briefPatterns, func(p [2]intent.Pattern) bool { return clause.Has(p[0]) })
		if i < 0 {
			i = pending
		}
		if i < 0 {
			i = slices.IndexFunc(briefPatterns, func(p [2]intent.Pattern) bool { return clause.Has(p[1]) })
		}
		name := "size"
		if i >= 0 {
			name = briefFields[i].name
		}
		value := briefValue(name, clause, i, i == pending)
		listed := i >= 0 && i == pending && briefFields[i].grows // 拆件写一下，头，身体.
		pending = -1
		if value == "" && i >= 0 || listed { // 尺寸改一下，15cm.
			pending = i
		}
		said[name] = append(said[name], value)
		switch name {
		case "material":
			said["size"] = append(said["size"], clause.Find(size).String())
		case "size":
			said["material"] = append(said["material"], slices.Concat(clause.Split(deniedMaterial)...).Find(materials).String())
		}
	}
	fields := view.Input{}
	for _, line := range s.Project.Brief().Lines() {
		i := slices.IndexFunc(briefFields, func(f briefField) bool { return f.name == line.Name })
		if i >= 0 && len(view.Union(said[line.Name])) > 0 {
			keeps := (briefFields[i].grows || s.Words.Has(adds) && briefFields[i].content != "" && line.Name != "material") && !s.Words.Has(replaces)
			if keeps {
				said[line.Name] = slices.Insert(said[line.Name], 0, line.Value)
			}
			fields[line.Name] = view.Join("，", said[line.Name]...)
		}
	}
	if !s.Project.Kind.Modeled() {
		return fields
	}
	if modeler := s.Words.Find(modelerIs).First(intent.Person); modeler.Kind != 0 {
		fields["modeler"] = modeler.Names[0].Text
	}
	if due := s.Words.Find(modelDue).First(intent.Date, intent.Numbered).Text; due != "" {
		fields["due"] = due
	}
	return fields
}

// briefClauses also cuts before a label, since people leave out the commas.
func briefClauses(words intent.Phrase) (clauses []intent.Phrase) {
	for _, clause := range words.Clauses() {
		for {
			_, afterFirst := clause.Cut(nextLabel)
			between, _ := afterFirst.Cut(nextLabel)
			if len(between) == len(afterFirst) || len(between.Trim()) == 0 {
				break
			}
			cut := len(clause) - len(afterFirst) + len(between)
			clauses = append(clauses, clause[:cut])
			clause = clause[cut:]
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

// briefValue returns what a clause gives the field at an index of briefFields, or "".
func briefValue(name string, clause intent.Phrase, index int, announced bool) string {
	value := clause
	if index >= 0 && clause.Has(briefPatterns[index][0]) {
		before, after := clause.Cut(briefPatterns[index][0])
		// 帽子颜色用红的 keeps its part.
		if before.Bare() || !slices.Contains([]string{"colors", "finish", "shape"}, name) {
			_, value = after.Cut(setsTo)
		}
	} else if announced || name == "material" {
		_, value = clause.Cut(setsTo)
	}
	value, _ = value.Cut(valueEnd)
	value = value.Trim()
	if value.Has(onlyAnnounces) {
		return ""
	}
	switch name {
	case "size":
		if found := value.Find(size); len(found) > 0 || index < 0 || !value.Has(anyNumber) {
			return found.String()
		}
	case "material":
		if !announced && !clause.Has(briefPatterns[index][0]) || value.Has(size) {
			return value.Find(materials).String()
		}
	case "quantity":
		count := value.Find(quantities)
		return count.First(intent.Number).Text + count[min(len(count), 1):].String()
	case "target_cost":
		cost := value.Find(limit)
		if len(cost) == 0 {
			return ""
		}
		return cost.First(intent.Number, intent.Money).Text + " 元" + cost[1:].String()
	}
	return value.String()
}

var asksSize = pattern(`多[大高]|几[厘公]`)

// askedOfBrief returns a line for each field of the brief that a question names.
func askedOfBrief(s *dialog.Scene) (lines []string) {
	for _, line := range s.Project.Brief().Lines() {
		i := slices.IndexFunc(briefFields, func(f briefField) bool { return f.name == line.Name })
		asked := i >= 0 && s.Words.Has(briefPatterns[i][0]) || strings.Contains(s.Words.String(), line.Label)
		if asked || line.Name == "size" && s.Words.Has(asksSize) || line.Name == "quantity" && s.Words.Has(asksCount) {
			lines = append(lines, line.Label+"："+cmp.Or(line.Value, "没有填，或你没有权限看")+"。")
		}
	}
	return lines
}

var asksCount = pattern(`[做产]多少|多少[个件只套]`)
