package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// limitFiles makes the kernel refuse the server's writes beyond a size, as a disk does that has no more room.
func (p *process) limitFiles(size uint64) {
	p.t.Helper()
	var limit unix.Rlimit
	must(p.t, unix.Prlimit(p.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	must(p.t, unix.Prlimit(p.cmd.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDiskIsExplainedAndForgotten(t *testing.T) {
	t.Parallel()
	m, token := machineInUse(t, storage.Config{Dir: t.TempDir()})
	server := m.start("serve")
	upload := func() webtest.Response {
		header := http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"multipart/form-data; boundary=b"}}
		form := fmt.Sprintf("--b\r\nContent-Disposition: form-data; name=file; filename=a.stl\r\n\r\n%2000s\r\n--b--\r\n", "solid")
		return webtest.NewClient(t).Send(http.MethodPost, server.url+"/api/assets", header, strings.NewReader(form))
	}

	server.limitFiles(1000)
	expect(t, callAPI(t, server, token, "create_product_project", `{"title": "没存上"}`).Body, "存储空间满了", "再试一次")
	expect(t, upload().Body, "存储空间满了")
	expect(t, callAPI(t, server, token, "get_product_project_status", `{"project": "P-1"}`).Body, "醒狮")
	server.await(`(the disk is full)`)

	server.limitFiles(unix.RLIM_INFINITY)
	expect(t, callAPI(t, server, token, "create_product_project", `{"title": "年兽"}`).Body, `"id":"P-2"`)
	expect(t, upload().Body, "a.stl")
	expect(t, m.run("doctor", "--deep"), "ok    every row")
}
