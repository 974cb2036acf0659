package bot

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// slot names the kind of thing that is asked for. It is the field, but for the project, whose field varies.
func slot(q question) string {
	if q.Field == projectField(q.Request) {
		return "project"
	}
	return q.Field
}

var prompts = map[string]string{
	"project":  "是哪个项目？点一个，或回复它的名字或编号。",
	"note":     "请把图片、链接或一句话发给我。",
	"assets":   "请把图片或文件发给我。",
	"title":    "新项目叫什么名字？",
	"concept":  "用哪一张？点一个，或回复「第二张」。",
	"task":     "是哪家工厂的样品？",
	"revision": "是哪一条意见？",
	"factory":  "找哪家工厂？回复工厂的名字就行。",
	"due":      "什么时候交样？比如「下周三」或「1月20日」。",
	"stage":    "打回到哪一步？",
	"reason":   "原因是什么？相关的人都会看到。",
	"text":     "哪里要改？一句话说一条，可以先发照片。",
	"size":     "尺寸是多少？比如「高 100 mm，不含底座」。",
	"material": "用什么材质和工艺？比如「PVC 注塑」。",
	"from":     "要交接谁的工作？",
	"to":       "交给谁？",
	"words":    "要整理哪段话？请发给我，转发聊天记录也行。",
	"content":  "要 Agent 做什么？",
	"address":  "请把地址发给我：0x 加 40 位字符。",
	"result":   "这一步的结果是什么？要带附件，请到计划页提交。",

	"description": "要做哪几步？请一行写一步，比如「1. 调研竞品」。写上 @名字，就是交给那个人。",
}

// echoed are the earlier answers that a later question repeats, so that a misread one is seen in time.
var echoed = []string{"factory", "due", "type", "size"}

// question returns the card that asks for the field which a problem names. Any other problem is returned as it is.
func (t *turn) question(req request, problem *action.Error) (view, error) {
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return view{}, err
	}
	q := question{Request: req.With(problem.Field, nil), Field: problem.Field, Choices: problem.Choices}
	v := view{Memo: memo{Subject: projectOf(req)}, Tone: card.Info, Title: join("：", cmp.Or(req.Title, def.Title), req.Text("plan"))}
	if problem.Field == "quote" {
		v.Text, v.Buttons = plainWords(problem.Message), []button{personal("不带报价，先下任务", q.Request)}
		return v, nil
	}
	prompt := prompts[slot(q)]
	if prompt == "" && len(q.Choices) == 0 {
		return view{}, problem
	}
	if len(q.Choices) == 0 {
		v.Text = plainWords(problem.Message)
	}
	v.Question, v.Note = &q, "不想继续，回复「算了」。"
	if code := req.Text("plan"); code != "" {
		v.Note += "想再看一遍，回复「" + code + "」。"
	}
	if slot(q) == "project" {
		prompt, err = t.askProject(&v, def)
	} else if v.Subject != "" {
		err = t.askAbout(&v, def)
	}
	v.Text = lines(v.Text, cmp.Or(prompt, "是哪一个？"))
	for _, choice := range q.Choices {
		v.Buttons = append(v.Buttons, personal(choice.Label, q.Request.With(q.Field, choice.Value)))
	}
	return v, err
}

// askProject offers the projects that could be meant and, for images from an inspiration, to start one.
func (t *turn) askProject(v *view, def *action.Definition) (prompt string, err error) {
	q := v.Question
	if v.Subject = ""; len(q.Choices) == 0 {
		q.Choices, err = t.projectChoices(def)
	}
	switch source := t.inspiration(); {
	case source != "" && needsProject(def):
		start := ask(product.Create.Name, input{"inspirations": []string{source}})
		start.Then = &q.Request
		then := map[bool]string{true: "写提示词", false: "出图"}[isDraft(def.Name)]
		v.Buttons, v.Yes = append(v.Buttons, personal("用 "+source+" 立项并"+then, start)), &start
		return "AI 图要出在一个项目里。" + source + " 还是灵感，要用它立项吗？", err
	case len(q.Choices) == 0:
		return "是哪个项目？我没找到现在能做这一步的。请回复它的名字或编号，或说「看板」看看都有哪些。", err
	}
	return prompts["project"], err
}

// askAbout names the project in a question about it.
func (t *turn) askAbout(v *view, def *action.Definition) error {
	p, err := t.project(t.reader(), v.Subject)
	if err != nil {
		return err
	}
	v.Title += "：" + p.label()
	for _, field := range def.Fields() {
		if slices.Contains(echoed, field.Name) {
			v.Fields = append(v.Fields, card.Field{Label: field.Label, Value: v.Question.Request.Text(field.Name)})
		}
	}
	suggest(v.Question, v, p)
	return nil
}

// suggest adds the choices that the project's records offer.
func suggest(q *question, v *view, p project) {
	add := func(value, label string) { q.Choices = append(q.Choices, action.Choice{Value: value, Label: label}) }
	switch q.Field {
	case "concept":
		for _, concept := range showConcepts(v, p) {
			add(concept.ID, conceptLabel(concept))
		}
	case "revision":
		for _, revision := range head(p.openRevisions(), listed) {
			add(revision.ID, revision.ID+" "+clip(revision.Text, 12))
		}
	case "stage":
		for _, stage := range []flow.Stage{flow.Concept, flow.Modeling, flow.Sampling} {
			add(string(stage), stage.Label())
		}
	case "factory": // Those that have sampled this product before.
		for _, task := range p.Result.Tasks {
			known := slices.ContainsFunc(q.Choices, func(c action.Choice) bool { return c.Value == task.Factory.Name })
			if task.Status != product.TaskOpen && !known {
				add(task.Factory.Name, task.Factory.Name)
			}
		}
	}
}
