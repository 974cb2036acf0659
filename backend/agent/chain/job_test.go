package chain_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestABusyNodeIsAskedAgainAndOnlyChatHearsTheResult(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := backendtest.Open(t, where, backend.Config{ChainRPCURL: standIn(t, func(n int64, w http.ResponseWriter, _ *http.Request) bool {
			if n == 1 {
				w.WriteHeader(http.StatusTooManyRequests)
			}
			return n == 1
		})})
		s.RunJobs()
		task := ask(t, s, action.ViaChat, balance)
		want := &chain.Result{
			Thought: "当前目标: 查询账户余额", Reply: reading,
			ChainID: "0x1", BlockNumber: "0x10", Observations: "eth_getBalance 返回: 0x661efdf12d1653cf340001",
		}
		if diff := cmp.Diff(want, task.Result); diff != "" || task.Attempts != 2 || task.LastError != "" || task.ErrorCode != "" {
			t.Errorf("got %+v\n%s", task, diff)
		}
		ask(t, s, action.ViaAPI, balance)
		told := backendtest.Do(s, s.Admin, notice.List, notice.ListInput{}).Items
		if len(told) != 1 || told[0].Kind != notice.ChainResult || told[0].Recipient != s.Member.Name ||
			!strings.HasSuffix(told[0].Text, reading) {
			t.Errorf("the notices are %+v", told)
		}
	})
}

// It is not parallel, because it takes over the default log.
func TestANodeThatKeepsFailingEndsTheTaskAndItsKeyGoesNowhere(t *testing.T) {
	var log bytes.Buffer
	usual := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(usual) })

	s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, func(n int64, w http.ResponseWriter, r *http.Request) bool {
		if n == 1 {
			panic(http.ErrAbortHandler) // The client's error for a dropped connection quotes the URL.
		}
		_, _ = fmt.Fprintf(w, `{"error": {"code": -32005, "message": "%s is over its quota"}}`, r.URL)
		return true
	})})
	s.RunJobs()
	task := ask(t, s, action.ViaChat, balance)
	if task.Status != chain.Failed || task.Attempts != 3 || task.ErrorCode != chain.NodeFailed || !strings.Contains(task.LastError, "-32005") {
		t.Errorf("got %+v", task)
	}
	if told := backendtest.Do(s, s.Admin, notice.List, notice.ListInput{}).Items; len(told) != 1 || !strings.Contains(told[0].Text, "-32005") {
		t.Errorf("the notices are %+v", told)
	}
	if strings.Count(log.String(), "address="+account) != 3 {
		t.Errorf("the log lacks the context of an attempt:\n%s", &log)
	}
	if traces := fmt.Sprint(log.String(), s.Contents()); strings.Contains(traces, nodeKey) {
		t.Errorf("the key is in %s", traces)
	}
}

func TestWhatCannotSucceedFailsAtOnceAndSaysWhy(t *testing.T) {
	t.Parallel()
	s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, func(n int64, w http.ResponseWriter, r *http.Request) bool {
		switch n {
		case 1:
			w.WriteHeader(http.StatusUnauthorized)
		case 2:
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		default:
			_, _ = io.WriteString(w, `{"error": {"code": -32601}}`)
		}
		return true
	})})
	s.RunJobs()
	for _, cause := range []string{"密钥（HTTP 401）", "HTTP 307", "不支持这个方法"} {
		if task := ask(t, s, action.ViaAPI, balance); task.Attempts != 1 || !strings.Contains(task.LastError, cause) || task.Result != nil {
			t.Errorf("want %s, got %+v", cause, task)
		}
	}
	task := ask(t, s, action.ViaAPI, chain.CreateInput{Goal: "现在适合发行数字藏品吗"})
	if task.Attempts != 1 || task.ErrorCode != chain.NoModel || !strings.Contains(task.LastError, "LINGXI_MODEL_URL") {
		t.Errorf("a goal with no model gave %+v", task)
	}
}

func TestAnAnswerThatIsNoNumberIsNeverReadAsZero(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]string{"empty": `"0x"`, "null": `null`, "float": `1.5e18`, "words": `"0xlater"`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, func(n int64, w http.ResponseWriter, _ *http.Request) bool {
				if n == 1 {
					_, _ = fmt.Fprintf(w, `{"result": %s}`, answer)
				}
				return n == 1
			})})
			s.RunJobs()
			if task := ask(t, s, action.ViaAPI, balance); task.Attempts != 2 || task.Result == nil || task.Result.Reply != reading {
				t.Errorf("got %+v", task)
			}
		})
	}
}

func TestAnInterruptedTaskGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	waiting := make(chan struct{})
	s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, func(n int64, _ http.ResponseWriter, r *http.Request) bool {
		if n == 1 {
			close(waiting)
			<-r.Context().Done()
		}
		return n == 1
	})})
	queue := s.Store.NewQueue(slog.New(slog.DiscardHandler))
	s.Serve(queue, nil)
	if err := queue.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	id := backendtest.Do(s, s.Member, chain.Create, balance).ID
	<-waiting
	if stats := backendtest.Do(s, s.Member, chain.GetStats, chain.Filter{}); stats.Running != 1 {
		t.Errorf("while the node is being asked, the counts are %+v", stats)
	}
	now, cancel := context.WithCancel(t.Context())
	cancel()
	if err := queue.Stop(now); err != nil {
		t.Fatal(err)
	}
	s.RunJobs()
	if task := finished(t, s, id); task.Status != chain.Succeeded || task.Attempts != 2 {
		t.Errorf("got %+v", task)
	}
}

func TestATaskWhoseLastAttemptWasInterruptedFails(t *testing.T) {
	t.Parallel()
	s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, nil)})
	id := backendtest.Do(s, s.Member, chain.Create, balance).ID
	err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
		_, err := tx.ExecContext(t.Context(), "UPDATE chain_tasks SET status = 'running', attempts = 3")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	s.RunJobs()
	if task := finished(t, s, id); task.ErrorCode != chain.Interrupted || task.Attempts != 3 {
		t.Errorf("got %+v", task)
	}
}

func TestAModelAddsToTheReadingButNeverChangesAFigure(t *testing.T) {
	t.Parallel()
	var says atomic.Value
	s := backendtest.New(t, backend.Config{ChainRPCURL: standIn(t, nil), Model: modelAnswering(t, func(material string) string {
		if strings.Contains(material, "内部单号") || strings.Contains(material, account) != strings.Contains(material, reading) {
			t.Errorf("the model was given %s", material)
		}
		return says.Load().(string)
	})})
	s.RunJobs()
	in := balance
	in.Goal = "够付 2 ETH 吗"
	if err := in.Metadata.UnmarshalJSON([]byte(`{"内部单号": 7}`)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ says, reply, thought string }{
		{`{"thought": "比较余额", "reply": "够付 2 ETH。"}`, reading + "\n够付 2 ETH。", "比较余额"},
		{`{"thought": "比较余额", "reply": "有 123456789 ETH。"}`, reading, "对不上的数字"},
		{`好的`, reading, "不合要求"},
		{``, reading, "LINGXI_MODEL_KEY"},
	} {
		says.Store(c.says)
		if got := ask(t, s, action.ViaAPI, in).Result; got == nil || got.Reply != c.reply || !strings.Contains(got.Thought, c.thought) {
			t.Errorf("when the model says %s, the result is %+v", c.says, got)
		}
	}

	goal := chain.CreateInput{Goal: "gas 是什么"}
	if task := ask(t, s, action.ViaAPI, goal); task.ErrorCode != chain.ModelFailed || task.Attempts != 1 {
		t.Errorf("a refused key gave %+v", task)
	}
	says.Store(`{"thought": "常识", "reply": "交易的\u0000手续费。"}`)
	if diff := cmp.Diff(&chain.Result{Thought: "常识", Reply: "交易的手续费。"}, ask(t, s, action.ViaAPI, goal).Result); diff != "" {
		t.Error(diff)
	}
}
