package web_test

import (
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func feedbackForm(text string) url.Values {
	return url.Values{"_form": {"feedback-S-1"}, "_do": {revision.Record.Name}, "text": {text}, "_text": {"text"}}
}

// leavesNoTrace fails the test if any row differs after the attempt.
func (s sampling) leavesNoTrace(what string, attempt func()) {
	s.t.Helper()
	before := s.Contents()
	if attempt(); !reflect.DeepEqual(before, s.Contents()) {
		s.t.Errorf("%s changed the database", what)
	}
}

func TestAnAlteredLinkOpensAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	owner := s.Client(s.Owner)
	for _, address := range []string{s.page, linkForFactory(s.Site, s.task).URL} {
		own, other := strings.Split(address[len(s.URL):], "."), strings.Split(s.Link(link.Admin, "")[len(s.URL):], ".")
		for what, path := range map[string]string{
			"another link's claims":    own[0] + "." + other[1] + "." + own[2],
			"another link's signature": own[0] + "." + own[1] + "." + other[2],
			"no signature":             own[0] + "." + own[1] + ".",
			"a link cut short":         own[0] + "." + own[1][:10],
		} {
			s.leavesNoTrace(what, func() {
				opened, posted := owner.Open(s.URL+path), owner.Submit(s.URL+path, feedbackForm("耳朵太长"))
				uploaded := owner.Send(http.MethodPost, s.URL+path+"/upload?name=a.stl", nil, strings.NewReader("solid"))
				for _, got := range []webtest.Response{opened, posted, uploaded} {
					if got.Status/100 != 4 || !strings.Contains(got.Body, "链接") || strings.Contains(got.Body, "醒狮") {
						t.Errorf("%s: got %d\n%s", what, got.Status, got.Body)
					}
				}
				if !strings.Contains(posted.Body, "耳朵太长") {
					t.Errorf("%s cost the typed text", what)
				}
			})
		}
	}
}

func TestAPostFromAnotherSiteChangesNothing(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	owner := s.Client(s.Owner)
	post := func(address, name, value string) webtest.Response {
		header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, name: {value}}
		return owner.Send(http.MethodPost, address, header, strings.NewReader(feedbackForm("耳朵太长").Encode()))
	}
	s.leavesNoTrace("a post from another site", func() {
		for _, address := range []string{s.page, s.page + "/upload?name=a.stl", s.URL, s.URL + "/confirm/any", s.URL + "/signin/any"} {
			expectPage(t, post(address, "Sec-Fetch-Site", "cross-site"), http.StatusForbidden, "来自别的网站")
			expectPage(t, post(address, "Sec-Fetch-Site", "same-site"), http.StatusForbidden, "来自别的网站")
			expectPage(t, post(address, "Origin", "https://elsewhere.invalid"), http.StatusForbidden, "来自别的网站")
		}
	})
	expectPage(t, post(s.page, "Origin", s.URL), http.StatusOK, "耳朵太长")
}

func TestEveryAnswerAllowsOnlyOurOwnFiles(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	owner := s.Client(s.Owner)
	for _, address := range []string{s.page, s.URL, s.URL + "/nowhere", s.URL + "/p/broken", linkForFactory(s.Site, s.task).URL} {
		header := owner.Open(address).Header
		policy := header.Get("Content-Security-Policy")
		for _, rule := range []string{
			"default-src 'none';", "script-src 'self';", "style-src 'self';", "connect-src 'self';", "form-action 'self';",
			"base-uri 'none';", "frame-ancestors 'none'",
		} {
			if !strings.Contains(policy, rule) {
				t.Errorf("%s lacks %s in %s", address, rule, policy)
			}
		}
		if header.Get("Referrer-Policy") != "same-origin" || header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s may be kept, or its address passed on: %v", address, header)
		}
	}
}

func TestAnExpiredLinkIsRenewedWithItsFormWithoutScript(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	tab := s.Tab(s.Member, webtest.Phone)
	tab.DisableScript()
	tab.Open(s.page)
	tab.Click("写意见")
	tab.Fill("哪里不对", "左脚悬空\n\"站不稳\"")
	tab.Click("部位、类别和照片")
	tab.Upload("另附照片", "左脚.png", s.PNG())
	s.Skip(8 * 24 * time.Hour)
	tab.Click("添加意见")
	tab.Sees("链接已过期", "你填写的内容都还在")
	if got := s.revisions(); len(got) > 0 {
		t.Fatalf("an expired link recorded %+v", got)
	}
	tab.Click("续期并提交")
	tab.Sees("左脚悬空", "待修改")
	if got := s.revisions()[0]; got.Text != "左脚悬空\n\"站不稳\"" || len(got.Photos) != 1 {
		t.Errorf("got %+v", got)
	}
	expectPage(t, s.Client(action.Actor{}).Submit(s.page, url.Values{"_renew": {"true"}}), http.StatusUnauthorized, "还不知道你是谁")
}

func TestABoardThatCanNoLongerKeepUpSaysSo(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	tab := s.Tab(s.Member, webtest.Desk)
	board := s.Link(link.ProgressBoard, "")
	tab.Open(board)
	s.Skip(8 * 24 * time.Hour)
	tab.Sees("已停止自动更新（链接已过期）")
	tab.Open(board)
	tab.Check("expired")
	tab.Click("续期并打开")
	tab.Sees("醒狮盲盒")
}
