package factory_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestAMergeMovesEveryRecordAndKeepsBothNames(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.RecordQuote("东莞一厂", product.Prices{MouldFee: "9万"})
		b.RecordQuote("宏达", product.Prices{UnitPrice: "12"})
		for _, name := range []string{"东莞一厂", "宏达"} {
			backendtest.Do(b.Studio, b.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: name, Contact: name + "业务"}})
			backendtest.Do(b.Studio, b.Buyer, payment.Record, payment.RecordInput{Input: b.Project, Factory: name, Amount: "100"})
		}
		merge := factory.MergeInput{From: "东莞一厂", Into: "宏达"}
		rival := backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-02-01"})
		producttest.Refused(b, b.Buyer, factory.Merge, merge, action.CodeRefused, "先取消其中一个")
		backendtest.Do(b.Studio, b.Buyer, sample.CancelTask, sample.CancelTaskInput{TaskInput: product.TaskInput{Task: rival.ID}})

		if got := backendtest.Do(b.Studio, b.Buyer, factory.Merge, merge); got.Contact != "宏达业务 / 东莞一厂业务" {
			t.Errorf("the factory is %+v", got)
		}
		producttest.Refused(b, b.Buyer, factory.Merge, merge, action.CodeRefused, "已经是同一家")
		if got := backendtest.Do(b.Studio, b.Buyer, payment.GetSpending, payment.SpendingInput{Factory: "东莞一厂"}); got.Total != "200.00" {
			t.Errorf("under its old name it was paid %s", got.Total)
		}
		status := b.Shown()
		if status.Tasks[0].Factory.Name != "宏达" || status.Quotes[1].MouldFee != "" {
			t.Errorf("the task is at %s, and the second quote is %+v", status.Tasks[0].Factory.Name, status.Quotes[1])
		}
		if row := backendtest.Do(b.Studio, b.Buyer, board.List, board.ListInput{}).Items[0]; row.WaitingFor != "等 宏达 出样" {
			t.Errorf("the board says %s", row.WaitingFor)
		}
	})
}

func TestAMergeKnowsEveryTableThatNamesAFactory(t *testing.T) {
	files, _ := filepath.Glob("../../../storage/migrations/*.sql")
	references := 0
	for _, file := range files {
		schema, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		references += strings.Count(string(schema), "REFERENCES factories")
	}
	if references != len(db.FactoryTables()) {
		t.Errorf("%d columns refer to a factory, and a merge moves %q", references, db.FactoryTables())
	}
}

func TestAnArchivedFactoryIsPaidButTakesNoOrder(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(_ *testing.T, b producttest.Bench) {
		producttest.Refused(b, b.Buyer, factory.Archive, factory.Input{Factory: "东莞一厂"}, action.CodeRefused, "进行中")
		b.RecordQuote("旧厂", product.Prices{SampleFee: "500"})
		producttest.Refused(b, b.Buyer, factory.Rename, factory.RenameInput{Input: factory.Input{Factory: "旧厂"}, Name: "东莞一厂"},
			action.CodeConflict, "请合并")
		backendtest.Do(b.Studio, b.Buyer, factory.Archive, factory.Input{Factory: "旧厂"})
		backendtest.Do(b.Studio, b.Buyer, payment.Record, payment.RecordInput{Input: b.Project, Factory: "旧厂", Amount: "500"})
		order := sample.CreateTaskInput{Input: b.Project, Factory: "旧厂", Due: "2027-02-01"}
		producttest.Refused(b, b.Buyer, sample.CreateTask, order, action.CodeRefused, "已经归档")
	})
}
