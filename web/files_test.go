package web_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestUploadedSVGAndHTMLAreOnlyEverDownloaded(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	owner, guestURL := s.Client(s.Owner), linkForFactory(s.Site, s.task).URL
	for name, content := range map[string]string{
		"a.svg":  `<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = 1</script></svg>`,
		"b.svg":  `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" onload="document.title = 2"/>`,
		"c.html": `<!DOCTYPE html><script>document.title = 3</script>`,
		"d.pdf":  `<html><script>document.title = 4</script></html>`,
	} {
		file, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Owner}, name, strings.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		backendtest.Do(s.Studio, s.Owner, modeling.Deliver, modeling.DeliverInput{
			Input: product.Input{Project: s.task.Project}, Assets: []string{file.Result.ID},
		})
		for _, site := range []string{s.URL, guestURL} {
			got := owner.Open(site + file.Result.Path(asset.Original))
			if got.Body != content || !strings.HasPrefix(got.Header.Get("Content-Disposition"), "attachment") ||
				got.Header.Get("Content-Type") != "application/octet-stream" || got.Header.Get("X-Content-Type-Options") != "nosniff" ||
				!strings.Contains(got.Header.Get("Content-Security-Policy"), "sandbox") {
				t.Errorf("%s is served as %d %v", name, got.Status, got.Header)
			}
			if preview := owner.Open(site + file.Result.Path(asset.Preview)); preview.Body == content {
				t.Errorf("%s is served as its own preview", name)
			}
		}
	}
}

func TestAFileTakesATokenHoweverTheAPIDoes(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	address, token := s.Picture(s.Owner).URL, s.Token(team.TokenInput{User: s.Owner.Name})
	for header, want := range map[string]int{
		"Bearer " + token: http.StatusOK, "bearer  " + token: http.StatusOK,
		"Bearer lx_wrong": http.StatusUnauthorized, "": http.StatusUnauthorized,
	} {
		if got := webtest.NewClient(t).Send(http.MethodGet, address, http.Header{"Authorization": {header}}, nil); got.Status != want {
			t.Errorf("%.10q got %d, want %d", header, got.Status, want)
		}
	}
}

func TestARefusedFileIsNamedAndCostsNoWordsWithoutScript(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	owner, whole := s.Client(s.Owner), greenPNG(t, 400, 300)
	for _, c := range []struct {
		content io.Reader
		status  int
		says    string
	}{
		{bytes.NewReader(whole[:len(whole)/2]), http.StatusBadRequest, "「正面.png」已损坏"},
		{strings.NewReader("<html>"), http.StatusBadRequest, "「正面.png」已损坏或不是图片"},
		{strings.NewReader(""), http.StatusBadRequest, "「正面.png」是空文件"},
	} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		file, _ := form.CreateFormFile("assets", "正面.png") // A buffer takes every write.
		_, _ = io.Copy(file, c.content)
		for name, values := range feedbackForm("耳朵太长") {
			_ = form.WriteField(name, values[0])
		}
		_ = form.Close()
		s.leavesNoTrace(c.says, func() {
			got := owner.Send(http.MethodPost, s.page, http.Header{"Content-Type": {form.FormDataContentType()}}, &body)
			expectPage(t, got, c.status, c.says, "耳朵太长</textarea>")
		})
	}
}

func TestARefusedFileIsNamedAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	tab := s.Tab(s.Owner, webtest.Phone)
	tab.Open(s.page)
	tab.Click("写意见")
	tab.Fill("哪里不对", "耳朵太长")
	tab.Click("部位、类别和照片")
	tab.Upload("另附照片", "坏的.png", []byte("not a picture"))
	tab.Sees("「坏的.png」已损坏")
	tab.Click("添加意见")
	tab.Sees("有文件没传上去")
	tab.Click("移除")
	tab.SetOffline(true) // The size is refused before any of it is sent.
	tab.Wait("a lower limit", `!!(document.body.dataset.maxFile = String(1 << 20))`)
	tab.Upload("另附照片", "太大.jpg", make([]byte, 1<<20+1))
	tab.Sees("「太大.jpg」超过 1 MB")
	tab.SetOffline(false)
	tab.Click("移除")
	tab.Upload("另附照片", "分层.jpg", []byte("8BPS\x00\x01"))
	tab.Sees("「分层.jpg」的编码或颜色模式不常见")
	tab.Click("添加意见")
	tab.Sees("耳朵太长", "待修改")
}
