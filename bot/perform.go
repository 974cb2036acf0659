package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// perform makes a request, and returns the card that reports it, confirms it, or asks for what it lacks.
func (t *turn) perform(req request) (view, error) {
	reply, err := t.attempt(&req)
	var v view
	switch problem := refusal(err); {
	case problem != nil:
		if v, err = t.question(req, problem); err != nil {
			return v, err
		}
	case errors.Is(err, errSlow):
		v, err = t.underWay(req)
	case err != nil:
		return v, err
	case reply.Confirmation != nil:
		t.private = true
		v = confirmation(*reply.Confirmation, reply.Subject)
	case req.Then != nil:
		v, err = t.carryOn(req, reply)
	default:
		v, err = t.report(req, reply)
	}
	if tray := t.tray(); req.Spends {
		if v.Spent = true; tray.View.Receipt && t.words != "" {
			t.answered = append(t.answered, tray)
		}
	}
	return v, err
}

// attempt completes the request as far as it can, and runs it. A refusal that names a field is one to ask about.
func (t *turn) attempt(req *request) (reply action.Reply[any], err error) {
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return reply, err
	}
	if slices.Contains([]string{product.GetTodo.Name, notice.GetUsage.Name, idea.Get.Name, plan.Get.Name}, req.Action) {
		t.private = true
	}
	if lacksProject(*req, def) {
		return reply, lacks(projectField(*req))
	}
	var p project
	if name := projectOf(*req); name != "" {
		if p, err = t.namedProject(name); isRefusal(err) {
			return reply, refusal(err).In(projectField(*req))
		} else if err != nil {
			return reply, err
		}
		*req, t.about = req.With(projectField(*req), p.Subject), p.Subject
	}
	if err := prepare(req, p); err != nil {
		return reply, t.ifWorthAsking(*req, err)
	}
	if def, err = t.runner.Lookup(req.Action); err != nil { // Preparing may have put another step first.
		return reply, err
	}
	for _, field := range def.Fields() {
		if (field.Required || slices.Contains(req.Need, field.Name)) && !req.Has(field.Name) {
			return reply, t.ifWorthAsking(*req, lacks(field.Name))
		}
	}
	if t.pressed && isSlow(req.Action) {
		return reply, t.ifWorthAsking(*req, errSlow)
	}
	return t.run(def, *req)
}

// lacks is the refusal of a request that is only incomplete.
func lacks(field string) *action.Error { return action.Invalid("").In(field) }

// ifWorthAsking returns the problem, or else the reason why solving it would not help.
func (t *turn) ifWorthAsking(req request, problem error) error {
	def, err := t.runner.Lookup(req.Action)
	if err != nil || projectOf(req) == "" {
		return cmp.Or(err, problem)
	}
	return cmp.Or(t.admits(def, projectOf(req)), problem)
}

func (t *turn) run(def *action.Definition, req request) (reply action.Reply[any], err error) {
	fields, err := json.Marshal(req.Input)
	if err != nil {
		return reply, err
	}
	call := action.Request{Actor: t.speaker, Via: action.ViaChat, Key: t.key, Seen: req.Seen}
	if def.Reads {
		call.Actor = t.reader()
	}
	reply, err = t.runner.Do(t, def.Name, call, fields)
	switch {
	case !t.inPublic():
	case err != nil:
		t.private = projectOf(req) == "" && namesPart(req) // The refusal may name a project that the group cannot see.
	case def.Reads:
	case reply.Subject == "", isWork(reply.Subject), def.Name == product.CreateGuestLink.Name: // Also people, settings and keys.
		t.private = true
	case is(action.KindProject, reply.Subject):
		_, unseen := t.project(action.Everyone(), reply.Subject)
		t.private = unseen != nil
	}
	return reply, err
}

// carryOn makes the request that follows a successful one. Whatever becomes of it, the card tells what was done first.
func (t *turn) carryOn(done request, reply action.Reply[any]) (view, error) {
	next := done.Then.With(projectField(*done.Then), reply.Subject)
	if next.Action == draft.PictureDescription.Name {
		next = done.Then.With("inspiration", reply.Subject)
	}
	if done.Action == product.AddConcepts.Name {
		added, err := resultOf[product.ConceptList](reply)
		if err != nil {
			return view{}, err
		}
		next = next.With("concept", added.Items[0].ID)
	}
	v, err := t.perform(next)
	if problem := refusal(err); problem != nil {
		v, err = t.refused(problem)
	}
	v.Text, v.Subject, v.Wrote = lines(reply.Summary, v.Text), reply.Subject, true
	return v, err
}

// resultOf reads a result, which is typed the first time and JSON when it is replayed.
func resultOf[T any](reply action.Reply[any]) (result T, err error) {
	raw, err := json.Marshal(reply.Result)
	if err == nil {
		err = json.Unmarshal(raw, &result)
	}
	return result, err
}

func confirmation(asked action.Confirmation, subject string) view {
	id := input{"confirmation": asked.ID}
	yes, no := ask(action.Confirm.Name, id), ask(action.Decline.Name, id)
	yes.Title, no.Title = asked.Title, "已取消"
	return view{
		Memo: memo{Subject: subject, No: &no}, Tone: card.Warning, Title: "请确认：" + asked.Title, Text: asked.Summary,
		Buttons: []button{{Label: "确认", Request: &yes, Primary: true}, {Label: "取消", Request: &no}},
		Note:    "点「确认」之前什么都不会改动。" + asked.ExpiresAt.Format("15:04") + " 前有效。", Elsewhere: asked.URL,
	}
}
