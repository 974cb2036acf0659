package web_test

import (
	"archive/zip"
	"html"
	"mime"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func exportedRows(t *testing.T, file webtest.Response) [][]string {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(file.Body))
	if err != nil {
		t.Fatalf("status %d: %v", file.Status, err)
	}
	rows, err := book.GetRows("项目进度")
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestExportsFollowThePageAndTheReadersRights(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	lion := s.ProjectAt("醒狮", flow.Concept)
	secret := backendtest.Do(s.Studio, s.Owner, project.Create, project.CreateInput{Title: "貔貅", Private: true}).ID
	board, member, owner := s.Link(link.ProgressBoard, ""), s.Client(s.Member), s.Client(s.Owner)
	download := func(client *webtest.Client, page string) webtest.Response {
		address := regexp.MustCompile(`href="([^"]+)" download>`).FindStringSubmatch(client.Open(page).Body)
		if address == nil {
			t.Fatalf("%s offers no export", page)
		}
		return client.Open(s.URL + html.UnescapeString(address[1]))
	}

	all, seen := exportedRows(t, download(owner, board)), exportedRows(t, download(member, board))
	matching := exportedRows(t, download(owner, board+"?q=貔貅"))
	if len(all) != 3 || len(seen) != 2 || seen[1][0] != lion || len(matching) != 2 || matching[1][0] != secret {
		t.Errorf("the owner gets %q, a member %q, and a search %q", all, seen, matching)
	}
	for _, page := range []string{board + "?project=" + lion, s.Link(link.ProgressBoard, lion)} {
		file := download(member, page)
		_, disposition, _ := mime.ParseMediaType(file.Header.Get("Content-Disposition"))
		archive, err := zip.NewReader(strings.NewReader(file.Body), int64(len(file.Body)))
		if err != nil || len(archive.File) != 4 || disposition["filename"] != "P-1 醒狮.zip" {
			t.Errorf("the export is %v: %v", file.Header, err)
		}
	}
	expectPage(t, member.Open(board+"/export?project="+secret), 404)
	expectPage(t, member.Open(s.Link(link.ImageReview, lion)+"/export"), 404)
	expectPage(t, s.Client(action.Actor{}).Open(board+"/export"), 401)
	s.Skip(8 * 24 * time.Hour)
	expectPage(t, s.Client(s.Member).Open(board+"/export"), 410)
}
