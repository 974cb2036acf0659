package display

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

const (
	maxElements = 200
	maxDepth    = 5
)

// Feishu's reasons for refusing a card.
var (
	ErrOverLimit = errors.New("ErrCode: 11310; ErrMsg: over a limit")
	errBadCard   = errors.New("ErrCode: 200621; ErrMsg: parse card json err")
	errOldTag    = errors.New("ErrCode: 200861; ErrMsg: schema 2.0 no longer has the tag")
	errBadImage  = errors.New("ErrCode: 200570; ErrMsg: invalid image key")
	errBadName   = errors.New("ErrCode: 200530; ErrMsg: each part of a form needs a name of its own")
)

var tones = []string{
	"", "default", "blue", "wathet", "turquoise", "green", "yellow", "orange", "red", "carmine", "violet", "purple",
	"indigo", "grey",
}

// A parser reads one card. It keeps the first fault that it meets and carries on.
type parser struct {
	uploaded func(imageKey string) bool
	elements int
	inForm   bool
	names    []string
	err      error
}

// ParseCard checks a card in JSON 2.0 and returns how it looks. It knows the elements that Lingxi uses, and refuses
// every other element and property.
func ParseCard(data []byte, uploaded func(imageKey string) bool) (Body, error) {
	var card struct {
		Schema string `json:"schema"`
		Config struct {
			UpdateMulti   bool `json:"update_multi"`
			EnableForward bool `json:"enable_forward"`
			Summary       struct {
				Content string `json:"content"`
			} `json:"summary"`
		} `json:"config"`
		Header *struct {
			Title    plainText `json:"title"`
			Template string    `json:"template"`
		} `json:"header"`
		Body struct {
			Elements []json.RawMessage `json:"elements"`
		} `json:"body"`
	}
	p := parser{uploaded: uploaded}
	p.decode(data, &card)
	p.require(card.Schema == "2.0", errBadCard, `schema must be "2.0"`)
	body := Body{Shared: card.Config.UpdateMulti}
	if card.Header != nil {
		body.Title, body.Tone = p.text(card.Header.Title), card.Header.Template
		p.require(slices.Contains(tones, body.Tone), errBadCard, "unknown template "+body.Tone)
	}
	body.Blocks = p.blocks(card.Body.Elements, 0)
	p.require(p.elements <= maxElements, ErrOverLimit, "more than 200 elements")
	return body, p.err
}

func (p *parser) blocks(elements []json.RawMessage, depth int) []Block {
	p.require(depth <= maxDepth, ErrOverLimit, "containers nest more than 5 deep")
	var blocks []Block
	for _, data := range elements {
		if p.err != nil {
			break
		}
		blocks = append(blocks, p.block(data, depth))
	}
	return blocks
}

func (p *parser) block(data []byte, depth int) Block {
	var element tagged
	_ = json.Unmarshal(data, &element) // what is not an object has no tag, and is refused for that
	p.elements++
	switch element.Tag {
	case "div":
		return p.paragraph(data)
	case "img":
		return p.picture(data)
	case "button":
		return p.button(data)
	case "column_set":
		return p.row(data, depth)
	case "form":
		return p.form(data, depth)
	case "input":
		return p.textBox(data)
	case "date_picker":
		return p.datePicker(data)
	case "select_static":
		return p.menu(data)
	case "action", "note":
		p.require(false, errOldTag, element.Tag)
	default:
		p.require(false, errBadCard, fmt.Sprintf("the emulator does not know the tag %q", element.Tag))
	}
	return Block{}
}

func (p *parser) decode(data []byte, into any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		p.require(false, errBadCard, err.Error())
	}
}

func (p *parser) require(ok bool, fault error, detail string) {
	if !ok {
		p.err = cmp.Or(p.err, fmt.Errorf("%w: %s", fault, detail))
	}
}
