package board_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

// remindedOf runs the reminders twice, and returns who has been sent notices of the kinds so far, in order.
func remindedOf(t *testing.T, s *backendtest.Studio, kinds ...notice.Kind) (people []string) {
	t.Helper()
	for range 2 {
		if err := board.Remind(t.Context(), s.Runner); err != nil {
			t.Fatal(err)
		}
	}
	for _, record := range slices.Backward(backendtest.Do(s, s.Admin, notice.List, notice.ListInput{}).Items) {
		if slices.Contains(kinds, record.Kind) {
			people = append(people, record.Recipient)
		}
	}
	return people
}

func TestASampleIsRemindedOfOnceForEachOccasion(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
		backendtest.Do(s, s.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "宏达", Due: "2027-01-06"})
		paused := product.Input{Project: s.ProjectAt("月兔", flow.Sampling)}
		backendtest.Do(s, s.Manager, sample.CreateTask, sample.CreateTaskInput{Input: paused, Factory: "宏达", Due: "2027-01-06"})
		backendtest.Do(s, s.Owner, project.Hold, product.ReasonInput{Input: paused})

		var want []string
		for day, told := range [][]string{nil, {"采购"}, {"采购"}, {"采购"}, {"负责人"}, nil} {
			want = append(want, told...)
			if got := remindedOf(t, s, notice.SampleDue, notice.SampleOverdue); !slices.Equal(got, want) {
				t.Fatalf("by %d January: told %v, want %v", 4+day, got, want)
			}
			s.Skip(24 * time.Hour)
		}
	})
}

func TestTheDigestGoesOnceAMorningToThoseWithWork(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		s.ProjectAt("醒狮", flow.Approval)
		s.ProjectAt("月兔", flow.Concept)
		s.ProjectAt("熊猫", flow.OnHold)
		if got := remindedOf(t, s, notice.Digest); got != nil {
			t.Errorf("at 10:00: %v", got)
		}
		s.Skip(23 * time.Hour)
		if got := remindedOf(t, s, notice.Digest); !slices.Equal(got, []string{"负责人", "设计师", "审批人"}) {
			t.Errorf("at 9:00: %v", got)
		}
		if todo := backendtest.Do(s, s.Approver, board.GetTodo, product.Paging{}); todo.Total != 1 || todo.Items[0].Title != "醒狮" {
			t.Errorf("the approver's list: %+v", todo)
		}
	})
}

func TestNobodyIsChasedOnADayOffButOnAMakeUpDay(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		s.ProjectAt("醒狮", flow.Sampling) // It is due on 20 January.
		s.Skip((26*24 - 1) * time.Hour)
		if got := remindedOf(t, s, notice.Digest, notice.SampleOverdue); got != nil {
			t.Errorf("on Saturday 30 January: %v", got)
		}
		s.Skip(24 * time.Hour)
		worked := remindedOf(t, s, notice.Digest)
		if !slices.Contains(worked, s.Buyer.Name) {
			t.Errorf("on Sunday 31 January, which is worked: %v", worked)
		}
		backendtest.Do(s, s.Manager, calendar.Mark, calendar.MarkInput{From: "2027-02-01", Until: "2027-02-04", As: calendar.Off})
		for range 13 { // The studio's own days, and then the Spring Festival.
			s.Skip(24 * time.Hour)
			if got := remindedOf(t, s, notice.Digest, notice.Weekly); len(got) != len(worked) {
				t.Fatalf("on %s: %v", s.Runner.Now().Format(time.DateOnly), got)
			}
		}
	})
}
