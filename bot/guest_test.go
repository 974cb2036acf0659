package bot_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestOutsidersAreInvitedInChat(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("月兔摆件", flow.Sampling)
	s.ProjectAt("雪人音乐盒", flow.Modeling)
	owner, buyer := s.direct(s.Owner), s.direct(s.Buyer)
	owner.say("雪人需求单：高 8 厘米，树脂", "需求单已更新")
	owner.say("确认雪人的需求单", "需求单已确认")

	owner.say("雪人的建模包给小林了，给他弄个链接", "复制给 小林\n", "/p/")
	owner.say("给省博开一个雪人的监修链接", "复制给 省博\n")
	owner.say("版权方那边回了吗", "监修 · 省博", "还没答复")
	owner.say("雪人给小林的建模链接作废", "作废了建模任务的链接")

	buyer.press(buyer.say("雪人向东莞一厂和宏达玩具询价", "东莞一厂、宏达玩具（新工厂）"), "询价", "复制给 东莞一厂", "复制给 宏达玩具")
	buyer.say("雪人的询价谁还没回", "还有 2 个没答复")
	buyer.say("雪人让宏达玩具打样，下周五交", "另外 1 家的询价随之结束", "复制给 宏达玩具", "2027-01-15 前交")
}

func TestAnOrderInAGroupShowsNoLink(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("月兔摆件", flow.Sampling)
	backendtest.Do(s.Studio, s.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: "星河玩具"}})
	s.group(s.Buyer, s.Member)[0].say("@Hermes 月兔再让星河玩具打样，下周五交", "已下打样任务", "!/p/")
}

func TestAModelSentInChatIsMeasuredAndShown(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("雪人音乐盒", flow.Modeling)
	owner := s.direct(s.Owner)
	owner.say("雪人需求单：高 8 厘米，树脂", "需求单已更新")
	owner.File("雪人.stl", meshtest.Toy(86, 2000))
	owner.say("雪人的模型建好了", "第 1 版模型")
	s.OnceRead(s.Owner, s.Status("P-1").ModelNotes[0].Files[0].ID)
	owner.say("雪人到哪一步了", "高 86 mm，需求是 80 mm")
}
