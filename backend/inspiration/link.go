package inspiration

import (
	"context"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// LinkState says how far reading an inspiration's link has come. It is empty when there is no link.
type LinkState string

// The states of a link. An unreadable one gave neither a title nor a picture.
const (
	LinkReading    LinkState = "reading"
	LinkRead       LinkState = "read"
	LinkUnreadable LinkState = "unreadable"
)

const maxLinkTitle = 100

// NeedsScreenshot reports whether the link has been tried and the inspiration still has nothing to look at.
func (i Inspiration) NeedsScreenshot() bool {
	return i.LinkState != "" && i.LinkState != LinkReading && len(i.Pictures()) == 0
}

// A link in a share text ends at a space or at the first character that is not ASCII.
var linkPattern = regexp.MustCompile(`(?i:https?)://[!#-;=?-~]+`)

// linkIn returns the first link in a share text, or "".
func linkIn(note string) string {
	link := strings.TrimRight(linkPattern.FindString(note), ".,;:!?'")
	if !strings.Contains(link, "(") {
		link = strings.TrimRight(link, ")")
	}
	if asset.CheckLink("note", link) != nil {
		return ""
	}
	return link
}

// siteTitle stands in until the link's own title is known.
func siteTitle(link string) string {
	if u, err := url.Parse(link); err == nil && u.Host != "" {
		return "来自 " + u.Hostname() + " 的灵感"
	}
	return ""
}

func (e *entry) setURL(link string) {
	e.URL = link
	e.LinkState = ""
	e.LinkTitle = ""
	if link != "" {
		e.LinkState = string(LinkReading)
	}
}

func (e *entry) readLinkLater(c *action.Call) error {
	if e.URL == "" {
		return nil
	}
	return c.Enqueue(linkJob{Code: e.Code(), URL: e.URL}, time.Time{})
}

type linkJob struct {
	Code string `json:"code"`
	URL  string `json:"url"`
}

func (linkJob) Kind() string { return "read_inspiration_link" }

// Serve makes the queue read the links of new inspirations, and do the work on their pictures.
func Serve(queue *storage.Queue, runner *action.Runner, files *asset.Library) {
	files.Serve(queue)
	storage.Handle(queue, func(ctx context.Context, _ indexJob, _ storage.Attempt) error { return index(ctx, runner, indexBatch) })
	storage.Handle(queue, func(ctx context.Context, job linkJob, _ storage.Attempt) error {
		title, cover := preview(ctx, files, job.URL)
		if err := ctx.Err(); err != nil {
			return err // The server is stopping, which says nothing about the link.
		}
		return runner.Maintain(ctx, func(c *action.Call) error { return job.finish(c, title, cover) })
	})
	storage.OnCrashes(queue, func(ctx context.Context, job linkJob) error {
		return runner.Maintain(ctx, func(c *action.Call) error { return job.finish(c, "", asset.Asset{}) })
	})
}

var asHermes = action.Request{Actor: action.System(), Via: action.ViaJob}

// preview returns whatever can be had of a link. Many sites refuse a server, so failing is ordinary, and is not retried.
func preview(ctx context.Context, files *asset.Library, link string) (title string, cover asset.Asset) {
	content, err := files.Web.Get(ctx, link, asset.MaxPictureBytes)
	if err != nil {
		return "", cover
	}
	defer content.Close()
	var stored action.Reply[asset.Asset]
	if strings.HasPrefix(content.Type, "image/") {
		stored, _ = files.Upload(ctx, asHermes, path.Base(content.URL.Path), content)
	} else if content.IsPage() {
		page, _ := content.Page()
		title = page.Title
		if page.Picture != "" {
			stored, _ = files.Fetch(ctx, asHermes, page.Picture)
		}
	}
	return storable(title, maxLinkTitle), stored.Result
}

// finish fills in only what the person left open: their own title and pictures win.
func (job linkJob) finish(c *action.Call, title string, cover asset.Asset) error {
	e, err := find(c, Input{job.Code})
	if err != nil || e.URL != job.URL || LinkState(e.LinkState) != LinkReading {
		return err
	}
	e.LinkTitle = title
	e.LinkState = string(LinkRead)
	if title == "" && !cover.IsPicture() {
		e.LinkState = string(LinkUnreadable)
	}
	if title != "" && e.Title == siteTitle(e.URL) {
		e.Title = title
	}
	shown, err := e.save(c)
	if err != nil || !cover.IsPicture() || len(shown.Pictures()) > 0 {
		return err
	}
	covers := []asset.Asset{cover}
	if _, err := (asset.Place{Subject: e.Code(), Slot: asset.References}).Attach(c, covers); err != nil {
		return err
	}
	return e.Received(c, covers)
}
