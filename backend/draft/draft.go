// Package draft does the tedious writing: it turns a person's words and a project's records into a draft,
// with a model when one answers and with a template otherwise. A draft decides nothing. It changes the records
// only when someone accepts it, through the real verbs and with their own rights.
//
// Each job picks by name the records that its readers may see, and only those reach the prompt.
package draft

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

const kindDraft action.Kind = "D"

// Draft is the result of every drafting job.
type Draft struct {
	Content

	ID string `json:"id"`
	// Kind names the action that made it.
	Kind    string `json:"kind"`
	Subject string `json:"subject,omitempty"`
	// Words is what the person said.
	Words string `json:"words,omitempty"`
	// Model names the model that wrote it. If a template did, Fallback says why.
	Model    string `json:"model,omitempty"`
	Fallback string `json:"fallback,omitempty"`
	// Notice marks it as a draft, and says in Chinese how it was made and what to check. Always show it.
	Notice string `json:"notice"`
	// Prices is copied from the quote, never by a model. It is left out for those who may not see prices.
	Prices string `json:"prices,omitempty"`
	// Outdated says that the subject has changed since.
	Outdated bool `json:"outdated,omitempty"`
	// Accept holds a step for each way in which the reader could accept it now.
	Accept    []action.Step `json:"accept"`
	Author    string        `json:"author"`
	CreatedAt time.Time     `json:"created_at"`
}

// Content is what a draft says.
type Content struct {
	Title string `json:"title"`
	Items []Item `json:"items"`
	// Alternatives says that the items are a choice, and are accepted one at a time.
	Alternatives bool `json:"alternatives,omitempty"`
	// Blanked counts the facts that the model gave and the source does not contain.
	Blanked int `json:"blanked,omitempty"`
	// Withheld counts the person's clauses that were left out, because the draft's readers may not see them.
	Withheld int `json:"withheld,omitempty"`
	// Retry says that the model failed in a way that may pass.
	Retry bool `json:"retry,omitempty"`
}

// Item is one direction, one revision, or the whole of a draft that has no parts.
type Item struct {
	// Number counts from 1.
	Number int    `json:"number"`
	Lines  []Line `json:"lines"`
	// Action and Input are the verb that accepting it runs, if there is one. A form that edits it starts from Input.
	Action   string         `json:"action,omitempty"`
	Input    map[string]any `json:"input,omitempty"`
	Accepted bool           `json:"accepted,omitempty"`
}

// Line is one labelled text. An empty Value is a blank for a person to fill.
type Line struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Value string `json:"value"`
}

// Value returns the text of the line with the given name.
func (i Item) Value(name string) string {
	for _, line := range i.Lines {
		if line.Name == name {
			return line.Value
		}
	}
	return ""
}

// filled drops the lines that say nothing.
func filled(lines ...Line) []Line {
	return slices.DeleteFunc(lines, func(line Line) bool { return line.Value == "" })
}

// show returns a stored draft as the actor may read it. The subject is nil for a draft that has none.
func show(c *action.Call, row db.Draft, subject action.Subject) (Draft, error) {
	d := Draft{
		ID: kindDraft.Code(row.ID), Kind: row.Kind, Subject: row.Subject, Words: row.Words, Model: row.Model, Fallback: row.Fallback,
		Author: row.Author, CreatedAt: c.Local(row.CreatedAt),
	}
	if err := json.Unmarshal([]byte(row.Content), &d.Content); err != nil {
		return Draft{}, fmt.Errorf("read draft %d: %w", row.ID, err)
	}
	if c.Actor.SeesPrices() {
		d.Prices = row.Prices
	} else if subject != nil && row.Caller != c.Actor.Caller() {
		d.Words, _ = prose.Withhold(row.Words)
	}
	version, err := c.DB.Version(c, row.Subject)
	d.Outdated = subject != nil && version != row.Version
	d.Notice = d.notice()
	d.Accept = d.steps(c, subject)
	return d, err
}

func (d Draft) notice() string {
	notice := "这是按模板整理的草稿，请核对。" + d.Fallback
	if d.Model != "" {
		notice = "这是 AI（" + d.Model + "）写的草稿，请核对。"
	}
	if d.Blanked > 0 {
		notice += fmt.Sprintf("有 %d 处数字或说法在原文里找不到，已留空。", d.Blanked)
	}
	if d.Withheld > 0 {
		notice += fmt.Sprintf("原话里有 %d 句提到价钱、其他工厂或要保密，没有写进来。", d.Withheld)
	}
	return notice
}
