package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// stageWords lists what studios call each stage. Those of flow.New say nothing about it.
var stageWords = map[flow.Stage]string{
	flow.New:        "进行 inprogress ongoing active",
	flow.Collecting: "灵感 灵感收集 收集 立项 想法 未开始 collecting idea new",
	flow.Concept:    "方案 方案筛选 方案设计 概念 概念设计 设计 出图 草图 原画 concept design",
	flow.Modeling:   "建模 定稿 3d建模 3d 模型 modeling modelling",
	flow.Sampling:   "打样 样品 改样 白模 灰模 手板 色板 彩样 试模 试模样 开模 包装样 产前样 sampling sample",
	flow.Approval:   "审批 审核 approval review inreview pendingapproval",
	flow.Approved:   "审批通过 通过 批准 已审批 已审核 完成 签样 封样 量产 大货 生产 上市 approved done completed production launched",
	flow.OnHold:     "暂停 搁置 on_hold onhold hold paused",
	flow.Cancelled:  "取消 终止 放弃 作废 cancelled canceled dropped",
}

var stageDecoration = regexp.MustCompile(`\(.*\)|^(已|正在)|(中|阶段)$|第?[\d一二三四五]+轮`)

func parseStage(cell string) (string, error) {
	key := text.Key(cell)
	awaited, waiting := strings.CutPrefix(key, "待")
	for _, word := range []string{key, stageDecoration.ReplaceAllString(key, ""), awaited} {
		for stage, words := range stageWords {
			// What still waits to be approved, finished or paused is not there yet.
			notYet := waiting && (stage.Closed() || stage == flow.OnHold)
			if slices.Contains(strings.Fields(words), word) && !notYet {
				return string(stage), nil
			}
		}
	}
	return "", cellError("不是认得的阶段。请写成灵感收集、方案筛选、建模、打样或暂停。")
}
