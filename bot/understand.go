package bot

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// asksForAdmin matches an admin's request for the usage or for the admin page. One card answers both.
var asksForAdmin = regexp.MustCompile(
	`^\PP{0,8}(用量|调用次数|调用额度|飞书额度|api ?额度|本月额度|剩余额度|额度还剩|管理页|管理后台|后台管理|管理员页|后台链接)\PP{0,8}\pP*$`)

// asksForPage matches a request for the link to a project's page, and captures the project's name if there is one.
var asksForPage = regexp.MustCompile(
	`^(?:给我|发我|我要|打开|发一?下)(?:一下)?(?:这个产品|这个项目)?\s*(.{0,20}?)\s*的?(?:建模)?(?:需求单|样品反馈|反馈|审批)?的?(?:链接|页面)\pP*$`)

// WriteIntent writes what the rules alone read in a message, as one line of JSON with "intent" and "slots".
// Dates are relative to now, in its zone.
func WriteIntent(w io.Writer, message string, now time.Time) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(intent.Parse(message, now))
}

// understand tries, in order: an answer to what Hermes asked, the rules, the model, and buttons.
func (t *turn) understand() (view, error) {
	if code := team.FindAdminCode(t.words); code != "" {
		return t.claimAdmin(code)
	}
	reading, err := t.withPeople(intent.Parse(t.words, t.spokenAt))
	if err != nil {
		return view{}, err
	}
	if t.words == "" || usesMaterial(reading) {
		quoted, err := t.quotedMaterial()
		if err != nil {
			return view{}, err
		}
		t.fresh = quoted.Plus(t.fresh)
	}
	if v, answered, err := t.answerAgent(reading); answered || err != nil {
		return v, err
	}
	if look, named := t.lookAtWork(reading); named {
		return t.perform(look)
	}
	if v, answered, err := t.takeAnswer(reading); answered || err != nil {
		return v, err
	}
	switch {
	case t.words == "":
		return t.acknowledge()
	case reading.Command == intent.Undo:
		return t.undo()
	case reading.Command == intent.Import, reading.Perhaps == intent.Import,
		reading.Intent == intent.CaptureInspiration && strings.ContainsAny(t.words, "导導") && len(t.material().Spreadsheets) > 0:
		return t.offerImport()
	case reading.Intent == intent.Help:
		return help(), nil
	case reading.Command != "" || reading.Intent != intent.None:
		return t.obey(reading)
	case reading.Perhaps != "":
		return t.offerCommand(reading)
	case asksForAdmin.MatchString(t.words):
		return t.perform(ask(notice.GetUsage.Name, nil))
	case asksForPage.MatchString(t.words): // The card of a project's status links to the page of its stage.
		reading.Intent, reading.Slots.Project = intent.ProjectStatus, stated(asksForPage, t.words)
		return t.obey(reading)
	case !t.fresh.Empty() && (len(reading.Maybe) == 0 || reading.Maybe[0] == intent.CaptureInspiration):
		t.fresh.Text = lines(t.fresh.Text, t.words) // A caption, or the text that an app shares with its link.
		return t.acknowledge()
	}
	if v, ok := t.consult(); ok {
		return v, nil
	}
	if len(reading.Maybe) > 0 {
		return t.offer(reading)
	}
	return t.puzzled()
}

func (t *turn) obey(reading intent.Reading) (view, error) {
	req, err := t.interpret(reading)
	if err != nil {
		return view{}, err
	}
	if req.Offered != "" {
		return proposal("这比你说的多一步，所以先问一下。", personal(req.Offered, req)), nil
	}
	return t.perform(req)
}

func usesMaterial(r intent.Reading) bool {
	return awaitsMaterial(r) || r.Command == intent.HandToAgent || r.Command == intent.MakePlan ||
		slices.ContainsFunc(append(r.Maybe, r.Intent), func(i intent.Intent) bool {
			return takesMaterial(i) || i == intent.CreateProject || i == intent.GenerateImages || i == intent.CreateBrief
		})
}

func (t *turn) claimAdmin(code string) (view, error) {
	t.words = "" // The card must not remember the code.
	reply, err := t.backend.People.ClaimAdmin(t, action.Request{Actor: t.speaker, Via: action.ViaChat, Key: t.key}, code)
	if err != nil {
		return view{}, err
	}
	t.speaker = reply.Result.Actor()
	v := view{Tone: card.Success, Title: "设置好了", Text: reply.Summary + "同事给我发一条消息就会加入，之后在管理页给他们分配角色。"}
	err = t.addAdminPage(&v)
	return v, err
}
