package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportHasADryRunAndAddsNothingTheSecondTime(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("user", "add", "设计师")
	for name, content := range map[string]string{"灵感.csv": "标题,价格\n醒狮,59\n貔貅,", "工厂.csv": "工厂,电话\n东莞一厂,1", "表.csv": "名称\n麒麟"} {
		must(t, os.WriteFile(filepath.Join(m.dir, name), []byte(content), 0o600))
	}
	for _, run := range []struct {
		args, want string
		status     int
	}{
		{"灵感.csv --as 设计师 --dry-run", "可以导入 2 条灵感。\n  灵感：醒狮、貔貅\n  灵感表里不导入的列：价格\n这是预览", 0},
		{"灵感.csv --as 设计师", "已导入 2 条灵感", 0},
		{"--as 设计师 灵感.csv", "没有新的内容，2 行已经有了", 0},
		{"表.csv --as 设计师", "看不出这是灵感还是工厂还是项目", 1},
		{"表.csv --as 设计师 --kind projects", "已导入 1 个项目", 0},
		{"工厂.csv --as 设计师", "你没有「保存工厂资料」的权限", 1},
		{"灵感.csv --as 采购", "找不到成员「采购」", 1},
		{"没有.csv --as 设计师", "没有.csv", 1},
		{". --as 设计师", "is a folder", 1},
		{"灵感.csv", "--as must name", 2},
	} {
		out, complaints, status := m.try("", strings.Fields("import "+run.args)...)
		if status != run.status || !strings.Contains(out+complaints, run.want) || status == 0 && complaints != "" {
			t.Errorf("import %s: status %d: %s%s", run.args, status, out, complaints)
		}
	}
}
