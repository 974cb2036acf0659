package chain_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/model"
)

const (
	account = "0x00000000000000000000000000000000000000aB"
	nodeKey = "s3cr3t-key"
	// reading is the stand-in's balance, which has more digits than a float64.
	reading = "地址 " + account + " 的余额为 123456789.000000000000000001 ETH（123456789000000000000000001 wei）。数据来自链 1 的区块 16。"
)

var balance = chain.CreateInput{Goal: "查询账户余额", ChainAction: "eth_getBalance", Address: account}

// standIn returns the keyed URL of a node. Its nth eth_getBalance is left to fault, if that reports having answered.
func standIn(t *testing.T, fault func(n int64, w http.ResponseWriter, r *http.Request) bool) string {
	var asked atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			Method string
			Params []string
		}
		if err := json.NewDecoder(r.Body).Decode(&call); err != nil || call.Params == nil {
			t.Errorf("the node got %+v, %v", call, err)
		}
		result := map[string]string{"eth_chainId": "0x1", "eth_blockNumber": "0x10"}[call.Method]
		if call.Method == "eth_getBalance" {
			if fmt.Sprint(call.Params) != "["+account+" 0x10]" {
				t.Errorf("the balance was asked for %v", call.Params)
			}
			if fault != nil && fault(asked.Add(1), w, r) {
				return
			}
			result = "0x661efdf12d1653cf340001"
		}
		_, _ = fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": 1, "result": %q}`, result)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/v3/" + nodeKey
}

// modelAnswering returns a model whose reply to the user's message is say's. An empty one is a refused key.
func modelAnswering(t *testing.T, say func(material string) string) *model.Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) != 2 {
			t.Errorf("the model got %+v, %v", request, err)
			return
		}
		content := say(request.Messages[1].Content)
		if content == "" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		message := map[string]string{"role": "assistant", "content": content}
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": message, "finish_reason": "stop"}}})
	}))
	t.Cleanup(server.Close)
	client, err := model.New(model.Config{URL: server.URL, Name: "stand-in"})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func finished(t *testing.T, s *backendtest.Studio, id string) (task chain.Task) {
	t.Helper()
	s.Await("the task has ended", func() bool {
		task = backendtest.Do(s, s.Admin, chain.Get, chain.Input{ID: id})
		return task.Status == chain.Succeeded || task.Status == chain.Failed
	})
	return task
}

// ask creates a task as the member, and waits for its end.
func ask(t *testing.T, s *backendtest.Studio, via action.Channel, in chain.CreateInput) chain.Task {
	t.Helper()
	reply, err := chain.Create.Run(t.Context(), s.Runner, action.Request{Actor: s.Member, Via: via, Key: rand.Text()}, in)
	if err != nil {
		t.Fatal(err)
	}
	return finished(t, s, reply.Result.ID)
}
