package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

const (
	inspirationsPerProject = 10
	// rareWord is in rareHits inspirations, evenly spaced, in a studio of any size.
	rareWord, rareHits = "掐丝珐琅", 5
	// illustrated is how many of the newest inspirations have a picture.
	illustrated = 100
)

// spread is where each twenty projects have come to.
var spread = []flow.Stage{
	flow.Sampling, flow.Sampling, flow.Sampling, flow.Collecting, flow.Collecting, flow.Concept, flow.Concept, flow.Modeling,
	flow.Approval, flow.OnHold,
	flow.Approved, flow.Approved, flow.Approved, flow.Approved, flow.Approved,
	flow.Cancelled, flow.Cancelled, flow.Cancelled, flow.Cancelled, flow.Cancelled,
}

var vocabulary = strings.Fields(`醒狮 熊猫 锦鲤 仙鹤 青花 榫卯 竹编 剪纸 盲盒 摆件 挂件 香薰 茶具 灯笼 书签 徽章
	配色 造型 手感 包装 圆润 通透 哑光 渐变 适合 送礼 展会 看到 可以 做成 系列 春节`)

// words returns count words, the same ones for the same seed.
func words(seed, count int) string {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(count)))
	var text strings.Builder
	for range count {
		text.WriteString(vocabulary[random.IntN(len(vocabulary))])
	}
	return text.String()
}

func (s *studio) addInspiration(ctx context.Context, n int) error {
	as := script.New(ctx, s.Backend).As(s.owners[n%len(s.owners)].Actor)
	in := inspiration.CreateInput{Title: words(n, 4), Note: words(n, 30), Tags: []string{words(n, 1)}}
	all := s.projects * inspirationsPerProject
	if n%(all/rareHits) == 0 {
		in.Note += rareWord
	}
	if n >= all-illustrated {
		in.Assets = []string{as.Upload("picture.png", swatch(all-n))}
	}
	script.Do(as, inspiration.Create, in)
	return as.Err()
}

// addProject takes a project the usual way to its place in the spread.
func (s *studio) addProject(ctx context.Context, n int) error {
	owner := s.owners[n%len(s.owners)]
	goal := spread[n%len(spread)]
	if n >= s.usual && !goal.Closed() {
		goal = flow.Cancelled
	}
	as := script.New(ctx, s.Backend).As(owner.Actor)
	source := fmt.Sprint("I-", n+1)
	in := product.Input{Project: script.Do(as, project.Create, project.CreateInput{Title: words(n, 3), Inspirations: []string{source}}).ID}
	if goal == flow.Collecting {
		return as.Err()
	}
	concepts := script.Do(as, concept.Add, concept.AddInput{Input: in, Assets: owner.concepts})
	if goal == flow.Cancelled {
		script.Do(as, project.Cancel, product.ReasonInput{Input: in})
	}
	if goal == flow.Concept || goal == flow.Cancelled || as.Err() != nil {
		return as.Err()
	}
	script.Do(as, concept.Select, concept.SelectInput{Input: concept.Input{Concept: concepts.Items[0].ID}})
	if goal == flow.Modeling {
		return as.Err()
	}
	script.Do(as, brief.Write, brief.WriteInput{Input: in, BriefSpec: product.BriefSpec{Size: "100 mm", Material: "PVC"}})
	script.Do(as, brief.Confirm, in)
	due := time.Now().AddDate(0, 0, 3+n%41).Format(time.DateOnly)
	script.Do(as, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: fmt.Sprint("工厂", n%9), Due: due})
	if goal == flow.OnHold {
		script.Do(as, project.Hold, product.ReasonInput{Input: in})
	}
	if goal == flow.Sampling || goal == flow.OnHold {
		return as.Err()
	}
	task := product.TaskInput{Project: in.Project}
	script.Do(as, sample.Receive, sample.ReceiveInput{TaskInput: task})
	script.Do(as, sample.Pass, sample.NextRoundInput{TaskInput: task})
	script.Do(as, approval.Submit, approval.SubmitInput{TaskInput: task})
	if goal == flow.Approved {
		as = as.As(s.approver)
		script.Do(as, approval.Approve, approval.ApproveInput{Input: in})
	}
	return as.Err()
}
