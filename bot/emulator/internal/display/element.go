package display

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"unicode/utf8"
)

const maxLabel = 100

type tagged struct {
	Tag string `json:"tag"`
}

type plainText struct {
	tagged
	Content string `json:"content"`
	Size    string `json:"text_size"`
	Color   string `json:"text_color"`
}

func (p *parser) text(text plainText) string {
	p.elements++
	p.require(text.Tag == "plain_text", errBadCard, "a text must have the tag plain_text")
	return text.Content
}

func (p *parser) paragraph(data []byte) Block {
	var div struct {
		tagged
		Text plainText `json:"text"`
	}
	p.decode(data, &div)
	return Block{Kind: Text, Text: p.text(div.Text), Style: cmp.Or(div.Text.Size, div.Text.Color)}
}

func (p *parser) picture(data []byte) Block {
	var img struct {
		tagged
		Key   string    `json:"img_key"`
		Alt   plainText `json:"alt"`
		Scale string    `json:"scale_type"`
	}
	p.decode(data, &img)
	p.text(img.Alt)
	p.require(p.uploaded(img.Key), errBadImage, img.Key)
	return Block{Kind: Pictures, Keys: []string{img.Key}}
}

func (p *parser) button(data []byte) Block {
	var button struct {
		tagged
		Type       string    `json:"type"`
		Text       plainText `json:"text"`
		Name       string    `json:"name"`
		FormAction string    `json:"form_action_type"`
		Behaviors  []struct {
			Type  string         `json:"type"`
			URL   string         `json:"default_url"`
			Value map[string]any `json:"value"`
		} `json:"behaviors"`
	}
	p.decode(data, &button)
	block := Block{Kind: Button, Text: p.text(button.Text), Style: button.Type, Name: button.Name}
	block.Submit = button.FormAction == "submit"
	p.require(button.FormAction == "" || block.Submit && p.inForm, errBadCard, "form_action_type")
	if p.inForm {
		p.name(button.Name)
	}
	p.require(utf8.RuneCountInString(block.Text) <= maxLabel, ErrOverLimit, "a label of more than 100 characters")
	p.require(slices.Contains([]string{"", "default", "primary", "danger"}, button.Type), errBadCard, "button type")
	p.require(len(button.Behaviors) > 0, errBadCard, "a button needs behaviors")
	for _, behavior := range button.Behaviors {
		if behavior.Type == "open_url" {
			block.URL = p.page(behavior.URL)
			block.InFeishu = block.URL != behavior.URL
			continue
		}
		p.require(behavior.Type == "callback" && behavior.Value != nil, errBadCard, "a callback needs an object value")
		block.Value = behavior.Value
	}
	return block
}

// page returns the address that a link opens. The client takes it out of an AppLink.
func (p *parser) page(address string) string {
	link, err := url.Parse(address)
	web := err == nil && link.Host != "" && (link.Scheme == "http" || link.Scheme == "https")
	p.require(web, errBadCard, "default_url must be a whole web address")
	if !web || link.Host != "applink.feishu.cn" || link.Path != "/client/web_url/open" {
		return address
	}
	query := link.Query()
	p.require(slices.Contains([]string{"sidebar-semi", "window", "appCenter"}, query.Get("mode")), errBadCard, "mode")
	return p.page(query.Get("url"))
}

func (p *parser) row(data []byte, depth int) Block {
	var set struct {
		tagged
		Mode    string `json:"flex_mode"`
		Columns []struct {
			tagged
			Width    string            `json:"width"`
			Weight   int               `json:"weight"`
			Elements []json.RawMessage `json:"elements"`
		} `json:"columns"`
	}
	p.decode(data, &set)
	row := Block{Kind: Row, Style: set.Mode}
	for _, column := range set.Columns {
		p.elements++
		p.require(column.Tag == "column", errBadCard, "a column_set holds only columns")
		p.require(column.Width != "weighted" || (column.Weight >= 1 && column.Weight <= 5), errBadCard, "weight is 1 to 5")
		children := p.blocks(column.Elements, depth+1)
		row.Children = append(row.Children, Block{Kind: Column, Weight: column.Weight, Children: children})
	}
	return row
}
