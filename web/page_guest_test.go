package web_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// asGuest opens, with no account, the link that a studio's page offers for a guest.
func (d modelDesk) asGuest(studio *webtest.Tab, guest string) (*webtest.Tab, string) {
	address := studio.Value("发给 " + guest + " 的链接")
	tab := d.Tab(action.Actor{}, webtest.Phone)
	tab.Open(address)
	return tab, address
}

func TestAFreelanceModelerWorksThroughTheirLink(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	owner := d.open(d.Owner, webtest.Phone, link.ModelBrief)
	owner.Click("模型", ".tabs")
	owner.Click("请外面的建模师来做")
	owner.Click("看看对方会看到什么")
	owner.Sees("现在请答复哪天能交", "高 80 mm")
	owner.Click("返回")
	owner.Click("请外面的建模师来做")
	owner.Fill("对方的名字", "阿杰")
	owner.Click("生成链接")
	owner.Check("modeler-invited")

	tab, address := d.asGuest(owner, "阿杰")
	tab.Fill("哪天能交", "2027-01-15")
	tab.Click("确认这个日期")
	tab.Sees("做好后请在这里交模型文件")
	tab.Upload("选择模型文件", "醒狮.stl", meshtest.Toy(8, 2000))
	tab.Click("交给工作室")
	tab.Sees("文件已收到", "差了约 10 倍")

	spot := product.SpotInput{Model: d.Status(d.project.Project).ModelNotes[0].Files[0].ID, At: "0,-3.3,5.8"}
	backendtest.Do(d.Studio, d.Designer, modeling.Remark, modeling.RemarkInput{Input: d.project, Text: "鼻子太尖", SpotInput: spot})
	tab.Open(address)
	tab.Sees("现在请逐条答复意见")
	tab.Click("在模型上看")
	showsModels(tab, 1)
	seesPinAt(tab, 0.5, 0.5)
	tab.Click("答复这一条")
	tab.Click("已改")
	tab.Click("提交答复")
	tab.Sees("建模师：已改")
	tab.Check("modeler")

	backendtest.Do(d.Studio, d.Owner, modeling.Accept, modeling.DeliveryInput{Input: d.project})
	tab.Open(address)
	tab.Sees("这次建模已经结束")
}

func TestTwoFactoriesAreAskedToQuoteAndOneGoesOnWithItsLink(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	backendtest.Do(d.Studio, d.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: "宏达玩具"}})
	buyer := d.open(d.Buyer, webtest.Phone, link.Quotes)
	buyer.Click("找几家工厂询价")
	buyer.Click("宏达玩具")
	buyer.Fill("或一家新的工厂", "星河")
	buyer.Click("生成询价链接")
	chosen, address := d.asGuest(buyer, "宏达玩具")
	rival, _ := d.asGuest(buyer, "星河")

	chosen.Sees("请按下面的需求报价", "3000 件")
	chosen.Check("enquiry")
	chosen.Click("报价")
	chosen.Fill("单价（元）", "12.5")
	chosen.Click("提交报价")
	chosen.Sees("报价已收到")
	rival.Click("这单不接")
	rival.Click("告诉工作室不接")

	buyer.Open(d.Link(link.Quotes, d.project.Project))
	buyer.Sees("已报价", "不接这单", "¥12.50")
	buyer.Check("enquiries")
	buyer.Open(d.Link(link.SampleFeedback, d.project.Project))
	buyer.Fill("工厂", "宏达玩具")
	buyer.Fill("交期", "2027-01-20")
	buyer.Click("下打样任务")
	if handed := buyer.Value("发给 宏达玩具 的链接"); handed != address {
		t.Errorf("after the order the buyer is handed %s, and the factory has %s", handed, address)
	}
	chosen.Open(address)
	chosen.Sees("现在请答复哪天能交样", "第 1 轮")
	chosen.Wait("only the quote to be done", `document.querySelector(".todos .done:last-child") === document.querySelector(".todos .done")`)
}

func TestALicensorPinsRemarksAndTheStudioEntersTheAnswer(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	d.deliver(d.Toy(d.Modeler, "宏达-醒狮.stl", 80).ID, d.Picture(d.Modeler).ID)
	owner := d.open(d.Owner, webtest.Phone, link.SignOffs)
	owner.Click("发链接给监修方")
	owner.Fill("监修方的名字", "省博")
	owner.Check("licensor-invite")
	owner.Click("A-4.jpg")
	owner.Click("生成监修链接")

	tab, _ := d.asGuest(owner, "省博")
	tab.Wait("the concept alone on the light table", `document.querySelectorAll(".pane .slide").length === 1`)
	tapPicture(tab, webtest.Phone, 0.3, 0.4)
	tab.Fill("哪里要改", "红色要用宫墙红")
	tab.Click("添加意见")
	tapPicture(tab, webtest.Phone, 0.6, 0.6)
	tab.Click("打开 3D")
	showsModels(tab, 1)
	tapModel(tab, 0.5, 0.35)
	tab.Fill("哪里要改", "胡须要三根")
	tab.Click("添加意见")
	seesPinAt(tab, 0.5, 0.35)
	tab.Check("licensor")
	tab.Click("给出结论")
	tab.Click("通过", "#verdict")
	tab.Click("提交结论")
	tab.Sees("答复了「监修通过」")

	owner.Open(d.Link(link.SignOffs, d.project.Project))
	owner.Click("以这份答复为凭证")
	owner.Sees("附上 省博 的答复「监修通过」")
	owner.Click("确认")
	owner.Sees("申请了监修签核")
	approver := d.open(d.Approver, webtest.Phone, link.SignOffs)
	approver.Sees("红色要用宫墙红", "胡须要三根")
	approver.Check("licensor-evidence")
}
