package storage_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// beforeAuthors is a studio of format 20. U-2 added a step to W-1, U-3 submitted one and is switched off.
var beforeAuthors = []string{
	`INSERT INTO users (id, name, roles, active, created_at) VALUES
		(1, '甲', 'member', TRUE, 1), (2, '乙', 'member', TRUE, 1), (3, '丙', 'member', FALSE, 1)`,
	`INSERT INTO tokens (id, hash, user_id, agent, team, scope, tool_set, created_at, expires_at) VALUES
		(1, 'a', 1, '', FALSE, 'write', '', 1, 99), (3, 'c', 3, '', FALSE, 'write', '', 1, 99)`,
	`INSERT INTO page_links (id, page, subject, task, creator, created_at, expires_at) VALUES
		(1, 'factory', 'P-1', 'S-1', 'user:1', 1, 0), (3, 'factory', 'P-1', 'S-2', 'user:3', 1, 0)`,
	`INSERT INTO workspaces (id, name, owner_id, personal) VALUES (1, '甲的工作区', 1, TRUE)`,
	`INSERT INTO plans (id, workspace_id, creator_id, title, description, status, created_at, updated_at) VALUES
		(1, 1, 1, '合写的', '', 'todo', 1, 1), (2, 1, 1, '独写的', '', 'todo', 1, 1)`,
	`INSERT INTO plan_steps (id, plan_id, place, title, description, needs, requires_approval) VALUES
		(7, 1, 1, '调研', '', '{}', TRUE)`,
	`INSERT INTO step_submissions (step_id, submitter, result, summary, attachments, submitted_at) VALUES
		(7, '丙', '看了三家', '', '[]', 20)`,
	`INSERT INTO audit_log (id, user_id, actor, via, action, subject, input, summary, created_at) VALUES
		(1, 2, '乙', 'api', 'add_plan_step', 'W-1', '{}', '', 10),
		(2, 3, '丙', 'api', 'submit_plan_step', 'W-1', '{}', '', 20),
		(3, 1, '甲', 'api', 'hand_over_work', '', '{}', '', 30)`,
	`INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at) VALUES
		('P-1', '', '甲', 'hand_over_work', '', '', '', 30), ('P-2', '', '乙', 'update_project', '', '', '', 30)`,
}

func TestAnUpgradeFindsAuthorsAndAuditSubjectsAndEndsALeaversCredentials(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		old, err := storage.OpenAt(t.Context(), cfg, 20)
		must(t, err)
		for _, statement := range beforeAuthors {
			must(t, exec(t, old, statement))
		}
		must(t, old.Close())

		store := storagetest.Open(t, cfg)
		for rows, want := range map[string]string{
			"SELECT plan_id || '/' || step_id || '/' || user_id AS v FROM plan_authors": "1/0/1 1/0/2 1/7/3 2/0/1",
			"SELECT subject || '/' || audit_id AS v FROM audit_subjects":                "P-1/3",
			"SELECT hash AS v FROM tokens WHERE revoked_at = 0":                         "a",
			"SELECT task AS v FROM page_links WHERE revoked_at = 0":                     "S-1",
		} {
			var got string
			must(t, store.Read(t.Context(), func(tx *storage.Tx) error {
				query := "SELECT string_agg(v, ' ' ORDER BY v) FROM (" + rows + ") AS found"
				return tx.QueryRowContext(t.Context(), query).Scan(&got)
			}))
			if got != want {
				t.Errorf("%s gives %q, want %q", rows, got, want)
			}
		}
	})
}
