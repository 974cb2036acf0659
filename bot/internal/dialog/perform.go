package dialog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// verbOf returns a request's verb. A button's action may have none, and then gets one that only runs it.
func (t *turn) verbOf(req view.Request) *Verb {
	if verb, ok := t.dialog.verbs[cmp.Or(req.Verb, req.Action)]; ok && (req.Verb != "" || verb.Action.Name == req.Action) {
		return verb
	}
	return &Verb{}
}

// definition returns a request's action. That of a read need not be in the catalogue.
func (t *turn) definition(req view.Request) (*action.Definition, error) {
	if verb := t.verbOf(req); verb.reads() {
		return verb.Action, nil
	}
	return t.Runner.Lookup(req.Action)
}

// perform makes a request, and returns the card that reports it, confirms it, or asks for what it lacks.
func (t *turn) perform(req view.Request) (v view.View, err error) {
	if t.names, err = t.Names(); err != nil {
		return v, err
	}
	verb := t.verbOf(req)
	t.Private = t.Private || verb.Private
	t.focus(req.Project())
	placed := req.Project() != "" || slices.ContainsFunc([]string{"to", "concept", "task", "revision"}, req.Has)
	switch {
	case !placed && (verb.needsProject() || verb.Action == asset.AttachReferences.Definition):
		v, err = t.askProjectFor(verb, req)
	case verb.reads():
		v, err = t.answer(verb, req)
	default:
		v, err = t.write(req)
	}
	if req.Spends {
		v.Spent = true
		if tray := t.memory.tray(); tray.View.AsksPlace && !t.pressed {
			t.closes = append(t.closes, tray)
		}
	}
	return v, err
}

func (t *turn) answer(verb *Verb, req view.Request) (view.View, error) {
	s, err := t.newScene(verb, t.phrase(req.Said), "")
	if err == nil && req.Project() != "" {
		s.Project, err = t.Project(req.Project())
	}
	v := view.View{Tone: card.Info, Title: verb.Title, Thrifty: true}
	v.Heard = &req
	v.Subject = s.Project.ID
	if err == nil {
		err = verb.Answer(s, &v)
	}
	return v, err
}

func (t *turn) write(req view.Request) (view.View, error) {
	err := t.prepare(&req)
	def, unknown := t.Runner.Lookup(req.Action)
	if unknown != nil {
		return view.View{}, unknown
	}
	if lacking := missing(def, req); err == nil && len(lacking) > 0 {
		err = Lacks(lacking[0])
	}
	if err != nil && req.Project() != "" { // Nobody is asked questions in vain.
		if p, unseen := t.SpeakersProject(req.Project()); unseen == nil {
			err = cmp.Or(t.refuses(p, req), err)
		}
	}
	var reply action.Reply[any]
	switch {
	case err != nil:
	case t.addsFactory(req):
		return t.askNewFactory(req)
	case t.pressed && isSlow(req.Action):
		return underWay(def, req), nil
	default:
		reply, err = t.run(def, req)
	}
	switch problem := action.Refusal(err); {
	case problem != nil:
		return t.ask(def, req, problem)
	case err != nil:
		return view.View{}, err
	case reply.Confirmation != nil:
		t.Private = true
		return confirmation(*reply.Confirmation, cmp.Or(reply.Subject, t.about), req), nil
	case req.Then != nil:
		return t.carryOn(req, reply)
	}
	return t.report(def, req, reply)
}

func (t *turn) prepare(req *view.Request) error {
	verb := t.verbOf(*req)
	if verb.Prepare == nil {
		return nil
	}
	s, err := t.newScene(verb, t.phrase(req.Said), req.Project())
	if err != nil {
		return err
	}
	return verb.Prepare(s, req)
}

// missing returns the fields that a request needs and lacks.
func missing(def *action.Definition, req view.Request) (names []string) {
	for _, field := range def.Fields() {
		if (field.Required || slices.Contains(req.Need, field.Name)) && !req.Has(field.Name) && len(req.Steps) == 0 {
			names = append(names, field.Name)
		}
	}
	return names
}

func (t *turn) run(def *action.Definition, req view.Request) (reply action.Reply[any], err error) {
	var input any = req.Input
	if len(req.Steps) > 0 {
		input = checklistInput(req)
	}
	raw, err := json.Marshal(input)
	if err != nil {
		return reply, err
	}
	call := t.AsSpeaker()
	call.Key = t.in.Key
	if t.writes > 0 { // A chain may run one action twice.
		call.Key += fmt.Sprint(" ", t.writes)
	}
	call.Seen = req.Seen
	t.writes++
	reply, err = t.Runner.Do(t, def.Name, call, raw)
	t.Forget()
	for _, step := range req.Steps {
		t.focus(step.Project())
		t.Private = t.Private || t.verbOf(step).Private
	}
	switch {
	case !t.InPublic(), len(req.Steps) > 0:
	case err != nil:
		t.Private = req.Project() == "" && (req.Has("concept") || req.Has("task") || req.Has("revision")) // It may name their project.
	case reply.Subject == "", records.IsWork(reply.Subject):
		t.Private = true
	case records.Is(action.KindProject, reply.Subject):
		t.focus(reply.Subject)
	}
	return reply, err
}

// carryOn makes the request that follows a successful one. Whatever becomes of it, the card tells what was done first.
func (t *turn) carryOn(done view.Request, reply action.Reply[any]) (view.View, error) {
	next := *done.Then
	def, err := t.Runner.Lookup(next.Action)
	switch {
	case err != nil:
		return view.View{}, err
	case next.Project() == "" && records.Is(action.KindInspiration, reply.Subject):
		next = next.With("inspiration", reply.Subject)
	case next.Project() == "" && records.Is(action.KindProject, reply.Subject):
		next = about(next, def, reply.Subject)
	}
	if done.Action == concept.Add.Name && next.Action == concept.Select.Name {
		added, err := records.Result[product.ConceptList](reply)
		if err != nil {
			return view.View{}, err
		}
		next = next.With("concept", added.Items[0].ID)
	}
	t.undo = slices.Concat(undoSteps(reply), t.undo)
	t.irreversible = t.irreversible || len(reply.Undo) == 0
	v, err := t.explained(t.perform(next))
	v.Text = view.Lines(reply.Summary, v.Text)
	v.Subject = cmp.Or(v.Subject, reply.Subject)
	if !v.Wrote {
		v.Wrote = true
		v.Undo = t.reversal(nil)
	}
	return v, err
}

// isSlow reports an action that cannot be counted on to end while Feishu waits for a press.
func isSlow(name string) bool {
	return present.IsDraft(name) || slices.Contains([]string{plan.Create.Name, plan.Split.Name, sheet.Import.Name}, name)
}

// underWay is the card that stands in for a slow request's result.
func underWay(def *action.Definition, req view.Request) view.View {
	v := view.View{Tone: card.Muted, Title: "正在处理：" + def.Title, Note: "好了之后，这张卡片会自己更新。"}
	v.Subject = req.Project()
	v.Pending = &req
	return v
}

func confirmation(asked action.Confirmation, subject string, req view.Request) view.View {
	id := view.Input{"confirmation": asked.ID}
	yes := view.NewRequest(action.Confirm.Name, id)
	yes.Title = cmp.Or(req.Title, asked.Title)
	yes.Then = req.Then
	no := view.NewRequest(action.Decline.Name, id)
	no.Title = "已取消"
	v := view.View{
		Tone:      card.Warning,
		Title:     "请确认：" + asked.Title,
		Text:      asked.Summary,
		Buttons:   []view.Button{{Label: "确认", Request: &yes, Primary: true}, {Label: "取消", Request: &no}},
		Note:      "点「确认」之前什么都不会改动。" + asked.ExpiresAt.Format("15:04") + " 前有效。",
		Elsewhere: asked.URL,
	}
	v.Subject = subject
	v.No = &no
	if req.Said != "" {
		v.Heard = &req
	}
	return v
}
