package storage_test

import (
	"encoding/json"
	"maps"
	"strconv"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

type fields = map[string]string

// oldBriefs are briefs of format 20. Each has its project's description, the note on its concept,
// and what was typed for it, if the audit log says.
var oldBriefs = []struct {
	name, description, note string
	typed, stored, want     fields
}{
	{
		name: "copied whole", description: "成本压到 12 元以内，别让工厂知道", note: "老板喜欢\n照着 \"A&B\" 家的\\n做",
		typed:  fields{"size": "9 cm"},
		stored: fields{"size": "9 cm", "shape": "老板喜欢\n照着 \"A&B\" 家的\\n做", "notes": "成本压到 12 元以内，别让工厂知道"},
		want: fields{
			"size": "9 cm", "shape": "", "notes": "",
			"internal_notes": "原「造型与姿态」：老板喜欢\n照着 \"A&B\" 家的\\n做\n原「其他说明」：成本压到 12 元以内，别让工厂知道",
		},
	},
	{
		name: "edited and added to", description: "成本压到 12 元以内，别让工厂知道",
		typed:  fields{"notes": "底部加 \"防滑\" 垫\\脚\n成本压到 13 元以内，别让工厂知道。单独装袋"},
		stored: fields{"notes": "底部加 \"防滑\" 垫\\脚\n成本压到 13 元以内，别让工厂知道。单独装袋"},
		want: fields{
			"notes":          "底部加 \"防滑\" 垫\\脚\n单独装袋",
			"internal_notes": "原「其他说明」：底部加 \"防滑\" 垫\\脚\n成本压到 13 元以内，别让工厂知道。单独装袋",
		},
	},
	{
		name: "copied from a description that has changed since", description: "红色",
		typed: fields{"size": "9 cm"}, stored: fields{"notes": "下一单换厂"},
		want: fields{"notes": "", "internal_notes": "原「其他说明」：下一单换厂"},
	},
	{
		name: "written for the factory", description: "醒狮，红色", note: "好",
		typed:  fields{"shape": "做好坐姿", "notes": "红色部分要哑光 <重要>"},
		stored: fields{"shape": "做好坐姿", "notes": "红色部分要哑光 <重要>"},
		want:   fields{"shape": "做好坐姿", "notes": "红色部分要哑光 <重要>"},
	},
	{name: "empty", description: "醒狮", stored: fields{}, want: fields{}},
}

func storeOldBriefs(t *testing.T, store *storage.Store) {
	t.Helper()
	encode := func(f fields) string {
		text, err := json.Marshal(f)
		must(t, err)
		return string(text)
	}
	must(t, exec(t, store, addUser, "成员"))
	must(t, exec(t, store, `INSERT INTO assets
		(hash, name, media_type, size, width, height, large_hash, small_hash, uploader, created_at)
		VALUES ('h', 'a.png', 'image/png', 1, 1, 1, '', '', 'user:1', 1)`))
	for i, old := range oldBriefs {
		id, code := i+1, "P-"+strconv.Itoa(i+1)
		must(t, exec(t, store, `INSERT INTO projects
			(title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at)
			VALUES ('醒狮', $1, 'sampling', FALSE, FALSE, '', 1, 1, 1)`, old.description))
		must(t, exec(t, store, `INSERT INTO concepts (project_id, number, asset_id, ai_made, model, seed, note, created_at)
			VALUES ($1, 1, 1, FALSE, '', 0, $2, 1)`, id, old.note))
		must(t, exec(t, store, `INSERT INTO briefs (project_id, version, spec, carried_in, created_at, confirmed_by, confirmed_at)
			VALUES ($1, 1, $2, FALSE, 1, 1, 1)`, id, encode(old.stored)))
		must(t, exec(t, store, `INSERT INTO audit_log (actor, via, action, subject, input, summary, created_at)
			VALUES ('成员', 'page', 'create_modeling_brief', $1, $2, '', 1)`, code, encode(old.typed)))
		must(t, exec(t, store, `INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at)
			VALUES ($1, 'brief', '成员', 'create_modeling_brief', '', '', '', 1)`, code))
	}
	must(t, exec(t, store, `INSERT INTO drafts
		(kind, subject, version, caller, author, words, model, fallback, content, prices, created_at)
		VALUES ('draft_modeling_brief', 'P-1', 1, 'user:1', '成员', '', 'm', '', $1, '', 1)`,
		`{"items":[{"number":1,"lines":[],"action":"create_modeling_brief","input":{"shape":"老板喜欢"}}]}`))
}

func TestWordsCopiedIntoABriefMoveToItsInternalNotes(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		released, err := storage.OpenAt(t.Context(), cfg, 20)
		must(t, err)
		storeOldBriefs(t, released)
		must(t, released.Close())

		store := storagetest.Open(t, cfg)
		for i, old := range oldBriefs {
			var spec string
			must(t, store.Read(t.Context(), func(tx *storage.Tx) error {
				return tx.QueryRowContext(t.Context(), "SELECT spec FROM briefs WHERE project_id = $1", i+1).Scan(&spec)
			}))
			var got fields
			must(t, json.Unmarshal([]byte(spec), &got))
			if !maps.Equal(got, old.want) {
				t.Errorf("%s: got %q, want %q", old.name, got, old.want)
			}
		}
		if n := number(t, store, "SELECT COUNT(*) FROM history WHERE summary LIKE '%内部备注%'"); n != 3 {
			t.Errorf("%d projects are told of it, want 3", n)
		}
		if number(t, store, `SELECT COUNT(*) FROM drafts WHERE content LIKE '%"action"%'`) > 0 {
			t.Error("a waiting draft can still copy the words in")
		}
	})
}
