package project_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestAProjectKeepsTheNoteOfEachInspiration(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for _, note := range []string{"要它的鬃毛", "", "要它的配色"} {
			backendtest.Do(s, s.Member, inspiration.Create, inspiration.CreateInput{Title: "醒狮", Note: note})
		}
		for want, sources := range map[string][]string{
			"I-1：要它的鬃毛\nI-3：要它的配色": {"I-1", "I-2", "I-3"},
			"要它的配色": {"I-2", "I-3"},
		} {
			got := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Inspirations: sources})
			if got.Description != want {
				t.Errorf("from %v the description is %q, want %q", sources, got.Description, want)
			}
		}
	})
}
