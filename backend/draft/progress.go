package draft

import (
	"fmt"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

const recentEvents = 3

type progressReply struct {
	Account string `json:"account"`
}

// ProgressAccount says in plain words where a project stands, at any stage. It holds only what a group may read.
// The next step comes from the state machine, never from the model.
var ProgressAccount = action.Define(action.Spec{
	Name: "draft_progress_account", Title: "讲讲进度", Who: action.Only(action.Member), TeamMay: true, Irreversible: true,
	Description: "Draft a plain account of a project's progress, with its next step.",
}, draftProgress)

func draftProgress(c *action.Call, in product.Input) (Draft, error) {
	p, err := project.Find(c, in.Project)
	if err != nil {
		return Draft{}, err
	}
	c.About(p)
	reply, err := project.GetStatus.RunIn(c, product.Input{Project: p.Code()})
	if err != nil {
		return Draft{}, err
	}
	status := reply.Result
	next := product.NextInWords(c, p, status.Stage)
	standing := reply.Summary + "负责人是" + status.Owner + "，" + timeInStage(c.Now, status.MovedAt) + "。"
	var recent []string
	for _, event := range status.History[max(0, len(status.History)-recentEvents):] {
		if said := withoutMoney(event.Summary); said != "" {
			recent = append(recent, event.At.Format("1月2日 ")+event.Actor+" "+text.Clip(said, 80))
		}
	}
	j := job[progressReply]{
		title: "进度说明草稿", subject: p,
		template: func(material) progressReply { return progressReply{standing} },
		check:    func(r progressReply, _ material) error { return needText("account", r.Account) },
		items: func(r progressReply) []Item {
			return []Item{{Lines: filled(
				Line{"account", "进度", r.Account}, Line{"recent", "最近", strings.Join(recent, "；")}, Line{"next", "下一步", next},
			)}}
		},
	}
	j.records.add("现状", standing)
	j.records.add("计划上市", status.Launch)
	j.records.add("最近", recent...)
	j.records.add("下一步", next)
	return j.run(c)
}

func timeInStage(now, since time.Time) string {
	if days := int(now.Sub(since).Hours() / 24); days > 0 {
		return fmt.Sprintf("到这一步已经 %d 天", days)
	}
	return "刚到这一步"
}
