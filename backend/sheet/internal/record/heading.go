package record

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Field is what a column holds.
type Field string

// The fields. Title is also the name of a factory or a project.
const (
	Title    Field = "标题"
	Note     Field = "备注"
	Link     Field = "链接"
	Tags     Field = "标签"
	Contact  Field = "联系人"
	Phone    Field = "电话"
	Address  Field = "地址"
	Stage    Field = "阶段"
	Owner    Field = "负责人"
	Factory  Field = "工厂"
	Due      Field = "交期"
	Launch   Field = "计划上市"
	Size     Field = "尺寸"
	Material Field = "材质"
	Category Field = "品类"
	Private  Field = "保密"

	picture Field = "图片"
	public  Field = "是否公开"
)

// joiners lists the fields that several columns may add to, with what stands between their texts.
var joiners = map[Field]string{Note: "\n", Tags: "\n", Phone: " / ", picture: "\n"}

const (
	names        = " 名称 名字 名稱 name"
	notes        = "| 备注 说明 描述 内容 想法 简介 備註 說明 note notes description remark remarks comment comments"
	links        = " 链接 来源链接 参考链接 网址 連結 鏈接 網址 link links url 来源 source"
	pictures     = "| 图片 图 照片 参考图 效果图 方案图 产品图 截图 封面 圖片 picture pictures image images photo photos"
	factoryNames = "工厂 工厂名 工厂名称 打样工厂 厂家 厂商 供应商 供应商名称 工廠 factory factoryname supplier suppliername vendor manufacturer"
)

// headings lists how people head each field, the best first. Those before a bar speak for the kind; those after it only fit.
var headings = map[Kind]map[Field]string{
	Inspirations: {
		Title: "标题 灵感 灵感标题 灵感名称 標題 title inspiration | 主题" + names,
		Note:  notes, Link: links, picture: pictures,
		Tags: "标签 標籤 关键词 关键字 tags tag keywords labels | 分类 类别 category",
	},
	Factories: {
		Title:   factoryNames + " | 公司 公司名称 company" + names,
		Contact: "联系人 对接人 聯繫人 聯絡人 contact contactperson contactname | 负责人",
		Phone:   "电话 电话或微信 联系电话 联系方式 电话号码 手机 手机号 手机号码 微信 微信号 電話 phone phonenumber tel telephone mobile wechat",
		Address: "地址 工厂地址 收件地址 寄样地址 address | 所在地 location",
	},
	Projects: {
		Title: "项目名 项目名称 项目 产品名 产品名称 产品 品名 項目 專案 projectname project productname product | 标题 title" + names,
		Note:  notes, Link: "|" + links, picture: pictures,
		Stage:    "阶段 当前阶段 项目阶段 階段 stage phase | 状态 项目状态 当前状态 进度 当前进度 狀態 status",
		Owner:    "负责人 项目负责人 跟进人 負責人 owner lead assignee",
		Factory:  "| " + factoryNames,
		Due:      "交期 打样交期 样品交期 交样日期 交货日期 截止日期 due duedate deadline",
		Launch:   "计划上市 计划上市日期 上市日期 上市时间 上市 发售日期 launch launchdate releasedate",
		Size:     "尺寸 size | 规格 高度 height",
		Material: "材质 材質 material | 材料",
		Category: "| 品类 产品品类 品類 kind",
		Private: "保密 是否保密 保密项目 是否保密项目 是否为保密项目 是否需要保密 需保密 保密性 保密级别 保密等级 密级 " +
			"机密 涉密 是否涉密 私密 是否私密 private confidential secret nda",
		public: "是否公开 公开 是否可公开 可否公开 可公开 公开项目 对外公开 是否对外 是否公開 可见性 public visibility",
	},
}

// meaning is what a heading says of its column.
type meaning struct {
	field Field
	// rank is 0 for a field's best heading, and weight is how much the heading speaks for the kind.
	rank, weight int
}

var meanings = func() map[Kind]map[string]meaning {
	all := map[Kind]map[string]meaning{}
	for kind, fields := range headings {
		all[kind] = map[string]meaning{}
		for field, list := range fields {
			weight := 2
			if field == Title && kind == Projects { // A list of projects often names each one's factory and its contacts.
				weight = 4
			}
			for rank, heading := range strings.Fields(list) {
				if heading == "|" {
					weight = 1
				} else {
					all[kind][heading] = meaning{field, rank, weight}
				}
			}
		}
	}
	return all
}()

const lengthUnits = `mm|cm|inches|inch|毫米|厘米|公分|英寸`

var (
	// decoration is what people add to a heading: a remark in brackets, a unit, a star, a colon.
	decoration = regexp.MustCompile(`\(.*\)|\[.*\]|【.*】|/?(单位:?)?(` + lengthUnits + `)$|[*:_.-]`)
	lengthUnit = regexp.MustCompile(`(?:^|[^a-z])(` + lengthUnits + `|in|m|米|寸)(?:$|[^a-z]|x)`)
)

// unitIn returns the unit of length that a heading or a cell names, or "".
func unitIn(cell string) string {
	parts := lengthUnit.FindStringSubmatch(strings.ReplaceAll(text.Fold(cell), "尺寸", ""))
	if parts == nil {
		return ""
	}
	return parts[1]
}

// meaningOf reads a heading. Of one in two languages, the Chinese counts.
func meaningOf(kind Kind, heading string) (meaning, bool) {
	const longest = 120
	if heading == "" || len(heading) > longest {
		return meaning{}, false
	}
	key := decoration.ReplaceAllString(text.Key(heading), "")
	chinese, other := splitScripts(key)
	if other != "" && meanings[kind][other].field == meanings[kind][chinese].field {
		key = chinese
	}
	first, second, _ := strings.Cut(key, "/") // As in 电话/微信.
	if meanings[kind][first].field == meanings[kind][second].field {
		key = first
	}
	stem := strings.TrimRight(key, "0123456789") // As in 标签1 and 标签2.
	if joiners[meanings[kind][stem].field] != "" {
		key = stem
	}
	m, known := meanings[kind][key]
	return m, known
}

func splitScripts(key string) (chinese, other string) {
	for _, r := range key {
		if unicode.Is(unicode.Han, r) {
			chinese += string(r)
		} else if r != '/' {
			other += string(r)
		}
	}
	return chinese, other
}
