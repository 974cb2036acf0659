package feishu_test

import (
	"errors"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

func TestContentOfEveryShapeIsRead(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	for name, c := range map[string]struct {
		kind    feishu.Kind
		content string
		want    feishu.Message
	}{
		"labelled link": {"text", `{"text":"看[这个杯子](https://example.com/a_(b))吧"}`,
			feishu.Message{Text: "看这个杯子吧", Links: []string{"https://example.com/a_(b)"}}},
		"typed placeholder": {"text", `{"text":"@_user_1 @_allow"}`, feishu.Message{Text: "@_user_1 @_allow"}},
		"post": {"post", `{"title":"灵感","content":[[{"tag":"text","text":"见"},{"tag":"a","text":"链接","href":"https://example.com"}],
			[{"tag":"img","image_key":"a"}],[{"tag":"at","user_id":"all"},{"tag":"emotion","emoji_type":"OK"}]],
			"content_v2":[[{"tag":"md","text":"见链接"}]]}`,
			feishu.Message{Text: "灵感\n见链接\n@所有人", Links: []string{"https://example.com"}, Images: []string{"a"}}},
		"post of files": {"post", `{"content":[[]],"files":[{"file_key":"f","file_name":"杯.stl"},{"file_key":"d","is_folder":true}]}`,
			feishu.Message{Files: []feishu.File{{Key: "f", Name: "杯.stl"}}}},
		"post in a locale": {"post", `{"en_us":{"content":[[{"tag":"text","text":"cup"}]]}}`, feishu.Message{Text: "cup"}},
		"flat post": {"post", `{"content":[{"tag":"text","text":"杯"},{"tag":"img","image_key":"a"}]}`,
			feishu.Message{Text: "杯", Images: []string{"a"}}},
		"video": {"media", `{"file_key":"v","image_key":"cover","file_name":"转台.mp4"}`,
			feishu.Message{Files: []feishu.File{{Key: "v", Name: "转台.mp4"}}}},
		"paragraphs": {"text", `{"text":"<p>1. 耳朵<b>太尖</b></p><p>2. <s>不要</s>底座<br/>加重</p>"}`,
			feishu.Message{Text: "1. 耳朵太尖\n2. 底座\n加重"}},
		"paragraph after a mention": {"text", `{"text":"@_all <p>放假</p>"}`, feishu.Message{Text: "@所有人 放假"}},
		"typed tags and tildes": {"text", `{"text":"用 <p>高<8</p> 好的~~谢谢~~"}`,
			feishu.Message{Text: "用 <p>高<8</p> 好的~~谢谢~~"}},
		"struck out": {"post", `{"content":[[{"tag":"text","text":"报价"},
			{"tag":"text","text":"18","style":["bold","lineThrough"]},{"tag":"text","text":"16","style":["bold"]},
			{"tag":"a","text":"旧的","href":"https://example.com","style":["lineThrough"]}]]}`,
			feishu.Message{Text: "报价16"}},
		"struck out in markdown": {"post", `{"content_v2":[[{"tag":"md","text":"报价~~18~~16"}]]}`,
			feishu.Message{Text: "报价16"}},
		"digest of a card": {"interactive", `{"schema":"2.0"}`, feishu.Message{}},
		"sticker":          {"sticker", `{"file_key":"s"}`, feishu.Message{}},
		"broken text":      {"text", `{"text":`, feishu.Message{}},
		"broken post":      {"post", `{"content":[7,null,[null]]}`, feishu.Message{}},
	} {
		t.Run(name, func(t *testing.T) {
			s.designer.Direct().Raw(string(c.kind), c.content)
			got := s.heardOne()
			equal(t, got.Kind, c.kind)
			equal(t, feishu.Message{Text: got.Text, Links: got.Links, Images: got.Images, Files: got.Files}, c.want)
		})
	}
}

func TestVoiceNoteIsUsableOnlyWithItsWords(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	s.designer.Direct().Audio()
	got := s.heardOne().Kind
	equal(t, got, feishu.KindAudio)
	equal(t, got.Usable(), false)

	s.designer.Direct().Voice("月兔样品到了")
	spoken := s.heardOne()
	equal(t, spoken.Text, "月兔样品到了")
	equal(t, spoken.Kind.Usable(), true)
}

func TestFileThatReadsLikeARefusalDownloadsWhole(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	const name, content = `报价 "新".json`, `{"code":99991663,"msg":"a user's file"}`
	s.designer.Direct().File(name, []byte(content))
	m := s.heardOne()
	equal(t, m.Files[0].Name, name)
	download, err := s.client.DownloadFile(s.ctx, m.ID, feishu.File{Key: m.Files[0].Key})
	equal(t, string(s.read(download, err)), content)
	equal(t, download.Name, name)
}

func TestLargePictureDownloadsWhole(t *testing.T) {
	s := newStudio(t, "", "")
	data := append(picture(1), make([]byte, 300_000)...)
	photo := s.designer.Direct().Image(data)
	equal(t, len(s.read(s.client.DownloadImage(s.ctx, photo.ID, photo.Images[0]))), len(data))
}

func TestQuotedMessageReadsAsItWasDelivered(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	chat := s.designer.In(s.AddGroup("产品群", s.designer))
	post := chat.Post("@Hermes 看[这个](https://example.com)", picture(1))
	delivered := s.heardOne()
	chat.Quoting(post).Say("@Hermes 放进灵感库")
	quoted := must(s.client.Message(s.ctx, s.heardOne().ParentID))(t)
	quoted.Group = true
	equal(t, quoted, delivered)

	chat.InThread(post).Say("@Hermes 再看看")
	inThread := s.heardOne()
	equal(t, []any{inThread.RootID, inThread.ThreadID != ""}, []any{post.ID, true})

	s.Recall(post)
	_, err := s.client.Message(s.ctx, post.ID)
	equal(t, feishu.FaultOf(err), feishu.Recalled)
}

func TestAnotherAppsCardIsRead(t *testing.T) {
	s := newStudio(t, "", "")
	for _, content := range []string{
		`{"schema":"2.0","header":{"title":{"tag":"plain_text","content":"新品"}},"body":{"elements":[
			{"tag":"column_set","columns":[{"elements":[{"tag":"markdown","content":"看[杯子](https://example.com)"}]}]},
			{"tag":"button","text":{"content":"同意"}}]}}`,
		`{"header":{"title":{"content":"新品"}},"elements":[
			{"tag":"div","fields":[{"text":{"tag":"lark_md","content":"看[杯子](https://example.com)"}}]}]}`,
	} {
		got := must(s.client.Message(s.ctx, s.designer.Direct().Raw("interactive", content).ID))(t)
		equal(t, got.Text, "新品\n看杯子")
		equal(t, got.Links, []string{"https://example.com"})
	}
}

func TestBundleGivesItsWordsButNotItsPictures(t *testing.T) {
	s := newStudio(t, "", "")
	chat := s.designer.Direct()
	sent := chat.Forward(chat.Say("釉色偏深"), chat.Forward(chat.Image(picture(1))))
	bundle := must(s.client.Message(s.ctx, sent.ID))(t)
	if bundle.Kind != feishu.KindForward || len(bundle.Forwarded) != 2 {
		t.Fatalf("got %+v", bundle)
	}
	equal(t, bundle.Forwarded[0].Text, "釉色偏深")
	_, err := s.client.DownloadImage(s.ctx, bundle.Forwarded[1].ID, bundle.Forwarded[1].Images[0])
	if failure, ok := errors.AsType[*feishu.Error](err); !ok || failure.Code != 234043 || failure.Fault != feishu.Permanent {
		t.Errorf("got %v", err)
	}
}
