package backend_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestEveryStageIsReachedAndShownOnTheBoard(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for _, stage := range flow.Stages() {
			code := s.ProjectAt("醒狮", stage)
			board := backendtest.Do(s, s.Member, product.GetBoard, product.BoardInput{Stage: stage})
			if board.Total != 1 || board.Items[0].ID != code {
				t.Errorf("the board at %s shows %+v, want only %s", stage, board.Items, code)
			}
		}
	})
}
