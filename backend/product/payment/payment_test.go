package payment_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
)

const maker = "东莞一厂"

func pay(b producttest.Bench, amount money.Yuan, purpose string) product.Payment {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Buyer, payment.Record,
		payment.RecordInput{Input: b.Project, Factory: maker, Amount: amount, Purpose: purpose})
}

func spending(b producttest.Bench, in payment.SpendingInput) product.Spending {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Approver, payment.GetSpending, in)
}

func TestPaymentsAddUpByMonthProjectAndFactory(t *testing.T) {
	producttest.Each(t, flow.Approved, func(t *testing.T, b producttest.Bench) {
		other := product.Input{Project: b.ProjectAt("月兔", flow.Collecting)}
		for _, in := range []payment.RecordInput{
			{Input: b.Project, Factory: maker, Amount: "1.2万", Date: "2026-12-01"},
			{Input: b.Project, Factory: "宏达玩具", Amount: "0.1", Date: "2026/12/31"},
			{Input: other, Factory: "宏达玩具", Amount: "2毛"},
		} {
			backendtest.Do(b.Studio, b.Buyer, payment.Record, in)
		}
		for in, want := range map[payment.SpendingInput]money.Yuan{
			{}: "12000.30", {Project: "月兔"}: "0.20", {Factory: "宏达"}: "0.30", {Project: "醒狮", Factory: "宏达"}: "0.10",
			{Since: "2026-12-01", Until: "2026-12-31"}: "12000.10", {Since: "2026-12-02"}: "0.30", {Until: "2026-11-30"}: "0.00",
			{Paging: product.Paging{Limit: 1}}: "12000.30",
		} {
			if got := spending(b, in).Total; got != want {
				t.Errorf("%+v: got %s, want %s", in, got, want)
			}
		}
		const want = "&{12000.30 [{2026-12 12000.10} {2027-01 0.20}] [{P-1 醒狮 12000.10} {P-2 月兔 0.20}] [{东莞一厂 12000.00} {宏达玩具 0.30}]}"
		if got := fmt.Sprint(backendtest.Do(b.Studio, b.Buyer, board.GetStatistics, struct{}{}).Spending); got != want {
			t.Errorf("the statistics hold %s", got)
		}
		if got := backendtest.Do(b.Studio, b.Owner, board.List, board.ListInput{Stage: flow.Approved}).Items; len(got) != 1 {
			t.Errorf("the board lists as approved %+v", got)
		}
	})
}

func TestBadInputIsRefusedAndLeavesNothing(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		for words, in := range map[string]payment.RecordInput{
			"大于 0": {Amount: "0"}, "有效的金额": {Amount: "-5"}, "两位小数": {Amount: "0.385"}, "缺少金额": {},
			"还没有到": {Amount: "5", Date: "2030-01-01"}, "有效的日期": {Amount: "5", Date: "2026-02-30"},
		} {
			in.Input = b.Project
			in.Factory = maker
			producttest.Refused(b, b.Buyer, payment.Record, in, action.CodeInvalid, words)
		}
		backwards := payment.SpendingInput{Since: "2027-01-02", Until: "2027-01-01"}
		producttest.Refused(b, b.Buyer, payment.GetSpending, backwards, action.CodeInvalid, "对调")
		producttest.Refused(b, b.Buyer, payment.GetSpending, payment.SpendingInput{Factory: maker}, action.CodeNotFound, "工厂")
		if got := spending(b, payment.SpendingInput{}); got.Total != "0.00" || got.Owed != "0.00" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAVoidedPaymentStaysOnRecordAndCountsNoMore(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		first := pay(b, "800", "打样费")
		twin := payment.RecordInput{Input: b.Project, Factory: maker, Amount: "八百"}
		again, err := payment.Record.Run(t.Context(), b.Runner, action.Request{Actor: b.Buyer}, twin)
		if err != nil || !strings.Contains(again.Summary, first.ID+" 是同一天") {
			t.Fatalf("the twin got %q, %v", again.Summary, err)
		}
		in := payment.VoidInput{Payment: again.Result.ID, Reason: "记重了"}
		backendtest.Do(b.Studio, b.Manager, payment.Void, in)
		producttest.Refused(b, b.Buyer, payment.Void, in, action.CodeRefused, "已经被")
		producttest.Refused(b, b.Buyer, payment.Void, payment.VoidInput{Payment: "M-99"}, action.CodeNotFound, "M-99")
		if kept := b.Shown().Payments[1]; kept.Amount != "800.00" || kept.VoidedBy != b.Manager.Name || kept.VoidReason != "记重了" {
			t.Errorf("the record is %+v", kept)
		}
		if got := spending(b, payment.SpendingInput{}); got.Total != "800.00" || len(got.Payments) != 1 || got.Accounts[0].Paid != "800.00" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestWhatIsOwedFollowsOrdersSignOffsAndPayments(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		owes := func(after string, want money.Yuan) {
			t.Helper()
			if got := spending(b, payment.SpendingInput{}); got.Owed != want {
				t.Errorf("after %s: %s is owed, want %s: %+v", after, got.Owed, want, got.Accounts)
			}
		}
		b.WriteBrief(product.BriefSpec{Quantity: "3000 件"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		b.RecordQuote("只报了价的厂", product.Prices{SampleFee: "500", MouldFee: "9万"})
		b.RecordQuote(maker, product.Prices{SampleFee: "800", MouldFee: "8.4万", UnitPrice: "11.8"})
		owes("the order for a sample", "800.00")
		pay(b, "3000", "建模费")
		owes("an extra", "800.00")
		pay(b, "300", "")
		owes("a payment with no purpose", "500.00")
		pay(b, "1600", "两轮白模")
		owes("more than the sample fee", "0.00")
		pay(b, "4万", "定金")
		owes("a deposit on the quoted mould", "43700.00")
		mould := product.SignOffInput{Input: b.Project, Kind: route.Mould}
		backendtest.Do(b.Studio, b.Buyer, signoff.Request, signoff.RequestInput{SignOffInput: mould, Amount: "8万"})
		owes("a request that is not signed", "43700.00")
		backendtest.Do(b.Studio, b.Approver, signoff.Approve, signoff.ApproveInput{SignOffInput: mould})
		backendtest.Do(b.Studio, b.Buyer, signoff.Request, signoff.RequestInput{SignOffInput: mould, Amount: "9.9万"})
		backendtest.Do(b.Studio, b.Approver, signoff.Reject, signoff.RejectInput{
			ApproveInput: signoff.ApproveInput{SignOffInput: mould}, Reason: "太贵",
		})
		owes("a sign-off for less", "39700.00")
		pay(b, "39700", "模具尾款")
		pay(b, "1万", "大货定金")
		owes("a deposit on the goods", "25400.00")

		var got []string
		for _, charge := range spending(b, payment.SpendingInput{Factory: maker}).Accounts[0].Charges {
			got = append(got, charge.Label())
		}
		const want = "打样费：报价 ¥800，已付 ¥1,600，多付 ¥800 模具费：签核 ¥80,000，已付清 货款：报价 ¥35,400，已付 ¥10,000，还欠 ¥25,400"
		if strings.Join(got, " ") != want {
			t.Errorf("the charges are %q", got)
		}
		backendtest.Do(b.Studio, b.Owner, project.Cancel, product.ReasonInput{Input: b.Project, Reason: "不做了"})
		owes("cancelling", "0.00")
	})
}

func TestTotalsLeaveOutWhatTheReaderMayNotSee(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		pay(b, "100", "")
		secret := backendtest.Do(b.Studio, b.Owner, project.Create, project.CreateInput{Title: "联名", Private: true}).ID
		hidden := backendtest.Do(b.Studio, b.Manager, payment.Record,
			payment.RecordInput{Input: product.Input{Project: secret}, Factory: maker, Amount: "7000"})
		for reader, want := range map[*action.Actor]money.Yuan{&b.Buyer: "100.00", &b.Approver: "100.00", &b.Manager: "7100.00"} {
			got := backendtest.Do(b.Studio, *reader, payment.GetSpending, payment.SpendingInput{Factory: maker})
			charted := backendtest.Do(b.Studio, *reader, board.GetStatistics, struct{}{}).Spending
			if got.Total != want || charted.Total != want || len(got.Accounts) != len(got.Payments) {
				t.Errorf("%s gets %+v and %+v, want %s", reader.Name, got, charted, want)
			}
		}
		producttest.Refused(b, b.Buyer, payment.GetSpending, payment.SpendingInput{Project: secret}, action.CodeNotFound, secret)
		producttest.Refused(b, b.Buyer, payment.Void, payment.VoidInput{Payment: hidden.ID}, action.CodeNotFound, hidden.ID)
		producttest.Refused(b, b.Owner, payment.GetSpending, payment.SpendingInput{}, action.CodeForbidden, "权限")
		if got := backendtest.Do(b.Studio, b.Owner, board.GetStatistics, struct{}{}).Spending; got != nil {
			t.Errorf("the owner's statistics hold %+v", got)
		}
	})
}
