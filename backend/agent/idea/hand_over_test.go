package idea_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
)

func TestAHandedOverIdeaRunsOnlyWhenItsNewOwnerSaysSo(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		begun := pending(s, s.Owner, false)
		begin(s, agentOf(t, s, s.Owner), begun)
		ended := pending(s, s.Owner, false)
		backendtest.Do(s, s.Owner, idea.Cancel, ended)

		done := backendtest.Do(s, s.Manager, handover.Transfer, handover.TransferInput{From: s.Owner.Name, To: s.Buyer.Name})
		agent := agentOf(t, s, s.Buyer)
		if waiting := backendtest.Do(s, agent, idea.Poll, struct{}{}).Items; done.Ideas != 1 || len(waiting) != 0 {
			t.Errorf("%d ideas were handed over, and the successor's agent is offered %+v", done.Ideas, waiting)
		}
		backendtest.Refused(s, s.Buyer, idea.Get, ended, action.CodeNotFound)
		backendtest.Do(s, s.Buyer, idea.Execute, begun)
		begin(s, agent, begun)
	})
}
