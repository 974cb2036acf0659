package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestPicturesMayComeBeforeOrAfterTheWords(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)

	owner.replyTo(owner.Image(s.PNG()), "1 张图", "[放进灵感库]")
	receipt := owner.replyTo(owner.File("草图.pdf", []byte("%PDF-1.4")), "1 张图、1 个文件")
	owner.say("帮我采集这个产品灵感", "I-1", "含 2 份")
	s.t.Log(owner.toast(receipt, "放进灵感库"))
	equal(t, "inspirations after a press on the old card", s.inspirations().Total, 1)

	owner.say("把这些图放进灵感库", "请把图片")
	owner.replyTo(owner.Image(s.PNG()), "I-2", "含 1 份")

	owner.say("记个灵感：会点头的熊猫", "I-3")
	owner.replyTo(owner.Image(s.PNG()), "I-3", "添加了 1 份", "[撤销]")

	owner.press(owner.replyTo(owner.Post("", s.PNG(), s.PNG()), "2 张图", "[加到灵感 I-3]"), "放进灵感库", "I-4", "含 2 份")
}

func TestOldPicturesAreNotTakenForThese(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	owner.replyTo(owner.Image(s.PNG()))
	s.Skip(time.Hour)
	owner.say("把这些图放进灵感库", "请把图片")
}

func TestPicturesThatAPressCouldNotUploadFollow(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	captured := owner.press(owner.replyTo(owner.Image(s.PNG())), "放进灵感库", "I-1")
	s.eventually("the picture showed", func() bool { return len(s.feishu.Current(captured).Images) == 1 })
	owner.press(s.feishu.Current(captured), "立项", "P-1")
}

func TestShareTextIsKeptWithItsLink(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	address := s.config.BaseURL + "/notes/1"
	owner.press(owner.say("【醒狮冰箱贴太可爱了】 "+address+" 复制本条信息，打开App查看", "1 个链接"), "放进灵感库", "I-1 ")
	kept := s.inspirations().Items[0]
	equal(t, "address", kept.URL, address)
	equal(t, "the note has the share text", strings.Contains(kept.Note, "醒狮冰箱贴"), true)
}

func TestAForwardedBundleIsDataAndSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner, talk := s.direct(s.Owner), s.group(s.Designer)[0]
	bundle := owner.Forward(talk.Say("暂停P-1"), talk.Image(s.PNG()))
	owner.replyTo(bundle, "1 段文字", "逐条转发")
	owner.say("放进灵感库", "I-1")
	equal(t, "note", s.inspirations().Items[0].Note, "暂停P-1")
	equal(t, "stage", s.Status("P-1").Stage, flow.Sampling)
}

func TestWhatCannotBeUsedGetsAShortAnswer(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	owner.replyTo(owner.Audio(), "听不了语音")
	owner.replyTo(owner.Raw("sticker", `{"file_key":"x"}`), "看不懂")
	owner.replyTo(owner.File("坏图.jpg", []byte("not a picture")), "没有收到", "已损坏")
	owner.replyTo(owner.Post("放进灵感库", s.PNG(), s.PNG()[:40]), "含 1 份", "已损坏")
	owner.say("记个灵感："+strings.Repeat("长", 20_001), "最多 20000")
}

func TestAPictureBecomesFeedbackOrAConcept(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	s.ProjectAt("月兔", flow.Collecting)
	owner := s.direct(s.Owner)

	owner.say("醒狮到哪一步了")
	owner.press(owner.replyTo(owner.Image(s.PNG())), "给 P-1 提修改意见", "哪里要改")
	owner.say("眼睛画歪了", "F-1「眼睛画歪了」")
	equal(t, "photos", len(s.Status("P-1").Tasks[0].Revisions[0].Photos), 1)

	owner.say("给月兔出三张图，要Q版的", "还没有接入出图服务", "Q版", "3 张")
	owner.replyTo(owner.Image(s.PNG()), "[作为 P-2 的方案图]")
	offered := owner.say("把这张图转成建模打样需求", "还什么都没有做")
	owner.press(offered, "上传方案图，再选定方案，再生成建模需求单", "上传了 1 张方案图", "选定了第 1 张", "建模需求单 v1")
}
