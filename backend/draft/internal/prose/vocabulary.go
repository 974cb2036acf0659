package prose

import (
	"regexp"
	"slices"
	"strings"
)

// anyOf matches any of the space-separated patterns, the longest that fits.
func anyOf(words string) *regexp.Regexp {
	pattern := regexp.MustCompile(`(?i)` + strings.Join(strings.Fields(words), "|"))
	pattern.Longest()
	return pattern
}

var (
	materials = anyOf(`PVC ABS TPR TPE 树脂 搪胶 软胶 硅胶 毛绒 [锌铝]?合金 金属 黄铜 不锈钢 亚克力 陶瓷 玻璃 实木 木质 木头 皮革 帆布 珐琅
		注塑 压铸 翻模 滴胶 3D打印`)
	goods = anyOf(`盲盒 手办 摆件 挂件 公仔 玩偶 冰箱贴 徽章 钥匙扣 书签 香薰 [小]?夜灯 台灯 [马]?克杯 杯子 杯垫 抱枕 贴纸 胶带 明信片
		帆布[包袋] 手机壳 手机支架 积木 拼图 立牌 香囊 印章 笔记本 存钱罐 花盆 礼盒 灯笼`)
	styles = anyOf(`国潮 国风 Q版 复古 极简 赛博朋克 蒸汽朋克 像素 治愈 可爱 呆萌 水墨 剪纸 青花瓷? 非遗 敦煌 马卡龙 莫兰迪 机甲 夜光`)
	themes = anyOf(`醒狮 舞狮 貔貅 麒麟 锦鲤 熊猫 招财猫 财神 生肖 神兽 飞天 脸谱 青铜器? 兔子 猫咪? 小狗 柴犬 狐狸 老虎 恐龙 水豚 宇航员
		春节 中秋 端午 圣诞 节气`)
	colours = anyOf(`[深浅亮暗]?[红橙黄绿青蓝紫粉黑白灰金银棕]色 [红黑白蓝][金白]配色`)
)

const partNames = `耳朵|耳尖|[左右双]耳|眼睛|眼珠|眼皮|[左右双]眼|睫毛|眉毛|鼻子|鼻头|嘴巴|嘴角|嘴|牙齿|舌头|下巴|腮红|脸颊|脸部?|额头|头发|刘海|头顶|头部|脑袋|后脑勺|头|` +
	`犄角|独角|胡须|胡子|鬃毛|脖子|肩膀|手臂|胳膊|手指|[左右双]手|爪子|身体|身子|肚子|胸口|后背|背部|背面|屁股|尾巴|翅膀|腿|脚底|脚|` +
	`衣服|裙子|裤子|帽子|鞋子?|围巾|披风|铃铛|绣球|配件|底座|底部|底标|支架|关节|磁铁|挂绳|挂环|盖子|把手|包装盒?|彩盒|盒子|内托|卡片|吊牌|[Ll][Oo][Gg][Oo]`

var part = regexp.MustCompile(`(?:[左右][边侧]?的?|[前后上下两][边侧面]的?|两只)?(?:[前后][腿脚爪]|` + partNames + `)`)

// lookalike ends a word that only seems to name a part, as 石头 does.
var lookalike = regexp.MustCompile(`(?:[石镜木接开里外念源箭骨喷]头|[针线手]脚|[喷吸]嘴)$`)

// partsIn returns where a text names parts of a figure.
func partsIn(s string) [][]int {
	return slices.DeleteFunc(part.FindAllStringIndex(s, -1), func(at []int) bool { return lookalike.MatchString(s[:at[1]]) })
}

func namesPart(s string) bool { return len(partsIn(s)) > 0 }

// Materials lists the materials and processes that a text names.
func Materials(s string) []string { return unique(materials.FindAllString(s, -1)) }
