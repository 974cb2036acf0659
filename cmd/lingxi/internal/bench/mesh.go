package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
)

const sculptHeight, sculptTriangles = 85.25, 2_000_000

// sculpt has the server read a large model twice: alone, for its processor time, and then while people chat.
func (b *bench) sculpt(ctx context.Context, s *site) error {
	time.Sleep(settling)
	before, err := s.nodes[0].processorTime()
	if err != nil {
		return err
	}
	model, err := s.uploadSculpt(ctx, 0)
	if err != nil {
		return err
	}
	after, err := s.nodes[0].processorTime()
	if err != nil {
		return err
	}
	download, err := s.weigh(ctx, "/static/any/three.js", model.Path(asset.Light), model.Path(asset.Preview))
	if err != nil {
		return err
	}
	var times []time.Duration
	again := func(ctx context.Context, n int) error {
		_, err := s.uploadSculpt(ctx, n+1)
		return err
	}
	err = during(ctx, 1, again, func(ctx context.Context) (err error) {
		times, err = b.replyTimes(ctx, s)
		return err
	})
	if err != nil {
		return err
	}
	peak, err := s.nodes[0].memory("VmHWM")
	if err != nil {
		return err
	}
	const work = "An STL of 2 million triangles, from upload to viewable: "
	b.table.add(work+"processor time", millis(after-before), "the limit", millis(15*time.Second), atMost(1))
	b.table.add(work+"peak memory, with chat", megabytes(peak), "the limit", megabytes(500e6), atMost(1))
	b.table.add("A reply meanwhile, p99", millis(percentile(times, 0.99)), "Feishu's deadline", millis(feishuDeadline), atMost(0.05))
	b.table.add("What a phone downloads to view it", kilobytes(download), "the limit", kilobytes(1500e3), atMost(1))
	b.table.add("The error in its height", millimetres(math.Abs(model.Mesh.Height()-sculptHeight)), "the limit", millimetres(0.01), atMost(1))
	return nil
}

// uploadSculpt sends a model that the server has not seen, and waits until it can be viewed.
func (s *site) uploadSculpt(ctx context.Context, n int) (model asset.Asset, err error) {
	content := io.MultiReader(bytes.NewReader([]byte{byte(n)}), bytes.NewReader(sculpt()[1:])) // The header is free text.
	for model, err = s.upload(ctx, "sculpt.stl", content); err == nil && model.Reading; {
		time.Sleep(200 * time.Millisecond)
		err = s.call(ctx, asset.Get.Name, fmt.Sprintf(`{"asset": %q}`, model.ID), resultInto(&model))
	}
	if err == nil && !model.IsModel() {
		err = fmt.Errorf("the sculpt was not read: %+v", model)
	}
	return model, err
}

var sculpt = sync.OnceValue(func() []byte { return meshtest.Toy(sculptHeight, sculptTriangles) })

// weigh adds up files as they cross the network.
func (s *site) weigh(ctx context.Context, paths ...string) (total int64, err error) {
	header := http.Header{"Authorization": {"Bearer " + s.token}, "Accept-Encoding": {"gzip"}}
	for i := 0; i < len(paths) && err == nil; i++ {
		err = send(ctx, http.MethodGet, s.nodes[0].url+paths[i], header, nil, func(body []byte) error {
			total += int64(len(body))
			return nil
		})
	}
	return total, err
}
