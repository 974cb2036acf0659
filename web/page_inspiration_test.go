package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// pasteAndDrop hands the page two new pictures, as the clipboard and a drag would.
const pasteAndDrop = `Promise.all(["paste", "drop"].map(async (type, i) => {
	const canvas = new OffscreenCanvas(20 + i, 20);
	canvas.getContext("2d").fillRect(0, 0, 9, 9);
	const files = new DataTransfer();
	files.items.add(new File([await canvas.convertToBlob()], type + ".png"));
	const init = {bubbles: true, clipboardData: files, dataTransfer: files};
	document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
})).then(() => true)`

func storedInspiration(s *webtest.Site, code string) inspiration.Inspiration {
	return backendtest.Do(s.Studio, s.Member, inspiration.Get, inspiration.Input{Inspiration: code})
}

func TestCapturingPicturesAndLinks(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		s := webtest.NewSite(t, backend.Config{})
		s.RunJobs()
		picture := s.PNG()
		site := backendtest.Website(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/post":
				_, _ = io.WriteString(w, `<html><title>灯笼开箱</title><meta property="og:image" content="/cover.png">`)
			case "/cover.png":
				_, _ = w.Write(picture)
			default:
				http.Error(w, "请登录", http.StatusForbidden)
			}
		}))
		tab := s.Tab(s.Member, screen)
		tab.Open(s.Link(link.InspirationCapture, ""))
		tab.Check("capture-empty")
		tab.Click("放进灵感库")
		tab.Sees("灵感还是空的")

		tab.SetOffline(true)
		tab.Upload("从相册", "醒狮.png", picture)
		tab.Sees("没有传完")
		tab.SetOffline(false)
		tab.Click("重试")
		webtest.Eval[bool](tab, pasteAndDrop)
		tab.Sees("paste.png", "drop.png")
		tab.Fill("链接或一句话", "醒狮配色")
		tab.Fill("新标签", "#国潮，盲盒")
		tab.Click("放进灵感库")
		tab.Sees("3 张")
		if got := storedInspiration(s, "I-1"); got.Title != "醒狮配色" || !slices.Equal(got.Tags, []string{"国潮", "盲盒"}) {
			t.Errorf("captured as %+v", got)
		}

		tab.Fill("链接或一句话", site+"/post")
		tab.Click("放进灵感库")
		tab.Sees("灯笼开箱")
		tab.Fill("链接或一句话", "锦鲤太好看了 "+site+"/login 复制后打开")
		tab.Click("国潮")
		tab.Click("放进灵感库")
		tab.Click("请补截图")
		tab.Sees("复制后打开", "请补一张截图", "国潮")
		tab.Upload("拍照", "截图.png", picture)
		tab.Sees("这张图在「I-1 醒狮配色」「I-2 灯笼开箱」里已经有了")
		tab.Check("inspiration")
		tab.Click("添加")
		tab.Sees("添加了 1 份参考资料")
		tab.Click("返回")
		tab.Sees("我最近采集的")
		tab.Check("capture")
		if strings.Contains(tab.Text(), "请补截图") {
			t.Error("it still asks for a screenshot")
		}
	})
}

func TestReviewingTheLibraryAndStartingAProject(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		s := webtest.NewSite(t, backend.Config{})
		tab, library := s.Tab(s.Designer, screen), s.Link(link.InspirationReview, "")
		tab.Open(library)
		tab.Sees("灵感库还是空的")
		tab.Check("library-empty")
		for _, title := range []string{"醒狮", "石狮", "<i>锦鲤</i>"} {
			in := inspiration.CreateInput{Title: title, Tags: []string{"瑞兽"}, Assets: []string{s.Picture(s.Member).ID}}
			backendtest.Do(s.Studio, s.Member, inspiration.Create, in)
		}
		for i := range 30 {
			backendtest.Do(s.Studio, s.Member, inspiration.Create, inspiration.CreateInput{Note: fmt.Sprint("灯笼 ", i)})
		}

		tab.Open(library + "?verdict=undecided")
		tab.Click("下一页")
		tab.Sees("第 2 / 2 页", "<i>锦鲤</i>")
		tab.Click("选择 石狮")
		tab.Click("全选本页")
		tab.Sees("已选 3 条")
		tab.Check("library")
		tab.Click("淘汰", ".dock")
		tab.Sees("已把 3 条灵感标为淘汰", "待定 30", "灯笼 29")

		tab.Click("全部")
		tab.Click("筛选")
		tab.Fill("标签", "瑞兽")
		tab.Click("按这些条件看")
		tab.Sees("共 3 条")
		tab.Fill("搜索", "狮")
		tab.Click("搜索")
		tab.Sees("共 2 条")
		tab.Click("选择 醒狮")
		tab.Click("保留", ".dock")
		tab.Sees("保留 1", "淘汰 1")
		tab.Click("选择 醒狮")
		tab.Fill("搜索", "石狮")
		tab.Click("搜索")
		tab.Sees("共 1 条")
		tab.Click("选择 石狮")
		tab.Sees("已选 2 条，1 条不在本页")
		tab.Click("立项")
		tab.Fill("项目名", "双狮")
		tab.Click("确定立项")
		tab.Click("打开项目")
		tab.Sees("双狮 P-1", "参考资料 2")
		tab.Click("灵感 2")
		tab.Sees("项目的灵感 P-1", "共 2 条")

		tab.Open(library + "?item=I-3")
		tab.Click("修改内容")
		tab.Click("瑞兽")
		tab.Click("保存")
		tab.Click("删除这条灵感")
		tab.Click("确认")
		tab.Click("返回")
		tab.Click("回收站")
		tab.Click("恢复")
		tab.Sees("回收站是空的")
		if got := storedInspiration(s, "I-3"); got.Deleted || len(got.Tags) > 0 || got.Verdict != inspiration.Dropped {
			t.Errorf("restored as %+v", got)
		}
	})
}

func TestReferencesWorkWithoutScriptAndWarnOfNoPrivateProject(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	secret := backendtest.Do(s.Studio, s.Owner, project.Create, project.CreateInput{Title: "机密标记", Private: true}).ID
	source := backendtest.Do(s.Studio, s.Owner, inspiration.Create, inspiration.CreateInput{Assets: []string{s.Picture(s.Owner).ID}})
	backendtest.Do(s.Studio, s.Owner, project.Create, project.CreateInput{Title: "机密标记", Private: true, Inspirations: []string{source.ID}})
	owner, member, references := s.Client(s.Owner), s.Client(s.Member), s.Link(link.InspirationCapture, secret)

	attach := url.Values{
		"_do": {asset.AttachReferences.Name}, "to": {secret}, "assets": {source.Assets[0].ID}, "links": {"https://a.example/"},
	}
	expectPage(t, owner.Submit(references, attach), http.StatusOK, "已有的参考资料 2")
	library := s.Link(link.InspirationReview, "")
	for _, address := range []string{references, library + "?check=" + source.Assets[0].ID, library + "?item=" + source.ID} {
		if strings.Contains(member.Open(address).Body, "机密标记") || !strings.Contains(owner.Open(address).Body, "机密标记") {
			t.Errorf("%s must name the private project to its owner alone", address)
		}
	}
}
