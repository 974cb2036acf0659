package main

import (
	"encoding/json"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen/imagegentest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestAServerKilledWhileDrawingGetsThePicturesOnceAndPaysOnce(t *testing.T) {
	t.Parallel()
	service := imagegentest.Start(t, "dashscope")
	m := newMachine(t, "LINGXI_IMAGE_PROVIDER=dashscope", "LINGXI_IMAGE_URL="+service.Config.URL, "LINGXI_IMAGE_KEY="+service.Config.Key,
		"LINGXI_RATE_LIMIT=0")
	m.run("user", "add", "管理员", "--role", "admin")
	token, server := m.run("token", "create", "管理员"), m.start("serve")
	service.Hold()
	callAPI(t, server, token, "create_product_project", `{"title": "醒狮"}`)
	expect(t, callAPI(t, server, token, "create_ai_generation_task", `{"project": "P-1", "prompt": "醒狮", "count": 1}`).Body, "G-1")
	storagetest.Await(t, "the provider is polled", func() bool { return service.Polls() > 0 })
	must(t, server.cmd.Process.Kill())
	_ = server.cmd.Wait()

	service.Release()
	server = m.start("serve")
	var list action.Reply[product.ConceptList]
	storagetest.Await(t, "the task is done", func() bool {
		must(t, json.Unmarshal([]byte(callAPI(t, server, token, "list_ai_generation_results", `{"project": "P-1"}`).Body), &list))
		return !list.Result.Generations[0].Status.UnderWay()
	})
	if got := list.Result; len(got.Items) != 1 || !got.Items[0].AIMade || service.Requests() != 1 || got.Budget.Daily-got.Budget.Left != 1 {
		t.Errorf("after %d requests: %+v, with the budget at %+v", service.Requests(), got, got.Budget)
	}
}
