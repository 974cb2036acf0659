package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// prompts says how each field is asked for. A field that is not here is never asked for in chat.
var prompts = map[string]string{
	"note":        "请把图片、链接或一句话发给我。",
	"assets":      "请把图片或文件发给我。",
	"title":       "叫什么名字？",
	"name":        "工厂叫什么名字？",
	"concept":     "用哪一张？",
	"task":        "是哪家工厂的样品？",
	"revision":    "是哪一条意见？",
	"inspiration": "是哪一条灵感？",
	"figure":      "是哪一款？",
	"amount":      "多少钱？",
	"factory":     "哪家工厂？",
	"due":         "什么时候交样？",
	"date":        "工厂答应哪天交？",
	"launch":      "哪天上市？",
	"tracking":    "快递单号是多少？",
	"unit_price":  "报价是多少？",
	"extra_fee":   "要加多少钱？",
	"stage":       "到哪一步？",
	"verdict":     "留下还是淘汰？",
	"answer":      "工厂怎么答复的？",
	"reason":      "原因是什么？相关的人都会看到。",
	"text":        "哪里要改？一句话说一条，可以先发照片。",
	"phone":       "电话或微信是多少？",
	"size":        "尺寸是多少？",
	"material":    "用什么材质和工艺？",
	"from":        "要交接谁的工作？",
	"to":          "交给谁？",
	"user":        "是哪位同事？",
	"words":       "要整理哪段话？请发给我，转发聊天记录也行。",
	"content":     "要 Agent 做什么？",
	"address":     "请把地址发给我：0x 加 40 位字符。",
	"result":      "这一步的结果是什么？要带附件，请到计划页提交。",
	"description": "要做哪几步？请一行写一步，比如「1. 调研竞品」。写上 @名字，就是交给那个人。",
}

// ask returns the card that asks for the field which a problem names. Any other problem is returned as it is.
func (t *turn) ask(def *action.Definition, req view.Request, problem *action.Error) (view.View, error) {
	field := problem.Field
	v := view.View{Tone: card.Info, Title: view.Join("：", cmp.Or(req.Title, def.Title), req.Text("plan")), Note: "也可以直接回复我；不想继续，回复「算了」。"}
	if problem.Code == action.CodeForbidden && req.Has(field) { // A price that only a buyer may enter.
		v.Text = problem.Message
		v.Buttons = []view.Button{view.Personal("不带金额，先记下", req.With(field, nil))}
		return v, nil
	}
	prompt := cmp.Or(t.verbOf(req).Asks[field], prompts[field])
	if prompt == "" && len(problem.Choices) == 0 || len(req.Steps) > 0 {
		return view.View{}, problem
	}
	var p records.Project
	if req.Project() != "" {
		var err error
		if p, err = t.Project(req.Project()); err != nil {
			return v, err
		}
		v.Subject = p.ID
		v.Title += "：" + p.Label()
	}
	q := view.Question{Request: req.With(field, nil), Field: field, Choices: problem.Choices}
	v.Question = &q
	if len(q.Choices) == 0 {
		v.Text = problem.Message
		q.Choices = t.choices(def, field, p)
	}
	v.Text = view.Lines(v.Text, cmp.Or(prompt, "是哪一个？"))
	if field == "note" && def != inspiration.Create.Definition {
		v.Text = cmp.Or(problem.Message, "请写一句说明。")
	} else if field == "concept" {
		present.Concepts(&v, p)
	}
	if len(q.Choices) == 0 || field == "factory" {
		v.Buttons = t.form(def, q)
	} else if len(q.Choices) > present.MaxButtons {
		v.Buttons = present.Choose(def.Title, q.Request, field, q.Choices)
		v.Buttons[0].Personal = true
		return v, nil
	}
	for _, choice := range q.Choices {
		v.Buttons = append(v.Buttons, view.Personal(choice.Label, q.Request.With(field, choice.Value)))
	}
	return v, nil
}

// choices returns the values that the records offer for a field.
func (t *turn) choices(def *action.Definition, field string, p records.Project) (choices []action.Choice) {
	add := func(value, label string) { choices = append(choices, action.Choice{Value: value, Label: label}) }
	switch field {
	case "concept":
		return present.ConceptChoices(p)
	case "revision":
		revisions := p.OpenRevisions()
		if def == revision.Reopen.Definition {
			revisions = p.Revisions()
		}
		for _, revision := range revisions {
			add(revision.ID, revision.ID+" "+view.Clip(revision.Text, 12))
		}
	case "task":
		for _, task := range p.OpenTasks() {
			add(task.ID, task.ID+" "+task.Maker())
		}
	case "stage":
		for _, stage := range []flow.Stage{flow.Concept, flow.Modeling, flow.Sampling} {
			if flow.Leads(def.Name, p.Stage, stage) {
				add(string(stage), p.Kind.Reword(stage.Label()))
			}
		}
	case "kind":
		if def == project.Update.Definition {
			return present.Kinds()
		}
		for _, kind := range route.SignOffs() {
			add(string(kind), kind.Label())
		}
	case "figure":
		for _, figure := range p.Figures {
			add(figure.Name, figure.Label())
		}
	case "verdict":
		add(string(inspiration.Kept), inspiration.Kept.Label())
		add(string(inspiration.Dropped), inspiration.Dropped.Label())
	case "answer":
		for _, answer := range []product.AnswerKind{product.AnswerFixed, product.AnswerCannot, product.AnswerCostsMore} {
			add(string(answer), answer.Label())
		}
	case "factory": // Those that have sampled this product before.
		for _, task := range p.Tasks {
			known := slices.ContainsFunc(choices, func(c action.Choice) bool { return c.Value == task.Factory.Name })
			if !known && (task.Status != product.TaskOpen || def != sample.CreateTask.Definition) {
				add(task.Factory.Name, task.Factory.Name)
			}
		}
	}
	return choices
}

// askProject offers the projects that a sure verb could be about, each as a whole request.
func (t *turn) askProject(o option) (view.View, error) {
	v := view.View{Tone: card.Info, Title: o.verb.Title, Text: "是哪个项目？点一个，或回复它的名字。", Note: "不想继续，回复「算了」。"}
	if o.subjects.unknown != "" {
		v.Text = view.Lines("找不到名字里有「"+view.Clip(o.subjects.unknown, 20)+"」的项目。", v.Text)
	}
	open := view.Request{Action: o.verb.Action.Name, Verb: o.verb.Name, Said: o.words.String()}
	v.Question = &view.Question{Request: open, Field: "project"}
	for _, f := range view.Head(o.rivals(), present.MaxButtons) {
		if f.refusal != nil || len(f.requests) == 0 || f.project == "" {
			continue
		}
		p, err := t.SpeakersProject(f.project)
		if err != nil {
			return v, err
		}
		t.Private = t.Private || p.Private
		req, err := t.bundle(f.requests)
		if err != nil {
			return v, err
		}
		v.Buttons = append(v.Buttons, view.Personal(p.Label(), req))
		v.Question.Choices = append(v.Question.Choices, action.Choice{Value: p.ID, Label: p.Label()})
	}
	if len(v.Buttons) == 0 {
		v.Text += "\n我没找到现在能做这一步的。说「看板」可以看看都有哪些。"
	} else if len(v.Buttons) == 1 {
		v.Yes = v.Buttons[0].Request
	}
	return v, nil
}

// askProjectFor asks for the project of a request that is otherwise filled in.
func (t *turn) askProjectFor(verb *Verb, req view.Request) (view.View, error) {
	o := option{verb: verb}
	for _, code := range t.allowing(verb) {
		o.fillings = append(o.fillings, filling{project: code, requests: []view.Request{about(req, verb.Action, code)}, weight: 1})
	}
	v, err := t.askProject(o)
	v.Question.Request = req
	return v, err
}

// addsFactory reports a request that would add a factory unseen. A studio's first one cannot be a slip for another.
func (t *turn) addsFactory(req view.Request) bool {
	return req.Has("factory") && !req.Shown && len(t.names.Factories) > 0 && t.names.Factory(req.Text("factory")).Name == ""
}

// askNewFactory offers to add the factory, beside those that it resembles.
func (t *turn) askNewFactory(req view.Request) (view.View, error) {
	name := req.Text("factory")
	v := view.View{Tone: card.Info, Title: "是新工厂吗？", Text: "还没有叫「" + view.Clip(name, 30) + "」的工厂，所以还什么都没有做。"}
	v.Subject = req.Project()
	v.Question = &view.Question{Request: req.With("factory", nil), Field: "factory"}
	req.Shown = true
	v.Yes = &req
	v.Buttons = []view.Button{{Label: "是新工厂「" + view.Clip(name, 20) + "」", Request: &req, Personal: true, Primary: true}}
	for _, alike := range t.phrase(name).First(intent.Factory).Names {
		v.Buttons = append(v.Buttons, view.Personal("是"+alike.Code, req.With("factory", alike.Code)))
	}
	return v, nil
}
