package verbs

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: team.ListUsers.Definition,
		Topic:  "管理",
		Says:   []string{"现在都有谁是审批人"},
		Answer: func(s *dialog.Scene, v *view.View) error {
			people := s.Words.All(intent.Person)
			for _, user := range s.Names.People {
				var labels []string
				wanted := slices.ContainsFunc(people, func(p intent.Value) bool { return p.Text == s.Names.PersonCode(user) })
				for _, role := range action.Roles()[1:] {
					if slices.Contains(user.Roles, role) {
						labels = append(labels, role.Label())
						wanted = wanted || len(people) == 0 && s.Words.Has(roleWords[role])
					}
				}
				asksAll := len(people) == 0 && !slices.ContainsFunc(slices.Collect(maps.Values(roleWords)), s.Words.Has)
				if user.Active && (wanted || asksAll) {
					v.Text = view.Lines(v.Text, user.Name+"："+cmp.Or(strings.Join(labels, "、"), action.Member.Label()))
				}
			}
			v.Text = cmp.Or(v.Text, "还没有这样的同事。")
			return nil
		},
	})
}
