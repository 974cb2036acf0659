package backend_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// onward are the actions that take a product towards approval. Chance alone would seldom get that far.
var onward = []string{
	"add_concepts", "select_ai_concept", "create_modeling_brief", "confirm_modeling_brief", "create_sample_task",
	"resolve_revision", "pass_sample_round", "submit_product_approval", "approve_product", "resume_project",
	"request_sign_off", "approve_sign_off", "waive_sign_off",
}

func TestRandomActionsKeepTheInvariants(t *testing.T) {
	t.Parallel()
	approved := 0
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) { approved += wander(t, s, rand.New(rand.NewPCG(seed, 1))) })
		})
	}
	if approved == 0 {
		t.Error("nothing was ever approved, so the invariants were not put to the test")
	}
}

// wander has people do things at random, and returns how many products they got approved.
func wander(t *testing.T, s *backendtest.Studio, random *rand.Rand) (approved int) {
	people, picture, everything := cast(s), sharedPicture(t, s), selectEverything(t)
	people["second"] = s.Hire("另一位审批人", "ou_second", action.Approver)
	roles := slices.Sorted(maps.Keys(people))
	backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审"}}})

	status := s.Status(s.ProjectAt("醒狮", flow.Collecting))
	projects := []string{status.ID}
	for step := range 400 {
		name, extra := choose(random, status, picture)
		actor := people[roles[random.IntN(len(roles))]]
		before := query(t, s, everything...)
		if err := attempt(t, s, actor, name, plausible(status, picture), extra); err != nil {
			if query(t, s, everything...) != before {
				t.Fatalf("%s was refused (%v), yet changed the data", name, err)
			}
			continue
		}
		if name == "copy_as_colourway" {
			projects = append(projects, fmt.Sprint("P-", len(projects)+1))
		}
		from := status.Stage
		status = s.Status(status.ID)
		last := status.History[len(status.History)-1]
		if status.Stage != from && !slices.ContainsFunc(flow.Actions(), func(name string) bool { return flow.Leads(name, from, status.Stage) }) {
			t.Fatalf("%s moved the project from %s to %s", name, from, status.Stage)
		}
		if fault := breach(status); fault != "" {
			t.Fatalf("after %s (%s), %s", name, last.Summary, fault)
		}
		checkNextSteps(t, s, status)
		checkSpending(t, s, status)
		if step%3 == 0 {
			checkBoard(t, s, actor, projects, board.ListInput{})
		}
		if status.Stage == flow.Approved {
			approved++
		}
		if status.Stage.Closed() {
			status = s.Status(s.ProjectAt("醒狮", flow.Collecting))
			projects = append(projects, status.ID)
		}
	}
	if breaches, err := project.Breaches(t.Context(), s.Runner); err != nil || len(breaches) > 0 {
		t.Errorf("the doctor would find %q, %v", breaches, err)
	}
	return approved
}

func choose(random *rand.Rand, status product.Status, picture string) (name string, extra fields) {
	stages := flow.Stages()
	switch dice := random.IntN(20); {
	case dice == 0:
		return "advance_workflow_state", fields{"to": stages[random.IntN(len(stages))], "reason": "试试"}
	case dice == 1 && len(status.Figures) < 2:
		name = "add_figure"
	case dice == 2 && status.Kind == "" && status.Stage == flow.Modeling:
		return "update_project", fields{"kind": route.Kinds()[random.IntN(len(route.Kinds()))]}
	case dice < 12:
		open := slices.DeleteFunc(slices.Clone(onward), func(name string) bool {
			rewrites := name == "create_modeling_brief" || name == "add_concepts" || name == "create_sample_task"
			needless := strings.HasSuffix(name, "_sign_off") && len(status.SignOffs) == 0
			return needless || !flow.Allows(name, status.Stage) || rewrites && status.Stage == flow.Sampling
		})
		name = open[random.IntN(len(open))]
	default:
		name = rules[random.IntN(len(rules))].action
	}
	extra = fields{}
	maps.Copy(extra, ruleOf(name).extraFor(picture))
	if name == "return_to_stage" || name == "reject_product_for_revision" {
		extra["stage"] = stages[1+random.IntN(3)]
	}
	figures := []string{"鼓手", "采青", "金狮"}
	figure := figures[random.IntN(len(figures))]
	switch {
	case strings.HasSuffix(name, "_sign_off"):
		extra["kind"] = route.SignOffs()[random.IntN(len(route.SignOffs()))]
	case name == "add_figure":
		extra["name"] = figure
	case len(status.Figures) == 0 || random.IntN(2) == 0:
	case has("pass_sample_round reject_sample_round undo_sample_pass open_sample_round", name):
		extra["figures"] = []string{figure}
	case has("update_figure remove_figure restore_figure select_ai_concept deliver_model accept_model "+feedback, name):
		extra["figure"] = figure
	}
	return name, extra
}

// breach returns the invariant that a project breaks, or "".
func breach(status product.Status) string {
	var live []product.Approval
	for _, approval := range status.Approvals {
		if approval.Status == product.Pending || approval.Status == product.Approved {
			live = append(live, approval)
		}
	}
	if submitted := status.Stage == flow.Approval || status.Stage == flow.Approved; submitted != (len(live) == 1) {
		return fmt.Sprintf("there are %d live submissions at %s", len(live), status.Stage)
	} else if !submitted {
		return ""
	}
	approval, current := live[0], status.Briefs[len(status.Briefs)-1]
	if round := approval.Round; round.Status != product.Passed || !round.Approvable || round.Superseded ||
		round.HoldsFor() != current.Version || !current.Confirmed {
		return fmt.Sprintf("the submitted round is %+v, and the brief is at v%d", round, current.Version)
	}
	task := status.Tasks[slices.IndexFunc(status.Tasks, func(task product.SampleTask) bool { return task.ID == approval.Task })]
	for _, revision := range task.Revisions {
		if revision.Blocking && revision.Status != product.Fixed && revision.Status != product.Waived {
			return revision.ID + " blocks what was submitted"
		}
	}
	if len(approval.LineUp) != len(status.Figures) || len(approval.LineUp.Pending()) > 0 {
		return fmt.Sprintf("the line-up is %+v, of %d figures", approval.LineUp, len(status.Figures))
	}
	for _, s := range status.SignOffs {
		holds := s.Current != nil && !s.Current.Outdated && (s.Current.Status == product.Approved || s.Current.Status == product.Excused)
		if status.Stage == flow.Approved && s.Required && !holds {
			return fmt.Sprintf("it was approved without the %s sign-off", s.Kind)
		}
	}
	signers := map[string]bool{}
	for _, level := range approval.Levels {
		if level.Decision == "approved" && level.By != approval.SubmittedBy {
			signers[level.By] = true
		}
	}
	if full := len(signers) == 2; full != (status.Stage == flow.Approved) {
		return fmt.Sprintf("the chain is %+v at %s", approval.Levels, status.Stage)
	}
	return ""
}

// selectEverything returns a query for each table of the schema, and for the queue.
func selectEverything(t *testing.T) []string {
	queries := []string{"SELECT COUNT(*) FROM river_job"}
	for _, table := range tables(t) {
		queries = append(queries, "SELECT * FROM "+table+" ORDER BY 1")
	}
	return queries
}

func tables(t *testing.T) (names []string) {
	files, _ := filepath.Glob("../storage/migrations/*.sql")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`(CREATE|DROP) TABLE (\w+)`).FindAllStringSubmatch(string(text), -1) {
			names = slices.DeleteFunc(names, func(name string) bool { return name == match[2] })
			if match[1] == "CREATE" {
				names = append(names, match[2])
			}
		}
	}
	if len(names) == 0 {
		t.Fatal("found no migrations")
	}
	return names
}
