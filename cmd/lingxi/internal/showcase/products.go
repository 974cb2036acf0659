package showcase

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/emulator/toy"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"
)

// The products.
const (
	duckTitle    = "小鸭钥匙扣"
	rabbitTitle  = "月兔夜灯"
	lionTitle    = "醒狮手办"
	snowmanTitle = "雪人冰箱贴"
	seriesTitle  = "庙会盲盒"
	pandaTitle   = "熊猫茶宠"
	catTitle     = "招财猫摆件"
	bearTitle    = "云朵小熊"
)

const (
	hongda = "宏达玩具"
	xinghe = "星河工艺"
	jinshi = "东莞市金石塑胶制品有限公司"
	// bench is the backdrop of a factory's sample.
	bench toy.Colour = 0xd4d6d5
)

func (s *studio) planProducts() {
	s.approvedDuck()
	s.rabbitInItsSecondRound()
	s.lateLion()
	s.seriesAtTheFactory()
	s.pandaWithAModel()
	s.catWithConcepts()
	s.start(-1, project.CreateInput{Title: bearTitle, Kind: route.Plush},
		"抱起来像一朵云，配一条雾蓝色的围巾。", s.draw(toy.Bear(0xe3c6a4), 0xd9e4ee, -.2), "毛绒")
	s.snowmanAwaitingApproval()
}

func (s *studio) approvedDuck() {
	look := s.draw(toy.Duck(0x7fb5d6), 0xe2efe6, .25)
	w := s.start(-62, project.CreateInput{Title: duckTitle, Launch: s.date(12)}, "穿雨衣的小鸭，挂在包上。", look, "挂件")
	w.addConcepts(-60, look)
	w.settle(-57, product.BriefSpec{Size: "高 45 mm", Material: "PVC 软胶", Quantity: "5000 件"})
	w.quote(-52, hongda, product.Prices{SampleFee: "500", MouldFee: "6000", UnitPrice: "3.2"}, product.QuoteTerms{})
	w.order(-51, hongda, -39)
	w.receive(-40, "高 45 mm", s.draw(toy.Duck(0x7fb5d6), bench, -.2))
	w.submit(-38, "")
	w.on(-37, func() { script.Do(s.approver, approval.Approve, approval.ApproveInput{Input: w.Input}) })
	w.pay(-36, payment.RecordInput{Factory: hongda, Amount: "6000", Purpose: "模具费"})
}

func (s *studio) rabbitInItsSecondRound() {
	const coat, dullCoat = 0xf6d9a0, 0xd9c193
	look := s.draw(toy.Rabbit(coat), 0xcfd6ea, -.18)
	w := s.start(-55, project.CreateInput{Title: rabbitTitle, Launch: s.date(58)}, "中秋的床头灯，拍一下耳朵就亮。", look, "节日", "家居")
	w.addConcepts(-53, look)
	w.settle(-49, product.BriefSpec{
		Size: "高 120 mm", Material: "搪胶", MustKeep: "两耳等长，腮红要淡", Colors: "身体 7507 C，围巾 1805 C", Finish: "哑光",
		Quantity: "3000 件", TargetCost: "¥22", AgeGrade: "15 岁以上", Licence: "工作室原创",
	})
	w.quote(-42, hongda, product.Prices{SampleFee: "800", MouldFee: "12000", UnitPrice: "16.5"},
		product.QuoteTerms{MinimumOrder: "3000 件", LeadTimes: "打样 12 天，大货 35 天", Includes: "含包装、含税"})
	w.quote(-42, xinghe, product.Prices{SampleFee: "600", MouldFee: "9000", UnitPrice: "18.8"},
		product.QuoteTerms{MinimumOrder: "1000 件", LeadTimes: "打样 10 天，大货 30 天", Includes: "含税，不含包装"})
	w.quote(-41, jinshi, product.Prices{SampleFee: "1200", MouldFee: "15000", UnitPrice: "14.2"},
		product.QuoteTerms{MinimumOrder: "5000 件", LeadTimes: "打样 15 天，大货 40 天"})
	w.order(-34, hongda, -20)
	w.pay(-33, payment.RecordInput{Factory: hongda, Amount: "800", Purpose: "打样费"})
	photos := w.receive(-21, "高 128 mm", s.draw(toy.LongEaredRabbit(dullCoat), bench, 0))
	var ear product.Revision
	w.on(-20, func() {
		remark := func(text, part, wanted string, blocking bool, x, y float64) product.Revision {
			return script.Do(s.designer, revision.Record, revision.RecordInput{
				TaskInput: w.task(), Text: text, Blocking: &blocking, RevisionDetails: product.RevisionDetails{Part: part, Wanted: wanted},
				PinInput: product.PinInput{Photo: photos[0], X: x, Y: y},
			})
		}
		ear = remark("左耳比右耳长了一截", "耳朵", "两耳等长", true, .62, .11)
		remark("身体的颜色发灰", "身体", "按 7507 C 调", true, .5, .72)
		remark("腮红可以再淡一点", "脸", "", false, .36, .49)
		again := sample.NextRoundInput{TaskInput: w.task(), Due: s.date(-1)}
		script.Do(s.buyer, sample.Reject, sample.RejectInput{NextRoundInput: again})
	})
	w.on(-6, func() {
		task := script.Do(s.buyer, project.GetStatus, w.Input).Tasks[0].ID
		script.Do(s.buyer, factory.AnswerRevision, factory.AnswerRevisionInput{
			AnswerInput: factory.AnswerInput{Task: task}, Revision: ear.ID, Answer: product.AnswerFixed, Note: "已修模，两耳一样长了",
		})
	})
	w.receive(-1, "高 120 mm", s.draw(toy.Rabbit(coat), bench, 0), s.draw(toy.Rabbit(coat), bench, .9))
}

func (s *studio) lateLion() {
	look := s.draw(toy.Lion(0xd2452f), 0xf4dfc6, .2)
	w := s.start(-48, project.CreateInput{Title: lionTitle, Launch: s.date(26)}, "春节款，鬃毛要像一圈绒球。", look, "节日", "国潮")
	w.addConcepts(-46, look)
	w.settle(-43, product.BriefSpec{Size: "高 100 mm", Material: "PVC 注塑", MustKeep: "十一颗绒球，额头的金珠", Quantity: "2000 件"})
	w.quote(-31, xinghe, product.Prices{SampleFee: "1000", MouldFee: "18000", UnitPrice: "21"}, product.QuoteTerms{})
	w.order(-30, xinghe, -9)
}

func (s *studio) snowmanAwaitingApproval() {
	look := s.draw(toy.Snowman(0xc8452c), 0xcfe2e4, -.22)
	w := s.start(-35, project.CreateInput{Title: snowmanTitle, Kind: route.Flat, Launch: s.date(40)}, "半立体的冬季冰箱贴。", look, "节日")
	w.addConcepts(-33, look)
	w.settle(-31, product.BriefSpec{
		Size: "高 60 mm", Material: "树脂", Backing: "钕磁铁", Quantity: "3000 件", TargetCost: "¥6", AgeGrade: "15 岁以上", Licence: "工作室原创",
	})
	w.quote(-25, jinshi, product.Prices{SampleFee: "300", MouldFee: "2400", UnitPrice: "4.6"}, product.QuoteTerms{})
	w.order(-24, jinshi, -7)
	w.receive(-5, "高 60 mm", s.draw(toy.Snowman(0xc8452c), bench, .15))
	w.submit(-1, "样品和方案一致，单件成本在目标以内。")
}

func (s *studio) seriesAtTheFactory() {
	names := []string{"小虎", "小猫", "小熊", "金狮"}
	looks := []picture{
		s.draw(toy.Tiger(0xc8452c), 0xf1d9d0, -.2), s.draw(toy.Cat(0xb9b4c9), 0xf1d9d0, .2),
		s.draw(toy.Bear(0xa9764f), 0xf1d9d0, -.2), s.draw(toy.Lion(0xe5b23c), 0xf1d9d0, .2),
	}
	w := s.start(-28, project.CreateInput{Title: seriesTitle, Kind: route.Figure, Launch: s.date(95)},
		"逛庙会的小动物，三款加一个隐藏款。", looks[0], "盲盒", "国潮")
	w.addConcepts(-26, looks...)
	w.on(-23, func() {
		for i, name := range names {
			script.Do(s.designer, figure.Add, figure.AddInput{Input: w.Input, Name: name, Secret: i == len(names)-1})
		}
		for i, name := range names {
			script.Do(s.designer, concept.Select, concept.SelectInput{Input: concept.Input{Concept: w.concepts[i]}, Figure: name})
		}
	})
	w.brief(-19, product.BriefSpec{Size: "高 80 mm", Material: "PVC 注塑", Quantity: "2000 套", Packaging: "盲盒 70×70×110 mm"})
	w.order(-8, hongda, 5)
}

func (s *studio) pandaWithAModel() {
	panda := toy.Panda(0x6fae8c)
	look := s.draw(panda, 0xdde8d2, .22)
	w := s.start(-18, project.CreateInput{Title: pandaTitle, Launch: s.date(80)}, "淋上热茶，围巾会变色。", look, "家居")
	w.addConcepts(-16, look)
	w.settle(-13, product.BriefSpec{Size: "高 70 mm", Material: "陶瓷", MustKeep: "头身比，下垂的黑眼圈", Modeler: action.Modeler.Label()})
	w.on(-1, func() {
		files := []string{s.modeler.Upload("示例熊猫.stl", panda.STL(70))}
		script.Do(s.modeler, modeling.Deliver, modeling.DeliverInput{Input: w.Input, Assets: files, Text: "第一版，请看看头身比。"})
	})
}

func (s *studio) catWithConcepts() {
	look := s.draw(toy.Cat(0xfaf3e6), 0xf0cfc0, -.2)
	w := s.start(-7, project.CreateInput{Title: catTitle, Launch: s.date(120)}, "收银台上的小摆件，想试几种毛色。", look, "家居", "国潮")
	w.addConcepts(-3, look,
		s.draw(toy.Cat(0xf2b263), 0xf3e7c9, .2), s.draw(toy.Cat(0x77716f), 0xdfe6dc, .1), s.draw(toy.Cat(0xf3c3c0), 0xe4def0, -.3))
	w.on(-2, func() {
		script.Do(s.manager, concept.Review, concept.ReviewInput{
			Input: concept.Input{Concept: w.concepts[1]}, Verdict: inspiration.Kept, Note: new("橘色最讨喜"),
		})
	})
}
