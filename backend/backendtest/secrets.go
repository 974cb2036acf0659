package backendtest

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/note"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
)

// Secret is a marker in a field that not everyone may read.
type Secret struct {
	Marker string
	// Knowers are the names of the people and factories that may read it.
	Knowers []string
}

// Secrets is a studio's hidden fields, each with a marker in it.
type Secrets struct {
	// Open and Private are the codes of two projects that await approval.
	Open, Private string
	// GuestLinks holds the address of each of Open's two factories, by its name.
	GuestLinks map[string]string
	// Fields names each secret by where it is.
	Fields map[string]Secret
}

// Found returns the fields whose marker is in the text, split by whether the reader may know them.
func (s Secrets) Found(reader, text string) (rightly, leaked []string) {
	for field, secret := range s.Fields {
		switch {
		case !strings.Contains(text, secret.Marker):
		case slices.Contains(secret.Knowers, reader):
			rightly = append(rightly, field)
		default:
			leaked = append(leaked, field)
		}
	}
	return rightly, leaked
}

// planter fills a studio, and notes who may know each marker.
type planter struct {
	*Studio
	Secrets

	project               product.Input
	staff, buyers, prices []string
}

const ownFactory, rivalFactory = "东莞一厂", "汕头二厂"

// PlantSecrets puts a marker in every kind of hidden field, for a surface to be searched for them.
func (s *Studio) PlantSecrets() Secrets {
	s.t.Helper()
	p := planter{Studio: s, Secrets: Secrets{GuestLinks: map[string]string{}, Fields: map[string]Secret{}}}
	p.buyers = []string{s.Buyer.Name, s.Manager.Name, s.Admin.Name}
	p.prices = with(p.buyers, s.Approver.Name)
	p.staff = with(p.prices, s.Owner.Name, s.Member.Name, s.Designer.Name, s.Modeler.Name)
	p.Open = s.ProjectAt("醒狮", flow.Modeling)
	p.project = product.Input{Project: p.Open}

	own, rival := p.orderSamples()
	p.quote(own, rival)
	p.enquire()
	p.spend()
	p.review(own, rival)
	p.hideAProject()
	return p.Secrets
}

func with(names []string, more ...string) []string { return slices.Concat(names, more) }

func (p *planter) mark(field string, knowers []string) string {
	return p.hide(field, "MARK-"+strings.ToUpper(strings.ReplaceAll(field, " ", "-")), knowers)
}

func (p *planter) hide(field, marker string, knowers []string) string {
	p.Fields[field] = Secret{Marker: marker, Knowers: knowers}
	return marker
}

func (p *planter) price(field, sum string, knowers []string) money.Yuan {
	return money.Yuan(p.hide(field, sum, knowers))
}

func (p *planter) file(uploader action.Actor, field string, knowers []string) []string {
	name, content := p.mark(field+" name", knowers)+".stl", p.mark(field+" content", knowers)
	reply, err := p.Files.Upload(p.t.Context(), action.Request{Actor: uploader}, name, strings.NewReader(content))
	if err != nil {
		p.t.Fatal(err)
	}
	return []string{reply.Result.ID}
}

func (p *planter) orderSamples() (own, rival product.TaskInput) {
	Do(p.Studio, p.Owner, brief.Write, brief.WriteInput{
		Input:     p.project,
		BriefSpec: product.BriefSpec{Size: "100 mm", Material: "PVC", TargetCost: p.mark("target cost", with(p.prices, p.Owner.Name))},
	})
	Do(p.Studio, p.Owner, brief.Confirm, p.project)
	Do(p.Studio, p.Owner, modeling.Remark, modeling.RemarkInput{Input: p.project, Text: p.mark("model remark", p.staff)})
	order := func(factoryName, field string) product.TaskInput {
		task := product.TaskInput{Task: Do(p.Studio, p.Buyer, sample.CreateTask, sample.CreateTaskInput{
			Input: p.project, Factory: factoryName, Due: "2027-01-20", Note: p.mark(field+" task", with(p.staff, factoryName)),
		}).ID}
		address := Do(p.Studio, p.Buyer, invitation.CreateLink, invitation.LinkInput{TaskInput: task}).URL
		p.GuestLinks[factoryName] = address
		p.hide(field+" guest link", address[strings.LastIndex(address, "."):], with(p.buyers, factoryName))
		return task
	}
	return order(ownFactory, "own"), order(rivalFactory, "rival")
}

func (p *planter) quote(own, rival product.TaskInput) {
	Do(p.Studio, p.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{
		Name: ownFactory, Contact: p.mark("factory contact", p.prices), Phone: p.mark("factory phone", p.prices),
	}})
	Do(p.Studio, p.Buyer, factory.SubmitQuote, factory.QuoteInput{
		AnswerInput: factory.AnswerInput{Task: own.Task},
		Prices:      product.Prices{SampleFee: p.price("sample fee", "731.59", p.prices), UnitPrice: p.price("unit price", "987.65", p.prices)},
		QuoteTerms:  product.QuoteTerms{Payment: p.mark("quote terms", p.prices)}, Assets: p.file(p.Buyer, "quote file", p.prices),
	})
	Do(p.Studio, p.Buyer, factory.SendPhotos, factory.PhotosInput{
		AnswerInput: factory.AnswerInput{Task: rival.Task}, Assets: []string{p.Picture(p.Buyer).ID},
		Note: p.mark("rival answer", with(p.staff, rivalFactory)),
	})
}

func (p *planter) enquire() {
	const asked = "深圳三厂"
	l := Do(p.Studio, p.Buyer, invitation.RequestQuotes, invitation.QuotesInput{Input: p.project, Factories: []string{asked}}).Items[0]
	p.hide("enquiry link", l.URL[strings.LastIndex(l.URL, "."):], p.buyers)
	guest := action.Actor{Name: asked, Roles: []action.Role{action.Guest}, Task: l.Task}
	Do(p.Studio, guest, invitation.Decline, invitation.DeclineInput{Reason: p.mark("reason for declining", p.prices)})
}

func (p *planter) spend() {
	mould := product.SignOffInput{Input: p.project, Kind: route.Mould}
	Do(p.Studio, p.Buyer, signoff.Request, signoff.RequestInput{
		SignOffInput: mould, Factory: ownFactory, Amount: p.price("mould amount", "864.21", p.prices),
		Note: p.mark("mould note", p.prices), Assets: p.file(p.Buyer, "mould file", p.prices),
	})
	comment := p.mark("sign-off comment", with(p.prices, p.Owner.Name))
	Do(p.Studio, p.Approver, signoff.Approve, signoff.ApproveInput{SignOffInput: mould, Comment: comment})
	Do(p.Studio, p.Buyer, payment.Record, payment.RecordInput{
		Input: p.project, Factory: ownFactory, Amount: p.price("payment", "642.97", p.prices),
		Purpose: p.mark("payment purpose", p.prices), Assets: p.file(p.Buyer, "payment file", p.prices),
	})
	Do(p.Studio, p.Member, note.Add, note.AddInput{Input: p.project, Text: p.mark("project note", p.staff)})
}

// review takes the project through a rejection to its second submission.
func (p *planter) review(own, rival product.TaskInput) {
	raise := func(in revision.RecordInput) revision.Input {
		return revision.Input{Revision: Do(p.Studio, p.Owner, revision.Record, in).ID}
	}
	submit := func() {
		Do(p.Studio, p.Owner, sample.Pass, sample.NextRoundInput{TaskInput: own})
		Do(p.Studio, p.Owner, approval.Submit, approval.SubmitInput{TaskInput: own, Note: p.mark("submission note", p.staff)})
	}
	toRival := with(p.staff, rivalFactory)
	raise(revision.RecordInput{TaskInput: rival, Text: p.mark("rival revision", toRival), Assets: p.file(p.Owner, "rival file", toRival)})
	Do(p.Studio, p.Owner, revision.Send, rival)
	raise(revision.RecordInput{TaskInput: rival, Text: p.mark("unsent revision", p.staff)})

	blame := product.RevisionDetails{Cause: p.mark("cause", p.staff)}
	flaw := raise(revision.RecordInput{TaskInput: own, Text: "底座缩水", RevisionDetails: blame})
	Do(p.Studio, p.Owner, revision.Send, own)
	toOwn := with(p.prices, ownFactory)
	Do(p.Studio, p.Buyer, factory.AnswerRevision, factory.AnswerRevisionInput{
		AnswerInput: factory.AnswerInput{Task: own.Task}, Revision: flaw.Revision, Answer: product.AnswerCostsMore,
		ExtraFee: p.price("extra fee", "456.78", toOwn), Note: p.mark("extra fee note", toOwn),
	})
	Do(p.Studio, p.Owner, revision.Waive, revision.WaiveInput{Input: flaw, Reason: p.mark("waiver", p.staff)})
	submit()
	Do(p.Studio, p.Approver, approval.Reject, approval.RejectInput{
		ReturnInput: product.ReturnInput{Input: p.project, Stage: flow.Sampling, Reason: "红色偏暗"},
		Comment:     p.mark("approval comment", with(p.prices, p.Owner.Name)),
	})
	revisions := p.Status(p.Open).Tasks[0].Revisions
	Do(p.Studio, p.Owner, revision.Resolve, revision.Input{Revision: revisions[len(revisions)-1].ID})
	submit()
	Do(p.Studio, p.Buyer, draft.ApprovalSummary, draft.ApprovalInput{Project: p.Open})
}

// hideAProject starts it from an inspiration that everyone sees, which must not give it away.
func (p *planter) hideAProject() {
	knowers := []string{p.Owner.Name, p.Approver.Name, p.Manager.Name, p.Admin.Name}
	picture := []string{p.Picture(p.Owner).ID}
	source := Do(p.Studio, p.Owner, inspiration.Create, inspiration.CreateInput{Title: "月兔", Assets: picture}).ID
	p.Private = Do(p.Studio, p.Owner, project.StartAt, project.StartAtInput{
		CreateInput: project.CreateInput{Title: p.mark("private title", knowers), Private: true, Inspirations: []string{source}},
		Stage:       flow.Sampling, Factory: ownFactory, Size: "80 mm", Material: "PVC",
	}).ID
	task := product.TaskInput{Project: p.Private}
	files := slices.Concat(picture, p.file(p.Owner, "private file", knowers))
	Do(p.Studio, p.Owner, sample.AddPhotos, sample.PhotosInput{TaskInput: task, Assets: files})
	in := product.Input{Project: p.Private}
	Do(p.Studio, p.Owner, figure.Add, figure.AddInput{Input: in, Name: p.mark("private figure", knowers)})
	paid := p.price("private payment", "529.43", []string{p.Approver.Name, p.Manager.Name, p.Admin.Name})
	Do(p.Studio, p.Manager, payment.Record, payment.RecordInput{Input: in, Factory: ownFactory, Amount: paid})
	Do(p.Studio, p.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	Do(p.Studio, p.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
}
