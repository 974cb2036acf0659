package intent_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// now is a Friday in the last week of a year.
var now = time.Date(2026, 12, 25, 10, 0, 0, 0, time.FixedZone("CST", 8*60*60))

func TestEachIntentIsReadInManyWordings(t *testing.T) {
	for want, lines := range map[intent.Intent]string{
		intent.CaptureInspiration: `帮我采集这个产品灵感|把这些图放进灵感库|收藏这张图|记个灵感：会发光的小夜灯|菜集一下这个灵感|
			這張收進靈感庫|save this as an inspiration|别忘了存到灵感库|别立项，先记成灵感|这个好看 存下来`,
		intent.AttachAssets: `把这几张图加到P-12|这些是P-7的参考图|补充一下参考图|upload these to P-9|I-3再补两张图|
			别存灵感库，挂到P-7上`,
		intent.SearchInspirations: `找一下猫相关的灵感|灵感库里有没有熊猫的|搜一下 国潮|我们存过麒麟吗|search for panda ideas`,
		intent.ReviewInspirations: `打开灵感库|我要筛选灵感|灵感池里的过一下|review inspirations`,
		intent.CreateProject:      `用这个灵感立项|把i3转成项目|这个可以立项|turn this idea into a project|能帮我把这个灵感立项吗`,
		intent.GenerateImages: `基于这个方向出几版 AI 图|再来4张|跑几张效果图看看|出4张不带底座的图|能不能帮我出几张图|
			在出两张图|give me 4 more images`,
		intent.ReviewImages:     `我要看一下这个产品的 AI 图备选|AI图出来了吗|我来选图|先别选，让我看看所有候选图`,
		intent.SelectConcept:    `选第二张|就2号吧|定C-12|第五张定稿|这张定了|pick the second one`,
		intent.CreateBrief:      `把这张图转成建模打样需求|转建模|draft a brief for P-2|就选第二张，转成建模需求`,
		intent.CreateSampleTask: `打个白模|可以打样了|给p2开打洋单|start sampling for P-2|周五前让义乌厂打个彩样`,
		intent.ReceiveSample:    `白模寄到了|收到P-3的样品了|昨天样品就到了，登记一下|sample for P-5 arrived`,
		intent.RecordFeedback: `样品反馈：颜色偏深|必改：logo印反了|这轮样品有溢色，记一下|样品尾巴要加粗|
			样品先别打回，记一条意见：眼睛偏小`,
		intent.PassSample:     `这轮样品通过|样品过了|签样|样品没问题，通过|不用打回了，这轮通过|approve the sample for P-2`,
		intent.RejectSample:   `把这轮样品打回修改|这轮毙掉|样品不合格|这轮不过|打回去重新打样|不是通过，是打回这轮样品`,
		intent.SubmitApproval: `提交最终审批|送审|提交神批|可以帮我提交审批吗|样品过了，提交终审吧|老板说可以了，帮我提交审批`,
		intent.Approve:        `批准|P-3批了|终审通过|这个审批我同意|核准Ｐ－３`,
		intent.RejectApproval: `驳回|审批不通过，成本太高|打回建模阶段|拒绝P-8的审批`,
		intent.HoldProject: `暂停P-3|月兔先放一放|P-3先不做了，过完年再说|p4先停一下，等授权下来再说|pause P-1|
			P-2挂起，年后再看`,
		intent.ResumeProject: `恢复P-3|取消挂起P-2|P-7可以继续了|恢復專案`,
		intent.CancelProject: `取消P-3|这个项目不做了|砍掉月兔|不是暂停，是彻底取消P-3`,
		intent.ProjectStatus: `查看这个产品现在打样到哪一步了|提交了吗|样品能通过吗|P-2通过没|样品过不过|is P-3 approved|
			帮我看看样品通过了没|帮我提交审批了吗`,
		intent.Board:  `看板|所有项目进度|哪些项目卡住了|list all projects`,
		intent.MyTodo: `我的待办|有什么等我审批的|我今天要做什么|what do I need to do`,
		intent.Help:   `帮助|你能做什么|怎么提交审批|签样是什么意思|what can you do`,
	} {
		t.Run(string(want), func(t *testing.T) {
			for _, line := range split(lines) {
				if got := intent.Parse(line, now); got.Intent != want || got.Command != "" || got.Maybe != nil {
					t.Errorf("%s: got %+v", line, got)
				}
			}
		})
	}
}

func split(lines string) []string {
	parts := strings.Split(lines, "|")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}

func TestOnlyAnOrderWrites(t *testing.T) {
	for kind, lines := range map[string]string{
		"negation":   `先别立项|不要暂停P-3|千万别取消这个项目|还不能通过|反对暂停P-3|不同意取消P-3|do not approve P-9|别撤回审批|F-3还没改好`,
		"retraction": `提交审批，算了先别|提交审批，哦不对，先等等|样品通过不了|暂停P-7，不，先别暂停`,
		"condition":  `如果样品没问题就通过|样品到了就通过|改好再提审|等老板回来，提交审批|提交审批，如果没问题的话|if it passes, submit it`,
		"guess":      `可能要打回|估计这轮过不了|样品差不多能过|这轮估计得打回|能出图就好了|maybe we should cancel P-3`,
		"plan": `明天提交审批|3号提交审批|周三前提交审批|submit P-3 for approval tomorrow|cancel P-3 later|
			回头出几张图|打算把月兔取消|样品快到了|样品到了告诉我|明天选3号`,
		"past":       `昨天已经驳回了|刚才已经立项了|昨天提交的审批|P-3 was approved last week|差一点就选第三张了`,
		"report":     `老板说要取消P-3|听说P-3要暂停|小李选了第二张|P-3被驳回了|他让我把P-3取消|工厂说，样品到了`,
		"quotation":  `他说“提交审批”|「取消P-3」|小张：提交审批|老板说：帮我提交审批|“提交审批`,
		"remark":     `打样真贵|出图要钱的|提交审批是小王的事|反馈得挺及时|恭喜月兔通过终审|讨厌写需求单`,
		"elsewhere":  `请假审批通过|会议取消了|外卖到了|我驾照考试通过了|暂停营业|通过朋友介绍认识的`,
		"small talk": `好的|收到，谢谢|哈哈哈|今天好累||   `,
	} {
		t.Run(kind, func(t *testing.T) {
			for _, line := range split(lines) {
				if got := intent.Parse(line, now); got.Intent != intent.None || got.Command != "" || got.Maybe != nil {
					t.Errorf("%s: got %+v", line, got)
				}
			}
		})
	}
}

func TestDoubtOffersCandidates(t *testing.T) {
	for line, want := range map[string][]intent.Intent{
		"P-3通过":                 {intent.PassSample, intent.Approve},
		"打回":                    {intent.RejectSample, intent.RejectApproval},
		"要不要暂停P-3":              {intent.HoldProject},
		"提交审批，对吗？":              {intent.SubmitApproval},
		"这项目暂停两个月了":             {intent.HoldProject},
		"P-3暂停了":                {intent.HoldProject},
		"样品通过，然后提交审批":           {intent.PassSample, intent.SubmitApproval},
		"样品通过提交审批":              {intent.PassSample, intent.SubmitApproval},
		"暂停P-1 恢复P-2":           {intent.HoldProject, intent.ResumeProject},
		"暂停P-1和P-2":             {intent.HoldProject},
		"选第二张和第三张":              {intent.SelectConcept},
		"取消P-1，取消P-2":           {intent.CancelProject},
		"https://example.com/a": {intent.CaptureInspiration},
	} {
		got := intent.Parse(line, now)
		if diff := cmp.Diff(want, got.Maybe); diff != "" || got.Intent != intent.None {
			t.Errorf("%s: intent %s, candidates (-want +got):\n%s", line, got.Intent, diff)
		}
	}
}

func TestBotCommandsStayOutOfTheIntent(t *testing.T) {
	for line, want := range map[string]intent.Reading{
		"撤销":                         {Command: intent.Undo},
		"撤回刚才的":                      {Command: intent.Undo},
		"确认需求单":                      {Command: intent.ConfirmBrief},
		"确认月兔的建模需求":                  {Command: intent.ConfirmBrief, Slots: intent.Slots{Project: "月兔"}},
		"F-3 改好了":                    {Command: intent.ResolveRevision, Revision: "F-3"},
		"把反馈发给工厂":                    {Command: intent.SendRevisions},
		"把P-3的修改意见都转给厂家":             {Command: intent.SendRevisions, Slots: intent.Slots{Project: "P-3"}},
		"发意见给工厂":                     {Command: intent.SendRevisions},
		"先别把反馈发给工厂":                  {},
		"撤回P-3的审批":                   {Command: intent.WithdrawApproval, Slots: intent.Slots{Project: "P-3"}},
		"把这个群绑定到p3":                  {Command: intent.BindGroup, Slots: intent.Slots{Project: "P-3"}},
		"把甲的工作交给乙":                   {Command: intent.HandOver, From: "甲", To: "乙"},
		"把我的工作交给设计师":                 {Command: intent.HandOver, From: "我", To: "设计师"},
		"把@_user_1 的项目都移交给 @_user_2": {Command: intent.HandOver, From: "@_user_1", To: "@_user_2"},
	} {
		want.Intent = intent.None
		if diff := cmp.Diff(want, intent.Parse(line, now)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", line, diff)
		}
	}
}

func TestJSONHoldsOnlyIntentAndFilledSlots(t *testing.T) {
	for line, want := range map[string]string{
		"你好":         `{"intent":"none","slots":{}}`,
		"p3出两张图，要红色": `{"intent":"generate_images","slots":{"project":"P-3","count":2}}`,
	} {
		got, err := json.Marshal(intent.Parse(line, now))
		if err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v; want %s", line, got, err, want)
		}
	}
}
