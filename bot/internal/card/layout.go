package card

import "cmp"

// An object is one node of Feishu's card JSON.
type object = map[string]any

// A layout says how much room the card's words may take.
type layout struct {
	textRunes     int
	compactFields bool // a group of fields as one paragraph, where a row each would take seven elements
}

func (c *Card) document(blocks []block, l layout) object {
	elements := []object{}
	for i, b := range blocks {
		elements = append(elements, b.elements(i, l)...)
	}
	// A forwarded copy has dead buttons and shows the card to people it was not built for.
	config := object{"update_multi": true, "enable_forward": false}
	summary := c.title
	if summary == "" {
		summary = c.Fallback()
	}
	if summary != "" {
		config["summary"] = object{"content": shorten(summary, maxLabel)}
	}
	doc := object{"schema": "2.0", "config": config, "body": object{"elements": elements}}
	if !blank(c.title) {
		doc["header"] = object{"title": plain(c.title, maxLabel), "template": cmp.Or(c.tone, Info)}
	}
	return doc
}

func (b block) elements(place int, l layout) []object {
	switch {
	case b.form != nil:
		return []object{b.form.element(place, l)}
	case b.buttons != nil:
		return []object{buttonRow(b.buttons)}
	case b.pictures != nil:
		return []object{pictureRow(b.pictures)}
	case b.fields != nil && l.compactFields:
		return []object{paragraph(plain(fieldLines(b.fields), l.textRunes))}
	case b.fields != nil:
		return fieldRows(b.fields, l)
	case b.small:
		text := grey(plain(b.text, l.textRunes))
		text["text_size"] = "notation"
		return []object{paragraph(text)}
	default:
		return []object{paragraph(plain(b.text, l.textRunes))}
	}
}

func fieldRows(fields []Field, l layout) []object {
	cell := func(weight int, text object) object {
		return object{"tag": "column", "width": "weighted", "weight": weight, "elements": []object{paragraph(text)}}
	}
	rows := make([]object, len(fields))
	for i, f := range fields {
		rows[i] = object{"tag": "column_set", "flex_mode": "none", "columns": []object{
			cell(2, grey(plain(f.Label, maxLabel))),
			cell(5, plain(f.Value, l.textRunes)),
		}}
	}
	return rows
}

func buttonRow(buttons []Button) object {
	columns := make([]object, len(buttons))
	for i, b := range buttons {
		columns[i] = object{"tag": "column", "width": "auto", "elements": []object{b.element()}}
	}
	return object{"tag": "column_set", "flex_mode": "flow", "columns": columns}
}

// pictureRow does without Feishu's own grids, which crop to squares and leave blanks.
func pictureRow(keys []string) object {
	if len(keys) == 1 {
		return picture(keys[0])
	}
	columns := make([]object, len(keys))
	for i, key := range keys {
		columns[i] = object{"tag": "column", "width": "weighted", "weight": 1, "elements": []object{picture(key)}}
	}
	return object{"tag": "column_set", "flex_mode": "none", "columns": columns}
}

func picture(key string) object {
	return object{"tag": "img", "img_key": key, "alt": plain("", 1), "scale_type": "fit_horizontal"}
}

func paragraph(text object) object { return object{"tag": "div", "text": text} }

func plain(text string, maxRunes int) object {
	return object{"tag": "plain_text", "content": shorten(text, maxRunes)}
}

func grey(text object) object {
	text["text_color"] = "grey"
	return text
}
