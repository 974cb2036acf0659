package bot_test

import "testing"

func TestASpreadsheetGetsItsDryRunAndIsImportedOnlyByTheButton(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	table := []byte("标题,备注,标签\n熊猫,会点头,摆件\n醒狮,冰箱贴,国潮\n")

	owner.say("导入", "请把灵感")
	owner.replyTo(owner.File("灵感.csv", table), "可以导入 2 条灵感", "熊猫、醒狮", "[导入]")
	owner.say("好的")
	preview := owner.say("导入灵感库", "可以导入 2 条灵感")
	equal(t, "inspirations before the press", s.inspirations().Total, 0)
	owner.await(preview, "导入", "已导入 2 条灵感", "[打开灵感筛选页]")
	equal(t, "inspirations", s.inspirations().Total, 2)
	owner.replyTo(owner.File("灵感.csv", table), "没有新的内容", "![导入]")

	owner.replyTo(owner.File("杂项.xlsx", []byte("PK\x03\x04 broken")), "没法导入", "![导入]", "[加到项目…]")
	inGroup := s.group(s.Owner)[0]
	inGroup.quoting(inGroup.File("灵感.csv", table)).say("@Hermes 导入", "私信")
}
