package verbs

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "chase_factory",
		Title:  "催一下",
		Action: project.GetStatus.Definition,
		Topic:  "工厂",
		Says:   []string{"催一下月兔"},
		About:  dialog.OneProject,
		Answer: chase,
	})
}

// chase writes the words, and leaves the sending to the person: factories are on WeChat.
func chase(s *dialog.Scene, v *view.View) error {
	p := s.Project
	v.Title = p.Label() + " · 催一下"
	v.Note = "长按复制，发到微信。我没有发给任何人。"
	named := taskIn(s).ID
	for _, task := range p.OpenTasks() {
		round := task.Current()
		if named != "" && task.ID != named || round.Status == product.Passed {
			continue
		}
		greeting := cmp.Or(task.Factory.Contact, task.Factory.Name) + "您好，「" + p.Title + "」" + fmt.Sprintf("第 %d 轮%s", round.Number, round.Type)
		switch {
		case round.Status != product.Making:
			v.Text = view.Lines(v.Text, greeting+"的修改意见，麻烦看一下，回复哪些能改、什么时候能好，谢谢！")
		case round.DaysLate > 0:
			v.Text = view.Lines(v.Text, fmt.Sprintf("%s约的是 %s 交，已经过了 %d 天。麻烦今天给个准确的寄出日期，谢谢！", greeting, round.Due, round.DaysLate))
		default:
			v.Text = view.Lines(v.Text, greeting+"现在进度怎么样？"+dueClause(round.Due)+"寄出后麻烦发一下单号，谢谢！")
		}
	}
	if v.Text == "" && p.Stage == flow.Modeling && p.Kind.Modeled() && p.Brief().Confirmed && p.Delivery().Verdict != product.ModelAccepted {
		v.Text = cmp.Or(p.Brief().Modeler, "你好") + "，「" + p.Title + "」的模型进度怎么样？" + dueClause(p.Brief().Due) + "好了麻烦发我，谢谢！"
	}
	if v.Text != "" {
		return nil
	}
	v.Note = ""
	return answerStatus(s, v)
}

func dueClause(due string) string {
	if due == "" {
		return ""
	}
	return "约的是 " + due + " 交，"
}
