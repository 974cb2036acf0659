package backend_test

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestPruningForgetsWhatIsSpentAndNothingElse(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		check := func(_ any, err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		task := product.TaskInput{Project: s.ProjectAt("醒狮", flow.Sampling)}
		cancel := product.ReasonInput{Input: product.Input{Project: task.Project}}
		leaveOneOfEach := func(key string) {
			check(link.Create.Run(t.Context(), s.Runner, action.Request{Actor: s.Member, Key: key}, link.CreateInput{Page: link.ProgressBoard}))
			check(s.People.SignInURL(t.Context(), s.Member.Name))
			check(project.Cancel.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, cancel))
		}
		leaveOneOfEach("long ago")
		backendtest.Do(s, s.Buyer, invitation.CreateLink, invitation.LinkInput{TaskInput: task})
		check(nil, s.Runner.Maintain(t.Context(), func(c *action.Call) error {
			_, err := link.Grant(c, link.Factory, task.Project, "S-1") // It revokes the one before.
			return err
		}))
		check(nil, s.Store.Write(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ExecContext(t.Context(), `INSERT INTO notices
				(chat_id, kind, subject, page, body, confirmation, once_key, status, created_at)
				VALUES ('c', 'feedback', '', '', 'spent', '', '', 'sent', 1), ('c', 'digest', '', '', 'spent', '', 'a day', 'sent', 1),
				('c', 'feedback', '', '', 'kept', '', '', 'pending', 1), ('c', 'sample_due', '', '', 'kept', '', 'a round', 'sent', 1)`)
			return err
		}))
		s.Skip(20 * 24 * time.Hour)
		leaveOneOfEach("lately")
		s.Skip(80 * 24 * time.Hour)
		s.RunJobs()

		want := map[string]int{
			"receipts": 1, "confirmations": 1, "one_time_codes": 1, "page_links WHERE task = ''": 1,
			"page_links WHERE task <> ''": 1, "page_links WHERE revoked_at <> 0": 0,
			"notices WHERE body = 'spent'": 0, "notices WHERE body = 'kept'": 2,
		}
		got := map[string]int{}
		storagetest.Await(t, fmt.Sprint("the rows left were ", want), func() bool {
			for rows := range want {
				var count int
				check(nil, s.Store.Read(t.Context(), func(tx *storage.Tx) error {
					return tx.QueryRowContext(t.Context(), "SELECT COUNT(*) FROM "+rows).Scan(&count)
				}))
				got[rows] = count
			}
			return maps.Equal(got, want)
		})
	})
}
