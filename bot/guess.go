package bot

import (
	"cmp"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// These read a few things that people type in reply to a card, and that are no request by themselves.
// What they find is only ever offered as a button.
var (
	statedSize     = regexp.MustCompile(`(?:尺寸|高度)\s*(?:[:：是为]|改成|改为)?\s*([^，,；;。\n]*\p{Nd}[^，,；;。\n]*)`)
	statedMaterial = regexp.MustCompile(`(?:材质|材料)\s*(?:[:：是为用]|改成|改为|改用)?\s*([^，,；;。\n]+)`)
	statedDue      = regexp.MustCompile(`(?:交期|交样)\PP{0,4}?[到成为至]([^，,；;。\n]+)`)
	statedPicture  = regexp.MustCompile(`第\PP{1,3}?张`)
	holdsBack      = regexp.MustCompile(`^(先|暂时)?(别|不要|不用|不)`)
)

// guess returns a button for what the words could be to a project at its stage. Its label is empty if there is none.
func (t *turn) guess(p project) button {
	if holdsBack.MatchString(t.words) || len([]rune(t.words)) < 5 {
		return button{}
	}
	size, material := stated(statedSize, t.words), stated(statedMaterial, t.words)
	due, dated := intent.ParseDate(stated(statedDue, t.words), t.spokenAt)
	on := func(label, name string, fields input) button {
		return personal(label, ask(name, fields).With("project", p.Subject))
	}
	var b button
	switch stage := p.Result.Stage; {
	case stage == flow.Modeling && cmp.Or(size, material) != "" && !interrogative.MatchString(t.words):
		b = on("填进需求单："+clip(join("，", size, material), 30), product.WriteBrief.Name, input{"size": size, "material": material})
	case stage == flow.Sampling && dated:
		b = on("把交期改到 "+due, product.UpdateRound.Name, input{"due": due})
	case stage == flow.Sampling:
		b = on("把这句话记为修改意见", product.RecordFeedback.Name, input{"text": t.words})
	case stage == flow.Collecting, stage == flow.Concept:
		b = on("按这句话出图", product.Generate.Name, nil)
		b.Request.Wish = t.words
		b.Request.Index, _ = intent.ParseNumber(stated(statedPicture, t.words))
	}
	if b.Request == nil || !p.allows(b.Request.Action) {
		return button{}
	}
	return b
}

// addGuesses offers what could be done on the project in hand. The card is not about it, since nothing was understood.
func (t *turn) addGuesses(v *view) error {
	recent := t.memory.projects()
	if len(recent) == 0 {
		return nil
	}
	p, err := t.project(t.reader(), recent[0])
	if err != nil || p.Result.Stage.Closed() {
		return unlessRefusal(err)
	}
	if guessed := t.guess(p); guessed.Label != "" {
		v.Buttons = append(v.Buttons, guessed)
	}
	v.Text += "\n如果说的是 " + p.label() + "，现在可以："
	err = t.addProject(v, p, "")
	v.Subject, v.Thrifty = "", true
	return err
}
