package bot

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// addAnswer adds what a read found to its card.
func (t *turn) addAnswer(v *view, req request, reply action.Reply[any]) error {
	switch found := reply.Result.(type) {
	case product.Status:
		return t.addStatus(v, project{Result: found, Outcome: reply.Outcome})
	case product.ConceptList:
		return t.addConcepts(v, found)
	case product.Board:
		v.Title, v.Text = "进度看板", fmt.Sprintf("%s的项目有 %d 个。", cmp.Or(flow.Stage(req.Text("stage")).Label(), "进行中"), found.Total)
		return t.addRows(v, found.Items, found.Total)
	case product.Todo:
		if found.Total == 0 {
			v.Text = "现在没有等你处理的事。"
		}
		return t.addRows(v, found.Items, found.Total)
	case inspiration.Matches:
		return t.addMatches(v, req, found)
	case idea.Thread:
		addLastWords(v, found)
		return t.addIdea(v, reply.Subject)
	case plan.Plan:
		return t.addPlan(v, reply.Subject)
	case sheet.Report:
		return t.addImport(v, req, found)
	case notice.Usage:
		return t.addUsage(v)
	}
	return nil
}

func (t *turn) addStatus(v *view, p project) error {
	v.Title, v.Note, v.Fields = p.label(), p.latest(), []card.Field{{Label: "负责人", Value: p.Result.Owner}}
	if _, progress, ok := strings.Cut(v.Text, p.Result.Title+"："); ok { // The title has named the project.
		v.Text = progress
	}
	if err := t.addProject(v, p, ""); err != nil {
		return err
	}
	if v.Thrifty = true; pageAt[p.Result.Stage] == "" {
		return nil
	}
	return t.addPage(v, link.ProgressBoard, p.Subject)
}

func (t *turn) addConcepts(v *view, found product.ConceptList) error {
	p, err := t.project(t.reader(), v.Subject)
	if err != nil {
		return err
	}
	for _, task := range tail(found.Generations, 1) {
		v.Note = "最近一次出图：" + join("，", task.Status.Label(), task.Failure)
	}
	if err := t.addProject(v, p, link.ImageReview); err != nil {
		return err
	}
	v.Fields = nil
	showConcepts(v, p)
	return nil
}

func (t *turn) addRows(v *view, rows []product.BoardRow, total int) error {
	for _, row := range head(rows, listed) {
		v.Text += "\n" + row.ID + " " + clip(row.Title, 20) + "｜" + join("，", row.StageLabel, row.WaitingFor)
	}
	for _, row := range head(rows, mostButtons) {
		status := ask(product.GetStatus.Name, input{"project": row.ID})
		v.Buttons = append(v.Buttons, button{Label: row.ID + " " + clip(row.Title, 8), Request: &status})
	}
	if total > listed {
		v.Note = fmt.Sprintf("这里只列了最要紧的 %d 个，全部请看看板。", listed)
	}
	return t.addPage(v, link.ProgressBoard, "")
}

func (t *turn) addMatches(v *view, req request, found inspiration.Matches) error {
	switch {
	case req.Has("verdict") && found.Total == 0:
		v.Title, v.Text = "筛选灵感", "没有等着筛选的灵感。"
	case req.Has("verdict"):
		v.Title, v.Text = "筛选灵感", fmt.Sprintf("有 %d 条灵感还没有筛选。", found.Total)
	case found.Total == 0 && req.Has("query"):
		v.Text = "灵感库里没有带「" + clip(req.Text("query"), 30) + "」的。换个短一点的词试试？"
	}
	for _, entry := range found.Items {
		v.Text += "\n" + entry.ID + " " + clip(entry.Title, 30) + "｜" + entry.Author
		v.Pictures = append(v.Pictures, head(pictureIDs(entry.Assets), 1)...)
	}
	if found.Total == 1 {
		v.Subject = found.Items[0].ID
		start := ask(product.Create.Name, input{"inspirations": []string{v.Subject}})
		v.Buttons = append(v.Buttons, button{Label: product.Create.Title, Request: &start})
	}
	return t.addPage(v, link.InspirationReview, "")
}

func (t *turn) addUsage(v *view) error {
	failed, err := notice.List.Read(t, t.runner, t.speaker, notice.ListInput{Status: notice.Failed})
	if err != nil {
		return err
	}
	if v.Title = "管理与用量"; len(failed.Items) > 0 {
		v.Text += fmt.Sprintf("\n有 %d 条通知没有送达，原因请看管理页。", len(failed.Items))
	}
	return t.addAdminPage(v)
}

func (t *turn) addAdminPage(v *view) error {
	t.private = true
	return t.addPage(v, link.Admin, "")
}
