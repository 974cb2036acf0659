package project_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestAMemberSeesAPrivateProjectUntilRemoved(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "联名款", Private: true}).ID}
		for _, change := range []project.MembersInput{{Input: in, Add: []string{"成员"}}, {Input: in, Remove: []string{"成员"}}} {
			backendtest.Do(s, s.Owner, project.UpdateMembers, change)
			if _, err := backendtest.Try(s, s.Member, project.GetStatus, in); (err == nil) != (change.Add != nil) {
				t.Errorf("after %+v: %v", change, err)
			}
		}
	})
}
