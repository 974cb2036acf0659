package pages

import (
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// longList is what long-picture.js draws. It leaves the studio, so it is made only of what a factory sees.
type longList struct {
	Title     string      `json:"title"`
	Subtitle  string      `json:"subtitle"`
	Watermark string      `json:"watermark"`
	Groups    []longGroup `json:"groups"`
}

// longGroup is some photos and the items about them. The items' pins are on the first.
type longGroup struct {
	Photos []string   `json:"photos"`
	Items  []longItem `json:"items"`
}

type longItem struct {
	Number   int          `json:"number"`
	Blocking bool         `json:"blocking"`
	Heading  string       `json:"heading"`
	Lines    []string     `json:"lines"`
	Pin      *product.Pin `json:"pin,omitempty"`
}

// newLongList lists the revisions that have been sent and are not settled, each under its photo.
func newLongList(ctx context.Context, title, factory string, round product.Round, revisions []product.Revision) longList {
	list := longList{Title: title + " 修改意见", Watermark: "仅供 " + factory + " 打样使用"}
	count := 0
	for _, r := range revisions {
		if !r.SentAt.IsZero() && !r.Status.Settled() {
			list.add(longPhotos(ctx, r.Photos, r.Pin), newLongItem(r, round.Number))
			count++
		}
	}
	list.Subtitle = fmt.Sprintf("%s · 第 %d 轮%s · 共 %d 条", factory, round.Number, round.Type, count)
	if round.Due != "" && round.Status == product.Making {
		list.Subtitle += " · 交期 " + Date(ctx, round.Due)
	}
	list.Subtitle += madeAt(ctx)
	return list
}

func newRemarkList(ctx context.Context, title string, delivery product.ModelNote, remarks []product.ModelNote) longList {
	open := Filter(remarks, func(remark product.ModelNote) bool { return remark.Open })
	list := longList{
		Title: title + " 修改意见", Watermark: "仅供 " + delivery.Author + " 修改使用",
		Subtitle: fmt.Sprintf("%s · 共 %d 条", DeliveryLabel(delivery), len(open)) + madeAt(ctx),
	}
	for _, remark := range open {
		item := longItem{Number: remark.Number, Blocking: true, Heading: JoinWithDots("要改", remark.Figure), Lines: []string{remark.Text}}
		item.Pin = remark.Pin
		list.add(longPhotos(ctx, remark.Files, remark.Pin), item)
	}
	return list
}

func madeAt(ctx context.Context) string {
	return "\n生成于 " + FrameOf(ctx).Now.Format("2006年1月2日 15:04")
}

// add puts items on the same first photo together. Those with none come first, where they follow no other's photo.
func (l *longList) add(photos []string, item longItem) {
	first := func(paths []string) []string { return paths[:min(len(paths), 1)] }
	i := slices.IndexFunc(l.Groups, func(g longGroup) bool { return slices.Equal(first(g.Photos), first(photos)) })
	if i < 0 {
		i = len(l.Groups)
		if len(photos) == 0 {
			i = 0
		}
		l.Groups = slices.Insert(l.Groups, i, longGroup{Photos: []string{}})
	}
	group := &l.Groups[i]
	group.Items = append(group.Items, item)
	for _, photo := range photos {
		if !slices.Contains(group.Photos, photo) {
			group.Photos = append(group.Photos, photo)
		}
	}
}

func longPhotos(ctx context.Context, files []asset.Asset, pin *product.Pin) []string {
	var paths []string
	for _, file := range slices.Concat(PinnedFirst(files, pin)) {
		if file.IsPicture() {
			paths = append(paths, FilePath(ctx, file, asset.Preview))
		}
	}
	return paths
}

func newLongItem(r product.Revision, round int) longItem {
	heading := []string{SeverityOf(r), r.Figure, r.Part, r.Kind}
	if r.JudgedRound > r.Round {
		heading = append(heading, fmt.Sprintf("第 %d 轮仍未改", r.JudgedRound))
	} else if r.Round < round {
		heading = append(heading, fmt.Sprintf("第 %d 轮提出", r.Round))
	}
	item := longItem{Number: r.Number, Blocking: r.Blocking, Heading: JoinWithDots(heading...), Lines: []string{r.Text}, Pin: r.Pin}
	if r.Wanted != "" {
		item.Lines = append(item.Lines, "希望改成："+r.Wanted)
	}
	if r.Reason != "" {
		item.Lines = append(item.Lines, "还没改好："+r.Reason)
	}
	return item
}
