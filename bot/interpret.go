package bot

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

const listed = 8

// interpret turns a reading into a request, and fills in its project when the conversation leaves no doubt of it.
func (t *turn) interpret(r intent.Reading) (req request, err error) {
	if r.Command != "" {
		req, err = t.fromCommand(r)
	} else {
		req, err = t.fromIntent(r)
		req = asDraft(req, r)
	}
	if err != nil {
		return req, err
	}
	def, err := t.runner.Lookup(req.Action)
	if err != nil || !lacksProject(req, def) {
		return req, err
	}
	code, err := t.impliedProject(def)
	return req.With(projectField(req), code), err
}

// fromIntent has a case for each intent. One that takes a project gets the named one, or none.
func (t *turn) fromIntent(r intent.Reading) (request, error) {
	given := t.material()
	on := func(name string, fields input) request { return ask(name, fields).With("project", r.Slots.Project) }
	onTask := func(name string, fields input) request {
		req := on(name, fields).With("task", r.SampleTask)
		req.Factory = r.Slots.Factory
		return req
	}
	onPicture := func(name string, fields input) request {
		req := on(name, fields)
		req.Index = r.Slots.Index
		return req
	}
	switch r.Intent {
	case intent.MyTodo:
		return ask(product.GetTodo.Name, nil), nil
	case intent.Board:
		return ask(product.GetBoard.Name, input{"stage": r.Slots.Stage, "open": true, "limit": listed}), nil
	case intent.ProjectStatus:
		return on(product.GetStatus.Name, nil), nil
	case intent.SearchInspirations:
		return ask(inspiration.Search.Name, input{"query": r.Body, "limit": listed}), nil
	case intent.ReviewInspirations:
		return ask(inspiration.Search.Name, input{"verdict": string(inspiration.Undecided), "limit": listed}), nil
	case intent.ReviewImages:
		return on(product.ListConcepts.Name, nil), nil
	case intent.CaptureInspiration:
		return capture(given, r.Body), nil
	case intent.AttachAssets:
		return attach(given, cmp.Or(r.Slots.Project, r.Inspiration, t.inspiration())), nil
	case intent.CreateProject:
		return t.newProject(r, given), nil
	case intent.GenerateImages:
		req := spending(onPicture(product.Generate.Name, input{"count": r.Slots.Count}), head(given.Pictures, mostReferences))
		req.Wish = r.Body
		return req, nil
	case intent.SelectConcept:
		return onPicture(product.SelectConcept.Name, input{"concept": r.Concept}), nil
	case intent.CreateBrief:
		return spending(onPicture(product.WriteBrief.Name, input{"concept": r.Concept, "due": r.Slots.Due}), given.Pictures), nil
	case intent.CreateSampleTask:
		kind, err := t.sampleType()
		fields := input{"factory": r.Slots.Factory, "due": r.Slots.Due, "quote": r.Fee, "type": kind}
		if r.Slots.Count > 0 {
			fields["note"] = fmt.Sprintf("打 %d 件", r.Slots.Count)
		}
		return on(product.CreateTask.Name, fields), err
	case intent.ReceiveSample:
		return spending(onTask(product.ReceiveRound.Name, nil), given.Assets()), nil
	case intent.RecordFeedback:
		fields := input{"text": cmp.Or(r.Body, given.Text), "blocking": !r.Suggestion}
		return spending(onTask(product.RecordFeedback.Name, fields), given.Assets()), nil
	case intent.PassSample:
		return onTask(product.PassRound.Name, nil), nil
	case intent.RejectSample:
		return onTask(product.RejectRound.Name, input{"reason": r.Body, "due": r.Slots.Due}), nil
	case intent.SubmitApproval:
		return onTask(product.Submit.Name, nil), nil
	case intent.Approve:
		return on(product.Approve.Name, nil), nil
	case intent.RejectApproval:
		return on(product.Reject.Name, input{"stage": r.Slots.Stage, "reason": r.Body}), nil
	case intent.HoldProject:
		return on(product.Hold.Name, input{"reason": r.Body}), nil
	case intent.ResumeProject:
		return on(product.Resume.Name, nil), nil
	case intent.CancelProject:
		return on(product.Cancel.Name, input{"reason": r.Body}), nil
	}
	return request{}, fmt.Errorf("no request for the intent %s", r.Intent)
}

func (t *turn) fromCommand(r intent.Reading) (request, error) {
	switch r.Command {
	case intent.ConfirmBrief:
		return ask(product.ConfirmBrief.Name, input{"project": r.Slots.Project}), nil
	case intent.ResolveRevision:
		return ask(product.ResolveRevision.Name, input{"project": r.Slots.Project, "revision": r.Revision}), nil
	case intent.SendRevisions:
		req := ask(product.SendRevisions.Name, input{"project": r.Slots.Project, "task": r.SampleTask})
		req.Factory = r.Slots.Factory
		return req, nil
	case intent.WithdrawApproval:
		return ask(product.Withdraw.Name, input{"project": r.Slots.Project, "reason": r.Body}), nil
	case intent.BindGroup:
		if !t.InGroup() {
			return request{}, action.Invalid("请把我拉进要绑定的群，在群里 @ 我再说一遍。")
		}
		return ask(product.BindGroup.Name, input{"project": r.Slots.Project, "chat": t.GroupID}), nil
	case intent.HandOver:
		return ask(product.HandOver.Name, input{"from": t.person(r.From), "to": t.person(r.To)}), nil
	case intent.DraftDirections:
		return t.directions(r), nil
	case intent.DraftImagePrompt:
		return ask(draft.ImagePrompt.Name, input{"project": r.Slots.Project, "words": r.Body}), nil
	case intent.DraftApprovalSummary:
		return ask(draft.ApprovalSummary.Name, input{"project": r.Slots.Project, "task": r.SampleTask}), nil
	case intent.DescribePicture:
		return t.pictureDescription(r)
	case intent.HandToAgent, intent.MakePlan, intent.ReadBalance:
		return t.errand(r)
	}
	return request{}, fmt.Errorf("no request for the command %s", r.Command)
}

func spending(req request, assets []string) request {
	req.Spends = len(assets) > 0
	return req.With("assets", assets)
}

func capture(given material, note string) request {
	fields := input{"note": lines(note, given.Text), "assets": given.Assets()}
	if len(given.Links) > 0 {
		fields["url"] = given.Links[0]
		for _, other := range given.Links[1:] {
			if note := fields["note"].(string); !strings.Contains(note, other) {
				fields["note"] = lines(note, other)
			}
		}
	}
	req := ask(inspiration.Create.Name, fields)
	req.Spends = true
	return req
}

func attach(given material, to string) request {
	req := ask(asset.AttachReferences.Name, input{"to": to, "assets": given.Assets(), "links": given.Links})
	req.Spends = true
	return req
}

// newProject starts from the inspiration in hand, unless the words give a title and point at nothing.
func (t *turn) newProject(r intent.Reading, given material) request {
	source := r.Inspiration
	if source == "" && (r.Slots.Project == "" || strings.Contains(t.words, "灵感") || t.quotedSubject() != "") {
		source = t.inspiration()
	}
	req := ask(product.Create.Name, input{"title": r.Slots.Project, "inspirations": union([]string{source}, nil)})
	if strings.Contains(t.words, "保密") && !strings.Contains(t.words, "不保密") && !strings.Contains(t.words, "不用保密") {
		req = req.With("private", true)
	}
	if len(given.Assets())+len(given.Links) > 0 {
		req.Then, req.Spends = new(attach(given, "")), true
	}
	return req
}

// inspiration returns the inspiration that is being talked about, if it is one.
func (t *turn) inspiration() string {
	if code := t.subject(); is(action.KindInspiration, code) {
		return code
	}
	return ""
}

// sampleType returns the longest of the studio's sample types that the words name. Any order may say 样品.
func (t *turn) sampleType() (name string, err error) {
	err = t.runner.View(t, t.speaker, func(c *action.Call) error {
		settings, err := team.LoadSettings(c)
		for _, kind := range settings.SampleTypes {
			if kind.Name != "样品" && strings.Contains(t.words, kind.Name) && len(kind.Name) > len(name) {
				name = kind.Name
			}
		}
		return err
	})
	return name, err
}
