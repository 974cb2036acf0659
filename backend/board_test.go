package backend_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// rowsFromScratch works out the reader's board from the records of each project, and reads no derived table.
func rowsFromScratch(s *backendtest.Studio, reader action.Actor, projects []string) (rows []board.Row) {
	for _, code := range slices.Backward(projects) {
		if row, err := backendtest.Try(s, reader, board.GetRow, product.Input{Project: code}); err == nil {
			row.Mine = waitsFor(s, reader, row)
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b board.Row) int {
		shelves := []flow.Stage{flow.OnHold, flow.Approved, flow.Cancelled}
		if first, second := slices.Index(shelves, a.Stage), slices.Index(shelves, b.Stage); first >= 0 || second >= 0 {
			return cmp.Or(first-second, b.MovedAt.Compare(a.MovedAt))
		}
		risk := map[bool]int{true: 1}
		return cmp.Or(b.DaysLate-a.DaysLate, risk[b.LaunchAtRisk]-risk[a.LaunchAtRisk], b.DaysWaiting-a.DaysWaiting)
	})
	return rows
}

func waitsFor(s *backendtest.Studio, reader action.Actor, row board.Row) bool {
	if row.Stage == flow.Approval {
		approvals := s.Status(row.ID).Approvals
		return slices.ContainsFunc(approvals[len(approvals)-1].Levels, func(level product.ApprovalLevel) bool {
			return slices.Contains(level.WaitingFor, reader.Name)
		})
	}
	for _, state := range s.Status(row.ID).SignOffs {
		if state.Current != nil && slices.Contains(cmp.Or(state.Current.Level, &product.ApprovalLevel{}).WaitingFor, reader.Name) {
			return row.Stage != flow.OnHold
		}
	}
	switch {
	case strings.HasPrefix(row.WaitingFor, "样品已通过") && strings.Contains(row.WaitingFor, "；等"):
		return false
	case strings.Contains(row.WaitingFor, "等沿用"):
		return row.Owner == reader.Name || slices.Contains(reader.Roles, action.Buyer)
	case strings.Contains(row.WaitingFor, "等申请"), !row.Kind.Modeled() && strings.Contains(row.WaitingFor, "需求单"):
		return row.Owner == reader.Name
	}
	for role, words := range map[action.Role][]string{
		action.Designer: {"等出图", "等选定", "等验收"}, action.Modeler: {"需求单", "等交付", "等修改"},
		action.Buyer: {"打样", "等验样", "等催样"}, "": {"等提交审批"},
	} {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(row.WaitingFor, word) }) {
			return row.Owner == reader.Name || slices.Contains(reader.Roles, role)
		}
	}
	return false
}

func boardOf(rows []board.Row, in board.ListInput) board.Board {
	board, passed := board.Board{ByStage: map[flow.Stage]int{}, ByFocus: map[product.Focus]int{}}, map[flow.Stage]int{}
	for _, row := range rows {
		text := strings.ToLower(strings.Join([]string{row.ID, row.Title, row.Description, row.Owner}, " "))
		lacks := func(term string) bool { return !strings.Contains(text, term) }
		if in.Open && row.Stage.Closed() || cmp.Or(in.Turn, row.Turn) != row.Turn || slices.ContainsFunc(strings.Fields(in.Query), lacks) {
			continue
		}
		has := map[product.Focus]bool{
			product.FocusMine: row.Mine, product.FocusLate: row.DaysLate > 0, product.FocusAtRisk: row.LaunchAtRisk,
			product.FocusArriving: row.Arriving, product.FocusStuck: row.Stage == flow.Sampling && row.Round >= 3 && row.Blockers > 0,
		}
		for focus := range has {
			if has[focus] {
				board.ByFocus[focus]++
			}
		}
		if in.Focus != "" && !has[in.Focus] {
			continue
		}
		if board.ByStage[row.Stage]++; cmp.Or(in.Stage, row.Stage) != row.Stage {
			continue
		}
		board.Total++
		list := map[bool]flow.Stage{true: row.Stage}[in.PerStage]
		if passed[list]++; passed[list] > in.Offset && passed[list] <= in.Offset+cmp.Or(in.Limit, 50) {
			board.Items = append(board.Items, row)
		}
	}
	return board
}

// checkBoard compares the reader's board, under each filter, with one from scratch. The projects are all there are, oldest first.
func checkBoard(t *testing.T, s *backendtest.Studio, reader action.Actor, projects []string, filters ...board.ListInput) {
	t.Helper()
	rows := rowsFromScratch(s, reader, projects)
	for _, in := range filters {
		got := backendtest.Do(s, reader, board.List, in)
		if diff := gocmp.Diff(boardOf(rows, in), got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(board.Row{})); diff != "" {
			t.Fatalf("the board of %s on %s, with %+v: %s", reader.Name, s.Runner.Now().Format(time.DateOnly), in, diff)
		}
	}
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// startAtRandom starts a project, and takes it as far as chance and the rules allow.
func startAtRandom(s *backendtest.Studio, random *rand.Rand) string {
	today := s.Runner.Now().In(s.Runner.Zone)
	soon := func(days int) string { return today.AddDate(0, 0, random.IntN(days)).Format(time.DateOnly) }
	owner := pick(random, s.Owner, s.Member, s.Buyer)
	in := product.Input{Project: backendtest.Do(s, owner, project.StartAt, project.StartAtInput{
		CreateInput: project.CreateInput{
			Title: pick(random, "醒狮", "石狮 PVC", "灯笼 100%"), Launch: pick(random, "", soon(10), soon(45)), Private: random.IntN(3) == 0,
		},
		Stage: pick(random, flow.Concept, flow.Modeling, flow.Sampling, flow.Sampling, flow.Sampling), Factory: "一厂", Due: soon(12),
	}).ID}
	task := product.TaskInput{Project: in.Project}
	shipped := sample.ReceiveInput{TaskInput: task, RoundDetails: product.RoundDetails{Shipped: soon(4)}}
	switch random.IntN(7) { // What the stage does not allow is refused, and the project stays as it is.
	case 0:
		_, _ = backendtest.Try(s, owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "二厂", Due: soon(12)})
	case 1:
		_, _ = backendtest.Try(s, owner, sample.Update, sample.UpdateInput{ReceiveInput: shipped})
	case 2, 3:
		_, _ = backendtest.Try(s, owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
		_, _ = backendtest.Try(s, owner, approval.Submit, approval.SubmitInput{TaskInput: task})
	case 4:
		spec := product.BriefSpec{Size: "100 mm", Material: "PVC", Due: soon(6)}
		_, _ = backendtest.Try(s, owner, brief.Write, brief.WriteInput{Input: in, BriefSpec: spec})
		_, _ = backendtest.Try(s, owner, brief.Confirm, in)
	case 5:
		backendtest.Do(s, owner, project.UpdateMembers, project.MembersInput{Input: in, Add: []string{s.Designer.Name}})
	}
	return in.Project
}

func TestTheBoardIsAsFromScratchWhileDaysPass(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		random := rand.New(rand.NewPCG(1, 2))
		projects := []string{s.ProjectAt("暂停", flow.OnHold), s.ProjectAt("通过", flow.Approved), s.ProjectAt("取消", flow.Cancelled)}
		for day := range 24 {
			for range max(0, 6-day) {
				projects = append(projects, startAtRandom(s, random))
			}
			if day == 12 { // One write for many projects.
				backendtest.Do(s, s.Manager, handover.Transfer, handover.TransferInput{From: s.Member.Name, To: s.Modeler.Name})
			}
			readers := []action.Actor{s.Owner, s.Approver, s.Designer, s.Manager, s.Buyer, s.Modeler, action.Everyone()}
			checkBoard(t, s, readers[day%len(readers)], projects, board.ListInput{},
				board.ListInput{PerStage: true, Limit: 2, Offset: random.IntN(2), Open: day%2 == 0},
				board.ListInput{Focus: pick(random, product.Focuses()...), Stage: pick(random, "", flow.Sampling)},
				board.ListInput{Turn: pick(random, product.Parties()...), Limit: 3, Offset: 1},
				board.ListInput{Query: pick(random, "狮", "pvc 狮", "%", "p-1", "采购 狮"), Focus: pick(random, "", product.FocusMine)})
			s.Skip(24 * time.Hour)
		}
	})
}

func TestTheBoardFollowsPeopleAndTheZoneWithoutAWriteToAProject(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		projects := []string{s.ProjectAt("醒狮", flow.Approval)}
		s.Skip(12 * time.Hour) // It is still 4 January here, but the 5th further east.
		projects = append(projects, s.ProjectAt("石狮", flow.Collecting))

		newcomer := s.Hire("新审批人", "ou_new", action.Approver)
		backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Owner.Name, Name: "主理人"})
		got := backendtest.Do(s, newcomer, board.List, board.ListInput{Query: "主理", Focus: product.FocusMine})
		if got.Total != 1 {
			t.Errorf("%d projects of the renamed owner wait for the new approver, want 1", got.Total)
		}

		moved, err := backend.New(t.Context(), s.Store, backend.Config{Zone: time.FixedZone("UTC+12", 12*60*60), Now: s.Runner.Now})
		if err != nil {
			t.Fatal(err)
		}
		s.Backend = moved
		checkBoard(t, s, s.Manager, projects, board.ListInput{})
	})
}
