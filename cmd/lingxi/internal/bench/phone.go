package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// A screen is a page of the demo's studio.
type screen struct {
	page    link.Page
	project string
}

var screens = []screen{
	{link.SampleFeedback, "P-2"}, {link.ModelBrief, "P-2"}, {link.ApprovalReview, "P-4"}, {link.ImageReview, "P-7"},
	{link.Quotes, "P-2"}, {link.SignOffs, "P-5"}, {link.ProgressBoard, "P-2"}, {link.ProgressBoard, ""},
	{link.InspirationReview, ""}, {link.InspirationCapture, ""}, {link.Factory, "P-2"},
}

// visit is what a browser says of loading a page.
type visit struct {
	PaintedMillis, Shift float64
	Bytes                int64
}

const observeVisit = `new Promise((resolve) => setTimeout(resolve, 500)).then(() => {
	const entries = (type) => {
		const observer = new PerformanceObserver(() => {});
		observer.observe({ type, buffered: true });
		return observer.takeRecords();
	};
	return {
		PaintedMillis: entries("largest-contentful-paint").at(-1).startTime,
		Shift: entries("layout-shift").reduce((sum, shift) => sum + shift.value, 0),
		Bytes: performance.getEntriesByType("navigation")[0].encodedBodySize,
	};
})`

func (b *bench) phone(ctx context.Context) (err error) {
	where := storage.Config{Dir: filepath.Join(b.scratch, "showcase")}
	if err := b.buildShowcase(ctx, where); err != nil {
		return err
	}
	s, err := b.serve(ctx, where, 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	awaitSnapshot(where.Dir)
	allocator, stop := chromedp.NewExecAllocator(ctx,
		append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	defer stop()
	tab, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	if err := b.becomePhone(tab, s); err != nil {
		return fmt.Errorf("these rows need Chromium: %w", err)
	}

	var shift float64
	for _, shown := range screens {
		var times []time.Duration
		for range 3 {
			v, err := s.open(tab, shown)
			if err != nil {
				return err
			}
			times = append(times, time.Duration(v.PaintedMillis*float64(time.Millisecond)))
			shift = max(shift, v.Shift)
		}
		b.table.add(fmt.Sprintf("Largest paint on a slow phone: `%s` %s", shown.page, shown.project), millis(percentile(times, 0.5)),
			"the limit", millis(1200*time.Millisecond), atMost(1))
	}
	b.table.add("The largest layout shift among them", score(shift), "what counts as good", score(0.1), atMost(0))
	for work, shown := range map[string]screen{"500 concepts": {link.ImageReview, "P-9"}, "300 revisions": {link.SampleFeedback, "P-10"}} {
		v, err := s.open(tab, shown)
		if err != nil {
			return err
		}
		b.table.add("The page of "+work+", compressed", kilobytes(v.Bytes), "the limit", kilobytes(60e3), atMost(1))
	}
	return nil
}

// becomePhone signs the reader in, and then slows the network.
func (b *bench) becomePhone(tab context.Context, s *site) error {
	s.env = append(s.env, "LINGXI_PUBLIC_URL="+s.nodes[0].url)
	address, err := b.output(tab, s, "signin", reader)
	if err != nil {
		return err
	}
	err = chromedp.Do(tab, chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(3), chromedp.EmulateMobile),
		chromedp.Navigate(address), chromedp.Click(chromedp.CSS("main button")), chromedp.WaitVisible(chromedp.CSS(".doors")))
	if err != nil {
		return err
	}
	const bytesPerSecond = 1.6e6 / 8
	_, err = chromedp.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}},
	})
	return err
}

// open loads a screen with an empty cache.
func (s *site) open(tab context.Context, shown screen) (visit, error) {
	name, input := link.Create.Name, fmt.Sprintf(`{"page": %q, "project": %q}`, shown.page, shown.project)
	if shown.page == link.Factory {
		name, input = "create_guest_link", fmt.Sprintf(`{"project": %q}`, shown.project)
	}
	var made link.Link
	if err := s.call(tab, name, input, resultInto(&made)); err != nil {
		return visit{}, err
	}
	if err := chromedp.Do(tab, chromedp.Navigate("about:blank")); err != nil {
		return visit{}, err
	}
	if _, err := chromedp.Call(tab, network.ClearBrowserCache, cdp.Empty{}); err != nil {
		return visit{}, err
	}
	if err := chromedp.Do(tab, chromedp.Navigate(made.URL)); err != nil {
		return visit{}, err
	}
	return chromedp.Run(tab, chromedp.Evaluate[visit](observeVisit, chromedp.EvalAwaitPromise))
}
