package team_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestSettingsChangeOnlyWhereNamedAndOnlyToWhatWorks(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		want := backendtest.Do(s, s.Member, team.GetSettings, struct{}{})
		backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{DailyImages: new(0), QuietFrom: new(0)})
		chain := []team.Level{{Name: "终审", Approvers: []string{s.Approver.Name}}}
		backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{ApprovalLevels: chain, AllowSkipLevel: new(true)})
		want.DailyImages, want.QuietFrom, want.AllowSkipLevel = 0, 0, true
		want.ApprovalLevels = []team.Level{{Name: "终审", Approvers: []string{action.KindUser.Code(s.Approver.UserID)}}}

		for name, in := range map[string]team.UpdateSettingsInput{
			"a 25th hour":          {DigestHour: new(24)},
			"a negative budget":    {DailyImages: new(-1)},
			"no task at once":      {ImageTasksAtOnce: new(0)},
			"a type twice":         {SampleTypes: []team.SampleType{{Name: "T1"}, {Name: "ｔ1", Approvable: true}}},
			"nothing to sign off":  {SampleTypes: []team.SampleType{{Name: "白模"}}},
			"a signer who may not": {ApprovalLevels: []team.Level{{Name: "终审", Approvers: []string{s.Buyer.Name}}}},
		} {
			if _, err := backendtest.Try(s, s.Admin, team.UpdateSettings, in); action.Explain(err).Code == action.CodeInternal {
				t.Errorf("%s gave %v, want a refusal", name, err)
			}
		}
		_, err := backendtest.Try(s, s.Manager, team.UpdateSettings, team.UpdateSettingsInput{DailyImages: new(999)})
		if action.Explain(err).Code != action.CodeForbidden {
			t.Errorf("a manager's change gave %v", err)
		}
		if diff := cmp.Diff(want, backendtest.Do(s, s.Member, team.GetSettings, struct{}{})); diff != "" {
			t.Errorf("settings (-want +got):\n%s", diff)
		}
	})
}
