package action

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Kind is the letter that starts an object's code: the P of P-12.
type Kind string

// The kinds of object that have codes.
const (
	KindAsset       Kind = "A"
	KindConcept     Kind = "C"
	KindRevision    Kind = "F"
	KindGeneration  Kind = "G"
	KindInspiration Kind = "I"
	KindFigure      Kind = "K"
	KindLink        Kind = "L"
	KindPayment     Kind = "M"
	KindNote        Kind = "N"
	KindProject     Kind = "P"
	KindQuote       Kind = "Q"
	KindSampleTask  Kind = "S"
	KindToken       Kind = "T"
	KindUser        Kind = "U"
	KindSignOff     Kind = "V"
	KindReminder    Kind = "X"
	KindInvitation  Kind = "Y"
	KindIdea        Kind = "R"
	KindPlan        Kind = "W"
	KindStep        Kind = "B"
	KindWorkspace   Kind = "Z"
)

var kindLabels = map[Kind]string{
	KindAsset: "文件", KindConcept: "方案", KindRevision: "修改意见", KindGeneration: "出图任务", KindInspiration: "灵感",
	KindLink: "链接", KindProject: "项目", KindQuote: "报价", KindSampleTask: "打样任务", KindToken: "令牌", KindUser: "成员",
	KindIdea: "想法", KindPlan: "计划", KindStep: "步骤", KindWorkspace: "工作区",
	KindFigure: "款", KindPayment: "付款", KindNote: "备注", KindSignOff: "签核", KindReminder: "提醒", KindInvitation: "邀请",
}

var codePattern = regexp.MustCompile(`^([a-z])[-_‐–—−]*(\d{1,18})$`)

// ParseCode reads a code however it was typed: P-12, p12, Ｐ－１２. The kind is empty when s is no code.
func ParseCode(s string) (Kind, int64) {
	parts := codePattern.FindStringSubmatch(text.Key(s))
	if parts == nil {
		return "", 0
	}
	id, _ := strconv.ParseInt(parts[2], 10, 64) // Eighteen digits always fit.
	return Kind(strings.ToUpper(parts[1])), id
}

// Code returns the code of the object with the given id, or "" for id 0.
func (k Kind) Code(id int64) string {
	if id == 0 {
		return ""
	}
	return string(k) + "-" + strconv.FormatInt(id, 10)
}

// Parse returns the id in a code that must be of this kind.
func (k Kind) Parse(code string) (int64, error) {
	kind, id := ParseCode(code)
	if kind == k {
		return id, nil
	}
	return 0, Invalid("「%s」不是%s编号，请写成 %s 这样。", text.Clip(code, 30), kindLabels[k], k.Code(12))
}

// NotFound is the answer both for an object that does not exist and for one that the actor may not see.
func (k Kind) NotFound(id int64) *Error {
	return NotFound("找不到%s %s-%d：编号可能有误，或你没有查看权限。请核对编号，或问问负责人。", kindLabels[k], k, id)
}
