package inbox_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestADownloadThatAlwaysFailsDoesNotHoldUpTheNextMessage(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.held(func() { s.feishu.RefuseDownloads(s.direct.File("转台.mp4", []byte("video")), emulator.BadGateway) })
	s.direct.Image(s.PNG())
	s.say("看板")
	s.sees(s.direct, "没能从飞书取到")
	s.sees(s.direct, "1 张图")
}

func TestWordsThatCannotBeReadDoNotHoldUpTheNextMessage(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.say("炸")
	s.check(s.Store.Write(s.ctx, func(tx *storage.Tx) error {
		_, err := tx.ExecContext(s.ctx, `INSERT INTO inbox (message_id, group_id, open_id, body, received_at)
			VALUES ('om_damaged', '', 'ou_owner', '{"id":', 1)`)
		return err
	}))
	s.say("看板")
	s.sees(s.direct, "存坏了")
}

func TestARefusedDownloadNamesItsCause(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	for code, cause := range map[int]string{234038: "保密模式", 234009: "外部群", 234037: "100 MB", 230110: "撤回"} {
		s.held(func() { s.feishu.RefuseDownloads(s.direct.Image(s.PNG()), code) })
		s.sees(s.direct, cause)
	}
	s.feishu.Revoke("im:message:readonly")
	s.direct.Image(s.PNG())
	s.sees(s.direct, "lingxi doctor")
}

func TestABundlesPicturesAreTakenWhereFeishuGivesThem(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	talk := []emulator.Message{s.group.Say("釉色偏深"), s.group.Image(s.PNG()), s.group.Image(s.PNG())}
	s.direct.Forward(talk...)
	s.sees(s.direct, "逐条转发")
	equal(t, "downloads", s.feishu.Requests()["GET /open-apis/im/v1/messages/{id}/resources/{key}"], 1)

	s.feishu.SetPolicy(emulator.Policy{OpensBundles: true})
	s.direct.Forward(talk...)
	equal(t, "asks for them again", strings.Contains(s.sees(s.direct, "2 张图").Text, "逐条转发"), false)
}

func TestAQuoteIsReadOrElseMentioned(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	const news = `{"schema":"2.0","body":{"elements":[{"tag":"markdown","content":"新品日报"}]}}`
	s.group.Quoting(s.group.Raw("interactive", news)).Say("@Hermes 看看")
	s.sees(s.group, "新品日报")
	s.direct.Quoting(s.direct.Raw("interactive", news)).Say("看看")
	s.sees(s.direct, "新品日报")

	s.group.Quoting(s.group.Raw("interactive", `{"schema":"2.0"}`)).Say("@Hermes 看看")
	s.sees(s.group, "卡片里没有我能读到的文字")
	s.group.Quoting(s.group.Raw("sticker", `{}`)).Say("@Hermes 看看")
	s.sees(s.group, "这种消息我读不了")

	s.feishu.SetPolicy(emulator.Policy{GuardsGroups: true})
	s.group.Quoting(s.group.Image(s.PNG())).Say("@Hermes 看看")
	s.sees(s.group, "im:message.group_msg")
}
