package verbs

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// faults are the words of a complaint about a sample or a model.
const faults = `太[^ ,;好棒感客谢]|偏[^ ,;]?|过[大小长短深浅粗细厚薄重亮暗于]|有点|有些|不够|不[稳平齐匀正对像圆顺紧牢实符准清均]|不一[样致]|不对称|不自然|
	[站立合盖装对扣插吸转]不[住稳上紧齐拢动进]|歪|斜了|松|晃|裂|断|磕|碎了|掉[漆色毛了]|脱[漆落胶色]|漏|缺|少了|多了|反了|错[位了]|糊|花了|脏|皱|变形|
	色差|溢|出界|过界|对不上|坑|凹|凸|鼓包|汽泡|没[喷涂印上贴对磨]|[喷涂印贴画装][歪偏错反花糊]|飞油|积油|流油|露底|[合分]模线|缩水|披锋|批锋|毛[边刺]|气泡|[划刮]痕|刮[花手]|缝|夹水|水口|顶针|橘皮|颗粒|杂[质点色]|[黑白]点|污|
	发[黄白灰暗黏粘]|异味|味道|粗糙|明显|瑕疵|倒扣|穿模|破面|穿插|僵|[要得需须]再?(?:改|调|加|修|重|减|缩|放)|再[^ ,;]{1,2}一?[点些]|
	[加放改缩调收拉磨][粗厚大深长宽小短浅细圆高低亮暗]`

var (
	fault = pattern(faults)
	part  = pattern(`耳|眼|眉|鼻|嘴|牙|舌|下巴|腮红|脸|额|头|刘海|角|胡|鬃|脖|肩|臂|胳膊|手|爪|身|肚|胸|背|屁股|尾|翅|腿|脚|衣|裙|裤|帽|鞋|围巾|
		披风|铃|球|杵|配件|底[座部标]|支架|关节|磁铁|挂[绳环]|盖|包装|盒|卡|吊牌|logo|颜色|[金红蓝绿黄白黑]色|漆|表面|重量|比例|尺寸`)
	itemNumber = pattern(`(?:^|[ ,;:。])_(?:\(?{数}[.、)]?|{意见}[,:]?|[①-⑨]|[一二三四五][、是])_`)
	listStart  = pattern(`(?:^|[ ,;:。])_(?:\(?{数}[.、)]?|{意见}|[①-⑨]|[一二][、是])_\p{Han}[^;。]*[ ,;。]_(?:\(?{数}[.、)]?|{意见}|[②-⑨]|[二三][、是])_\p{Han}`)
	lineBreak  = pattern(`;`)
)

// complaintsIn cuts a text into one piece for each thing that is wrong.
func complaintsIn(s *dialog.Scene, text string) (complaints []string) {
	words := intent.Read(text, nil, s.Now)
	if numbers := words.All(intent.Number, intent.Item); words.Has(listStart) && len(numbers) > 1 && numbers[len(numbers)-1].Number < 10 {
		_, list := words.Cut(itemNumber)
		return texts(list.Split(itemNumber))
	} else if lines := words.Split(lineBreak); len(lines) > 1 {
		return texts(lines)
	}
	var pieces []intent.Phrase
	for _, clause := range words.Clauses() {
		last := len(pieces) - 1
		named := clause.Find(part).String()
		if last < 0 || pieces[last].Has(fault) && clause.Has(fault) && named != "" && !strings.Contains(pieces[last].String(), named) {
			pieces = append(pieces, clause)
		} else {
			pieces[last] = slices.Concat(pieces[last], clause)
		}
	}
	return texts(pieces)
}

func texts(phrases []intent.Phrase) (all []string) {
	for _, p := range phrases {
		all = append(all, p.Trim().String())
	}
	return view.Union(all)
}

// eachComplaint returns a request for each complaint in the text, and offers to keep the text whole instead.
func eachComplaint(s *dialog.Scene, whole view.Request) ([]view.Request, error) {
	complaints := complaintsIn(s, whole.Text("text"))
	if len(complaints) < 2 {
		return one(whole)
	}
	var requests []view.Request
	for _, text := range complaints {
		requests = append(requests, whole.With("text", text))
	}
	whole.Title = "按原话记成一条"
	s.Or(whole)
	return requests, nil
}

var (
	optional = pattern(`建议|不强求|非必改|不是必改|不算必改|不用必改|不必改|可改可不改|不改也行|能改就改|有空改|小问题|不影响|不阻塞|不卡|锦上添花|optional`)
	required = pattern(`(?:^|[^非是算用不])[是算]?必改|不改不[能行]|必须|一定要|务必|不能接受`)
)

// blockingIn returns whether the words make a revision block its round, or nil if they do not say.
func blockingIn(words intent.Phrase) any {
	switch {
	case words.Has(required):
		return true
	case words.Has(optional):
		return false
	}
	return nil
}
