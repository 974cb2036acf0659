package draft

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/model"
)

const noModel = "还没有配置语言模型。"

// material is all that a model or a template is given.
type material struct {
	Words   string   `json:"words,omitempty"`
	Records []string `json:"records,omitempty"`

	pictures [][]byte
}

// records is the facts that a job has picked, one labelled line each.
type records []string

func (r *records) add(label string, values ...string) {
	value := join("；", values...)
	if value != "" {
		*r = append(*r, label+"："+value)
	}
}

// join joins the texts that are not empty.
func join(separator string, texts ...string) string {
	var said []string
	for _, s := range texts {
		if s != "" {
			said = append(said, s)
		}
	}
	return strings.Join(said, separator)
}

// withoutMoney is for free text on its way to a factory or a group.
func withoutMoney(s string) string {
	kept, _ := prose.Withhold(s)
	return kept
}

// job is one draft to write. Its Reply, whose schema the model must follow, is also what the template returns.
type job[Reply any] struct {
	title    string
	subject  action.Subject
	words    string
	records  records
	pictures []asset.Asset
	// secrets are names that the draft's readers must not learn from the words.
	secrets      []string
	prices       string
	alternatives bool

	template func(material) Reply
	// check, if set, says what is wrong with a reply that fits the schema.
	check func(Reply, material) error
	items func(Reply) []Item
}

// run writes the draft, outside the transaction, and stores it.
func (j job[Reply]) run(c *action.Call) (Draft, error) {
	row := db.StoreDraftParams{Kind: c.Action(), Caller: c.Actor.Caller(), Author: c.Actor.String(), Words: j.words, Prices: j.prices}
	var err error
	if j.subject != nil {
		row.Subject = j.subject.Code()
		if row.Version, err = c.DB.Version(c, row.Subject); err != nil {
			return Draft{}, err
		}
	}
	client, files := services.Of(c.Site).Model, asset.NewLibrary(c.Runner(), c.Blobs())
	// What comes back holds the version and the records as they were before the wait.
	written, err := action.Prepare(c, func(ctx context.Context) (db.StoreDraftParams, error) {
		previews, err := readPreviews(ctx, files, c.Actor, j.pictures)
		if err != nil {
			return row, err
		}
		return j.write(ctx, client, previews, row)
	})
	if err != nil {
		return Draft{}, err
	}
	written.CreatedAt = c.Stamp()
	stored, err := c.DB.StoreDraft(c, written)
	if err != nil {
		return Draft{}, err
	}
	d, err := show(c, stored, j.subject)
	if d.Model == "" {
		c.Say("按模板写好了%s %s", d.Title, d.ID)
	} else {
		c.Say("AI 写好了%s %s", d.Title, d.ID)
	}
	return d, err
}

// write fills in the row's content, and how it was made.
func (j job[Reply]) write(
	ctx context.Context, client *model.Client, previews [][]byte, row db.StoreDraftParams,
) (db.StoreDraftParams, error) {
	content := Content{Title: j.title, Alternatives: j.alternatives}
	given := material{Words: j.words, Records: j.records, pictures: previews}
	if j.subject != nil { // Others will read it.
		given.Words, content.Withheld = prose.Withhold(j.words, j.secrets...)
	}

	var reply Reply
	if client == nil {
		row.Fallback = noModel
	} else if answer, blanked, err := ask(ctx, client, row.Kind, given, j.check); err == nil {
		reply = answer
		content.Blanked = blanked
		row.Model = client.Name()
	} else if failure, ok := errors.AsType[*model.Error](err); ok {
		slog.WarnContext(ctx, "the model failed, so a template wrote the draft", "action", row.Kind, "error", err)
		row.Fallback = failure.Message
		content.Retry = failure.Temporary
	} else {
		return row, err
	}
	if row.Model == "" {
		reply = j.template(given)
	}

	content.Items = append([]Item{}, j.items(reply)...)
	for i := range content.Items {
		content.Items[i].Number = i + 1
	}
	encoded, err := json.Marshal(content)
	row.Content = string(encoded)
	return row, err
}

func readPreviews(ctx context.Context, files *asset.Library, actor action.Actor, pictures []asset.Asset) ([][]byte, error) {
	previews := make([][]byte, len(pictures))
	for i, picture := range pictures {
		var err error
		if previews[i], err = files.Read(ctx, actor, picture.ID, picture.ForModels()); err != nil {
			return nil, err
		}
	}
	return previews, nil
}

// convert copies the JSON fields that two shapes share. It is given only plain data, so it cannot fail.
func convert[To any](from any) (to To) {
	encoded, _ := json.Marshal(from)
	_ = json.Unmarshal(encoded, &to)
	return to
}

// input returns a verb's typed input as an item carries it.
func input(typed any) map[string]any { return convert[map[string]any](typed) }
