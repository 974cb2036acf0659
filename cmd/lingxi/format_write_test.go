package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

var writingFormat = flag.Bool("write-format", false, "write the data set of the current format")

// dataSetScript is what the admin does, or their agent, once there is a project at each stage: P-2 is at concept,
// P-3 at modeling, and P-4 at sampling with the task S-1. A-1 is a picture, and A-2 a spreadsheet.
// A new kind of record needs a line here.
const dataSetScript = `
update_settings {"allow_skip_level": true}
create_inspiration {"title": "样例灵感", "note": "样例备注 🦁", "tags": ["样例标签"], "assets": ["A-1"]}
create_product_project {"title": "样例保密项目", "inspirations": ["I-1"], "private": true}
attach_reference_assets {"to": "P-1", "links": ["https://example.invalid/lion"]}
update_project_members {"project": "P-1", "add": ["设计师"]}
create_ai_generation_task {"project": "P-2", "prompt": "样例提示词"}
review_ai_concept {"concept": "C-1", "verdict": "kept", "note": "样例方案意见"}
create_modeling_brief {"project": "P-3", "size": "80 mm", "material": "样例材质"}
confirm_modeling_brief {"project": "P-3"}
deliver_model {"project": "P-3", "assets": ["A-1"], "text": "样例模型"}
record_quote {"project": "P-4", "factory": "样例工厂", "sample_fee": "800.50"}
promise_sample_date {"task": "S-1", "date": "2027-01-25", "reason": "样例答复"}
record_sample_feedback {"project": "P-4", "text": "样例修改意见"}
pin_revision {"revision": "F-1", "pin_photo": "A-1", "pin_x": 0.2, "pin_y": 0.3}
create_guest_link {"project": "P-4"}
remark_on_model {"project": "P-3", "text": "样例模型意见"}
answer_model_remark {"project": "P-3", "number": 1, "answer": "cannot", "note": "样例建模答复"}
create_guest_link {"project": "P-3", "purpose": "model", "name": "样例建模师", "note": "样例邀请"}
create_guest_link {"project": "P-3", "purpose": "review", "name": "样例监修方"}
request_quotes {"project": "P-3", "factories": ["样例询价厂"]}
add_figure {"project": "P-3", "name": "样例款", "secret": true}
update_project {"project": "P-3", "kind": "figure"}
request_sign_off {"project": "P-3", "kind": "safety", "note": "样例签核", "assets": ["A-1"]}
record_payment {"project": "P-4", "factory": "样例工厂", "amount": "800.50", "purpose": "样例付款"}
add_project_note {"project": "P-4", "text": "样例项目备注"}
set_reminder {"text": "样例提醒", "at": "2031-01-01T10:00:00+08:00"}
update_factory_short_names {"factory": "样例工厂", "add": ["样例简称"]}
mark_calendar_days {"from": "2027-03-08", "as": "off"}
draft_inspiration {"words": "样例草稿"}
idea_create {"content": "样例想法", "execute": true}
agent agent_claim {"idea_id": "R-1"}
agent agent_start {"idea_id": "R-1"}
agent agent_feedback {"idea_id": "R-1", "content": "样例进展"}
create_workspace {"name": "样例工作区", "members": ["设计师"]}
create_plan {"title": "样例计划", "workspace": "样例工作区"}
add_plan_step {"plan": "W-1", "title": "样例步骤"}
agent claim_plan_step {"step": "B-1"}
agent submit_plan_step {"step": "B-1", "result": "样例结果"}
create_chain_task {"goal": "样例链上任务"}
import_spreadsheet {"file": "A-2"}
reject_sample_round {"project": "P-4"}
pin_revision {"revision": "F-1", "pin_photo": "A-3", "pin_x": 0.4, "pin_y": 0.5}`

func writeDataSet(t *testing.T, name string) {
	cfg := storage.Config{Dir: t.TempDir()}
	s := backendtest.Open(t, cfg, backend.Config{})
	s.Picture(s.Admin)
	_, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Admin}, "灵感.csv", strings.NewReader("标题,备注\n样例导入,来自表格\n"))
	must(t, err)
	chatOnce(t, cfg) // First, so that the jobs of all that follows are still waiting.
	for _, stage := range flow.Stages() {
		s.ProjectAt("样例"+stage.Label(), stage)
	}
	agent, err := s.People.ByToken(t.Context(), s.Token(team.TokenInput{User: s.Admin.Name, Agent: "样例助手"}))
	must(t, err)
	for n, line := range strings.Split(strings.TrimSpace(dataSetScript), "\n") {
		call, byAgent := strings.CutPrefix(line, "agent ")
		verb, input, _ := strings.Cut(call, " ")
		request := action.Request{Actor: map[bool]action.Actor{false: s.Admin, true: agent}[byAgent], Key: fmt.Sprint("line ", n)}
		reply, err := s.Runner.Do(t.Context(), verb, request, []byte(input))
		if err != nil {
			t.Errorf("%s: %v", line, err)
		} else if reply.Confirmation != nil {
			backendtest.Do(s, request.Actor, action.Confirm, action.ConfirmationInput{Confirmation: reply.Confirmation.ID})
		}
	}
	texts := readWhole(t, cfg)
	for _, text := range sample.FindAllString(dataSetScript, -1) {
		if !slices.Contains(texts, text) {
			t.Errorf("no action shows %s", text)
		}
	}
	if t.Failed() {
		return
	}

	must(t, os.MkdirAll(filepath.Dir(name), 0o750))
	must(t, os.RemoveAll(name+".zip"))
	saved, err := backup.Write(t.Context(), cfg, name+".zip")
	must(t, err)
	must(t, os.WriteFile(name+".txt", []byte(strings.Join(texts, "\n")+"\n"), 0o600))
	for _, table := range saved.Tables {
		if table.Rows == 0 {
			t.Logf("the data set has no row in %s", table.Name)
		}
	}
}

// chatOnce leaves a conversation in the data.
func chatOnce(t *testing.T, cfg storage.Config) {
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	defer cancel()
	tenant, m := newTenant(t)
	m.env = append(m.env, "LINGXI_DATA="+cfg.Dir)
	defer m.start("serve").stop()
	must(t, tenant.Connected(ctx))
	chat := tenant.AddAccount(emulator.Account{Name: "新同事"}).Direct()
	chat.Say("帮助")
	_, err := chat.Next(ctx)
	must(t, err)
}
