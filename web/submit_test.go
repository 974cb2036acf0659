package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// The scripts below stand between the page and the network, for the next request alone.
const (
	// holdReply keeps the answer back until the test calls release.
	holdReply = `(real => { window.fetch = async (...request) => {
		window.fetch = real;
		const reply = await real(...request);
		await new Promise(resolve => window.release = resolve);
		return reply;
	}; return true; })(window.fetch)`
	// loseReply lets the server act, but neither its answer nor its cookie arrives.
	loseReply = `(real => { window.fetch = async (...request) => {
		window.fetch = real;
		await real(...request);
		await real(location.href);
		throw new TypeError("the connection dropped");
	}; return true; })(window.fetch)`
)

// tapTwice presses 改好了, and as soon as the page is redrawn presses whatever button has taken its place.
const tapTwice = `new Promise(resolve => {
	const tap = () => document.querySelector("#judge-F-1 button").dispatchEvent(
		new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 100, clientY: 300}));
	document.addEventListener("lingxi:render", () => setTimeout(() => (tap(), resolve(true))), {once: true});
	tap();
})`

func TestADoubleTapPressesOneButton(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	backendtest.Do(s.Studio, s.Owner, revision.Record, revision.RecordInput{TaskInput: s.task, Text: "左脚悬空"})
	backendtest.Do(s.Studio, s.Owner, revision.Send, s.task)
	tab := s.Tab(s.Owner, webtest.Phone)
	tab.Open(s.page + "?revision=F-1")
	webtest.Eval[bool](tab, tapTwice)
	tab.Sees("已确认改好")
	if status := s.revisions()[0].Status; status != product.Fixed {
		t.Errorf("after a double tap on 改好了 it is %s", status)
	}
}

func TestWhatIsTypedWhileAFormIsSendingStays(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	tab := s.Tab(s.Member, webtest.Phone)
	tab.Open(s.page)
	tab.Click("写意见")
	tab.Fill("哪里不对", "左脚悬空")
	webtest.Eval[bool](tab, holdReply)
	webtest.Eval[bool](tab, `(field => {
		field.form.requestSubmit();
		field.focus();
		return true;
	})([...document.querySelectorAll("textarea")].find(field => field.value))`)
	tab.Wait("the server's answer", "window.release")
	tab.Do(chromedp.KeyEvent(" tail"))
	webtest.Eval[bool](tab, "(release(), true)")
	tab.Sees("左脚悬空")
	tab.Do(chromedp.KeyEvent(" too"))
	if got := tab.Value("哪里不对"); got != "tail too" {
		t.Fatalf("the field holds %q, want just what was typed after sending", got)
	}
	tab.Click("添加意见")
	if got := s.revisions(); len(got) != 2 || got[0].Text != "左脚悬空" || got[1].Text != "tail too" {
		t.Errorf("got %+v", got)
	}
}

func TestAResendAfterALostReplyAndAReloadRecordsOnce(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	tab := s.Tab(s.Member, webtest.Phone)
	sendInVain := func(text string) {
		tab.Fill("哪里不对", text)
		webtest.Eval[bool](tab, loseReply)
		tab.Click("添加意见")
		tab.Sees("网络不通")
		tab.Open(s.page)
	}
	tab.Open(s.page)
	tab.Click("写意见")
	sendInVain("左脚悬空")
	tab.Click("添加意见")
	tab.Click("写意见")
	if got := s.revisions(); len(got) != 1 || tab.Value("哪里不对") != "" {
		t.Fatalf("got %+v, want it recorded once and the form empty", got)
	}

	sendInVain("尾巴掉漆")
	tab.Fill("哪里不对", "耳朵太尖")
	tab.Click("添加意见")
	tab.Sees("上一次提交已经收到")
	tab.Click("添加意见")
	if got := s.revisions(); len(got) != 3 || got[2].Text != "耳朵太尖" {
		t.Errorf("got %+v, want the other words recorded once the reader was told", got)
	}
}
