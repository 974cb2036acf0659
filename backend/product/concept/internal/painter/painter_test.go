package painter_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen/imagegentest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func (s studio) content(code string, variant asset.Variant) []byte {
	file, err := s.Files.Open(s.t.Context(), s.Member, code, variant)
	if err != nil {
		s.t.Fatal(err)
	}
	defer file.Close()
	data, _ := io.ReadAll(file)
	return data
}

func TestPicturesAreStoredWithTheirOriginAndLineage(t *testing.T) {
	for _, provider := range imagegentest.Providers() {
		t.Run(provider, func(t *testing.T) {
			each(t, provider, func(t *testing.T, s studio) {
				s.wantEnd(s.ask(2), product.GenerationDone, "")
				s.wantTold(s.Designer, "2 张 AI 图出好了", 1)
				parent := s.list().Items[1]
				vary := concept.VaryInput{Input: concept.Input{Concept: parent.ID}, Change: "耳朵再圆一点", Count: 1}
				task := backendtest.Do(s.Studio, s.Owner, concept.Vary, vary)
				s.wantEnd(concept.GenerationInput{Generation: task.ID}, product.GenerationDone, "")

				child, order := s.list().Items[2], s.service.Orders()[s.service.Requests()-1]
				if child.Parent != parent.ID || !child.AIMade || child.Model != s.service.Model || child.Seed != order.Seed {
					t.Errorf("the child is %+v, from seed %d", child, order.Seed)
				}
				if child.Prompt != order.Prompt || !strings.HasPrefix(order.Prompt, parent.Prompt) || !strings.HasSuffix(order.Prompt, vary.Change) {
					t.Errorf("the service got %q, and the child records %q", order.Prompt, child.Prompt)
				}
				if !slices.EqualFunc(order.References, [][]byte{s.content(parent.Image.ID, asset.Preview)}, bytes.Equal) {
					t.Error("the reference is not the parent's preview")
				}
				if !bytes.Equal(s.content(child.Image.ID, asset.Original), imagegentest.Picture(order.Ticket, 0)) {
					t.Error("the stored picture is not the one that was drawn")
				}
			})
		})
	}
}

func TestAGatewayThatDrawsOneAtATimeGivesAllAndIsPaidForWhatArrived(t *testing.T) {
	for name, c := range map[string]struct {
		gateway  imagegentest.Gateway
		requests int
	}{
		"refuses":   {imagegentest.Gateway{RefusesCount: true}, 4},
		"data URLs": {imagegentest.Gateway{IgnoresCount: true, DataURLs: true}, 3},
		"links":     {imagegentest.Gateway{IgnoresCount: true, Links: true}, 3},
	} {
		t.Run(name, func(t *testing.T) {
			each(t, "openai", func(_ *testing.T, s studio) {
				s.service.ActAs(c.gateway)
				s.wantEnd(s.ask(3), product.GenerationDone, "")
				s.wantTotals(3, c.requests, 3)
				s.wantTold(s.Designer, "AI 图出好了", 1)
			})
		})
	}
}

func TestTheRestOfACancelledTaskIsNeitherOrderedNorPaid(t *testing.T) {
	each(t, "openai", func(_ *testing.T, s studio) {
		s.service.ActAs(imagegentest.Gateway{IgnoresCount: true})
		s.service.Hold()
		task := s.ask(3)
		storagetest.Await(s.t, "it is ordered", func() bool { return s.service.Requests() > 0 })
		backendtest.Do(s.Studio, s.Designer, concept.CancelGeneration, task)
		s.service.Release()
		storagetest.Await(s.t, "the picture arrives", func() bool { return s.task(task).Made == 1 })
		s.wantTotals(1, 1, 1)
		backendtest.Do(s.Studio, s.Designer, concept.RetryGeneration, task)
		s.wantEnd(task, product.GenerationDone, "")
		s.wantTotals(3, 3, 3)
	})
}

func TestThrottlingAndFailedDownloadsAreRetriedForFree(t *testing.T) {
	each(t, "dashscope", func(_ *testing.T, s studio) {
		s.service.Fail(imagegentest.Throttled)
		s.service.FailDownloads(1)
		s.wantEnd(s.ask(1), product.GenerationDone, "")
		s.wantTotals(1, 2, 1)
	})
}

func TestEndlessThrottlingIsGivenUp(t *testing.T) {
	each(t, "openai", func(_ *testing.T, s studio) {
		s.service.Fail(slices.Repeat([]imagegentest.Fault{imagegentest.Throttled}, 20)...)
		task := s.ask(2)
		storagetest.Await(s.t, "it is throttled", func() bool { return s.service.Requests() > 0 })
		s.Skip(6 * time.Minute)
		s.wantEnd(task, product.GenerationFailed, "限流")
		s.wantTotals(0, s.service.Requests(), 0)
	})
}

func TestARefusalIsFinalFreeAndSaysWhatToDo(t *testing.T) {
	each(t, "dashscope", func(_ *testing.T, s studio) {
		for fault, advice := range map[imagegentest.Fault]string{
			imagegentest.Moderated: "修改描述", imagegentest.BadKey: "LINGXI_IMAGE_KEY", imagegentest.NoBalance: "充值",
		} {
			s.service.Fail(fault)
			s.wantEnd(s.ask(1), product.GenerationFailed, advice)
			s.wantTold(s.Designer, advice, 1)
		}
		s.wantTotals(0, 3, 0)
	})
}

func TestAnUnknownOutcomeIsRepeatedOnceAndThenAPersonDecides(t *testing.T) {
	each(t, "openai", func(_ *testing.T, s studio) {
		s.service.Fail(imagegentest.BrokenLine, imagegentest.Outage)
		task := s.ask(3)
		s.wantEnd(task, product.GenerationFailed, "可能已经计费")
		s.wantTotals(0, 2, 6)
		backendtest.Do(s.Studio, s.Owner, concept.RetryGeneration, task)
		s.wantEnd(task, product.GenerationDone, "")
		s.wantTotals(3, 3, 9)
		s.wantTold(s.Owner, "3 张 AI 图出好了", 1)
	})
}

func TestARetryOrdersOnlyWhatIsMissing(t *testing.T) {
	each(t, "seedream", func(t *testing.T, s studio) {
		s.service.Fail(imagegentest.None, imagegentest.Moderated)
		task := s.ask(3)
		s.wantEnd(task, product.GenerationPartial, "内容审核")
		s.wantTold(s.Designer, "还有 1 张没出成", 1)
		backendtest.Do(s.Studio, s.Designer, concept.RetryGeneration, task)
		if _, err := backendtest.Try(s.Studio, s.Owner, concept.RetryGeneration, task); action.Explain(err).Code != action.CodeRefused {
			t.Errorf("a second retry gave %v", err)
		}
		s.wantEnd(task, product.GenerationDone, "")
		s.wantTotals(3, 4, 3)
	})
}

func TestTheDailyBudgetHoldsUnderARushAndRenewsAtMidnight(t *testing.T) {
	each(t, "openai", func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{DailyImages: new(5)})
		projects := []product.Input{s.project}
		for range 5 {
			projects = append(projects, product.Input{Project: s.ProjectAt("另一个", flow.Collecting)})
		}
		refusals := make([]error, len(projects))
		var rush sync.WaitGroup
		for i, project := range projects {
			rush.Go(func() {
				_, refusals[i] = backendtest.Try(s.Studio, s.Owner, concept.Generate, concept.GenerateInput{Input: project, Prompt: "猫", Count: 2})
			})
		}
		rush.Wait()
		refusals = slices.DeleteFunc(refusals, func(err error) bool { return err == nil })
		if len(refusals) != 4 || !strings.Contains(refusals[0].Error(), "只剩 1 张") {
			t.Fatalf("six tasks of 2 on a budget of 5 were refused with %v", refusals)
		}
		storagetest.Await(s.t, "both are ordered", func() bool { return len(s.service.Orders()) == 2 })
		s.service.Fail(imagegentest.Outage)
		s.wantEnd(s.ask(1), product.GenerationFailed, "额度不够再试")
		s.Skip(14 * time.Hour)
		s.wantEnd(s.ask(5), product.GenerationDone, "")
	})
}

func TestTasksBeyondTheCapWaitTheirTurn(t *testing.T) {
	each(t, "dashscope", func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{ImageTasksAtOnce: new(1)})
		s.service.Hold()
		first, second, third := s.ask(1), s.ask(2), s.ask(1)
		storagetest.Await(s.t, "the first has been polled twice", func() bool { return s.service.Polls() >= 2 })
		if s.task(second).Status != product.GenerationQueued {
			t.Errorf("the second task is %s", s.task(second).Status)
		}
		s.wantTotals(0, 1, 4)
		backendtest.Do(s.Studio, s.Owner, concept.CancelGeneration, second)
		s.wantTold(s.Designer, "取消了你的出图任务", 1)
		s.service.Release()
		s.wantEnd(first, product.GenerationDone, "")
		s.wantEnd(third, product.GenerationDone, "")
		s.wantTotals(2, 2, 2)
	})
}

func TestCancellingStopsTheProvider(t *testing.T) {
	each(t, "dashscope", func(_ *testing.T, s studio) {
		s.service.Hold()
		task := s.ask(1)
		storagetest.Await(s.t, "it is polled", func() bool { return s.service.Polls() > 0 })
		backendtest.Do(s.Studio, s.Designer, concept.CancelGeneration, task)
		storagetest.Await(s.t, "the picture is refunded", func() bool { return s.list().Budget.Left == s.list().Budget.Daily })
		s.wantEnd(task, product.GenerationCancelled, "")
		s.wantTotals(0, 1, 0)
	})
}

func TestWhatWasPaidForSurvivesACancelAndIsNotOrderedAgain(t *testing.T) {
	each(t, "openai", func(_ *testing.T, s studio) {
		s.service.Hold()
		task := s.ask(2)
		storagetest.Await(s.t, "it is ordered", func() bool { return s.service.Requests() > 0 })
		backendtest.Do(s.Studio, s.Designer, concept.CancelGeneration, task)
		backendtest.Do(s.Studio, s.Designer, concept.RetryGeneration, task)
		storagetest.Await(s.t, "it runs again", func() bool { return s.task(task).Status == product.GenerationRunning })
		s.service.Release()
		s.wantEnd(task, product.GenerationDone, "")
		s.wantTotals(2, 1, 2)
	})
}

func TestAProjectOnHoldStillTakesItsPictures(t *testing.T) {
	each(t, "openai", func(_ *testing.T, s studio) {
		s.service.Hold()
		task := s.ask(1)
		backendtest.Do(s.Studio, s.Owner, project.Hold, product.ReasonInput{Input: s.project})
		s.service.Release()
		s.wantEnd(task, product.GenerationDone, "")
	})
}

func TestATicketThatNeverFinishesIsGivenUp(t *testing.T) {
	each(t, "replicate", func(t *testing.T, s studio) {
		s.service.Hold()
		task := s.ask(1)
		storagetest.Await(s.t, "it is polled", func() bool { return s.service.Polls() > 0 })
		s.Skip(61 * time.Minute)
		s.wantEnd(task, product.GenerationFailed, "一个小时")
		if !s.service.Orders()[0].Cancelled {
			t.Error("the prediction was left running")
		}
	})
}
