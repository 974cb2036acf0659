package chain_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

// startAnvil runs a development node with a chain of its own on a free loopback port, and returns its URL.
func startAnvil(t *testing.T) string {
	program := os.Getenv("LINGXI_TEST_ANVIL")
	if program == "" {
		t.Skip("set LINGXI_TEST_ANVIL to the path of anvil, which `make test-tools` installs")
	}
	anvil := exec.CommandContext(t.Context(), program, "--host", "127.0.0.1", "--port", "0", "--accounts", "1")
	anvil.Env = []string{"HOME=" + t.TempDir(), "NO_COLOR=1"} // No setting of the user's can point it at a real chain.
	anvil.Dir, anvil.Stderr = t.TempDir(), t.Output()
	output, err := anvil.StdoutPipe()
	if err == nil {
		err = anvil.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = anvil.Wait() }) // The end of the test's context has killed it.
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "Listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return "http://" + address
		}
	}
	t.Fatal("anvil ended before it listened")
	return ""
}

func TestEveryMethodReadsARealNodeExactly(t *testing.T) {
	t.Parallel()
	url := startAnvil(t)
	prepare := func(method, params string, args ...any) {
		t.Helper()
		call := fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": %q, "params": [%s]}`, method, fmt.Sprintf(params, args...))
		response, err := http.Post(url, "application/json", strings.NewReader(call))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if reply, _ := io.ReadAll(response.Body); !strings.Contains(string(reply), `"result"`) {
			t.Fatalf("%s: %s", method, reply)
		}
	}
	address := func(last string) string { return "0x" + strings.Repeat("1", 39) + last }
	richest, dust, whole, empty := address("a"), address("b"), address("c"), address("d")
	prepare("anvil_setBalance", `%q, "0x%s"`, richest, strings.Repeat("f", 64))
	prepare("anvil_setBalance", `%q, "0x1"`, dust)
	prepare("anvil_setBalance", `%q, "0x56bc75e2d63100000"`, whole)
	prepare("anvil_setNonce", `%q, "0x2a"`, dust)
	prepare("anvil_setCode", `%q, "0x600160"`, whole)
	prepare("anvil_mine", `"0x11"`)

	s := backendtest.New(t, backend.Config{ChainRPCURL: url})
	s.RunJobs()
	for _, c := range []struct{ method, address, observed, reply string }{
		{
			"eth_getBalance", richest, "0x" + strings.Repeat("f", 64),
			"为 115792089237316195423570985008687907853269984665640564039457.584007913129639935 ETH",
		},
		{"eth_getBalance", dust, "0x1", "为 0.000000000000000001 ETH（1 wei）"},
		{"eth_getBalance", whole, "0x56bc75e2d63100000", "为 100 ETH"},
		{"eth_getBalance", empty, "0x0", "为 0 ETH（0 wei）"},
		{"eth_getTransactionCount", dust, "0x2a", "已发出 42 笔交易"},
		{"eth_getCode", whole, "0x600160", "有 3 字节的合约代码"},
		{"eth_getCode", empty, "0x", "没有合约代码"},
		{"eth_blockNumber", "", "0x11", "高度为 17。数据来自链 31337 的区块 17。"},
		{"eth_chainId", "", "0x7a69", "ID 为 31337"},
		{"eth_gasPrice", "", "", " gwei（"},
	} {
		task := ask(t, s, action.ViaAPI, chain.CreateInput{Goal: "查一下", ChainAction: c.method, Address: c.address})
		got := task.Result
		if got == nil || got.ChainID != "0x7a69" || got.BlockNumber != "0x11" || !strings.Contains(got.Reply, c.reply) ||
			c.observed != "" && got.Observations != c.method+" 返回: "+c.observed {
			t.Errorf("%s of %s gave %+v %s", c.method, c.address, got, task.LastError)
		}
	}
}
