package storage_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// In format 20, S-1 slipped twice and was cancelled, and S-12 was given a date that moved after a new brief.
const roundsAndQuotes = `
INSERT INTO users (name, roles, created_at) VALUES ('采购', 'buyer', 1);
INSERT INTO projects (title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at)
    VALUES ('醒狮', '', 'sampling', FALSE, FALSE, '', 1, 1, 1);
INSERT INTO briefs (project_id, version, spec, carried_in, created_at) VALUES (1, 1, '{}', FALSE, 1);
INSERT INTO factories (name, name_key) VALUES ('宏达', '宏达'), ('100%', '100%');
INSERT INTO sample_tasks (id, project_id, factory_id, status, note, placed_by, created_at)
    VALUES (1, 1, 1, 'cancelled', '', 1, 10), (12, 1, 2, 'cancelled', '', 1, 10);
INSERT INTO rounds (project_id, task_id, number, brief_id, sample_type, sign_off, due, superseded, created_at)
    VALUES (1, 1, 1, 1, '白模', FALSE, '2027-01-30', TRUE, 10), (1, 12, 1, 1, '样品', TRUE, '2027-03-01', TRUE, 10);
INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at) VALUES
    ('P-1', '', '', 'create_sample_task', '', 'modeling', 'sampling', 10),
    ('P-1', '', '', 'update_sample_round', '把宏达（S-1）第 1 轮白模的交期从 2027-01-20 改到 2027-01-25（排不开）', '', '', 20),
    ('P-1', '', '', 'update_sample_round', '把宏达（S-1）第 1 轮白模的交期从 2027-01-25 改到 2027-01-30', '', '', 30),
    ('P-1', '', '', 'update_sample_round', '把100%（S-12）第 1 轮样品的交期从 未定 改到 2027-02-01', '', '', 35),
    ('P-1', '', '', 'confirm_modeling_brief', '', '', '', 40),
    ('P-1', '', '', 'update_sample_round', '把100%（S-12）第 1 轮样品的交期从 2027-02-01 改到 2027-03-01', '', '', 50),
    ('P-1', '', '', 'cancel_sample_task', '取消了 100% 的打样任务 S-12（太贵）', '', '', 60),
    ('P-1', '', '', 'cancel_sample_task', '取消了 宏达 的打样任务 S-1', '', '', 70);
INSERT INTO quotes (project_id, factory_id, brief_id, sample_fee, mould_fee, unit_price, terms, created_at)
    VALUES (1, 1, 1, NULL, 2000000, 1600, '{}', 5), (1, 1, 1, 80000, NULL, NULL, '{}', 10)`

func TestStoredRoundsAndQuotesGainWhatTheirHistoryTells(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		old, err := storage.OpenAt(t.Context(), cfg, 20)
		must(t, err)
		for statement := range strings.SplitSeq(roundsAndQuotes, ";") {
			must(t, exec(t, old, statement))
		}
		must(t, old.Close())

		store := storagetest.Open(t, cfg)
		for _, want := range []string{
			"rounds WHERE task_id = 1 AND agreed_due = '2027-01-20' AND agreed_at = 10 AND superseded_at = 70",
			"rounds WHERE task_id = 12 AND agreed_due = '2027-03-01' AND superseded_at = 60",
			"quotes WHERE id = 1 AND cleared LIKE '%sample_fee%'",
			"quotes WHERE id = 2 AND cleared = '[]'",
		} {
			if number(t, store, "SELECT COUNT(*) FROM "+want) != 1 {
				t.Errorf("there is no row in %s", want)
			}
		}
	})
}
