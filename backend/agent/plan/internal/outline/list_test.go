package outline

import (
	"fmt"
	"strings"
	"testing"
)

func TestAListIsReadAsPeopleTypeIt(t *testing.T) {
	people := People{
		{ID: 1, Name: "设计", Creator: true}, {ID: 2, Name: "设计师", Agents: []string{"八爪", "bot"}},
		{ID: 3, Name: "Buyer", Agents: []string{"bot"}},
	}
	for description, want := range map[string]string{
		"背景\n1. 调研\n2. 定价":                   "调研|定价",
		"1、调研\r\n2、定价\r\n":                   "调研|定价",
		"分三步：1. 调研；2. 定价，3) 上架。":             "调研|定价|上架",
		"（１）调研 （２）定价":                        "调研|定价",
		"一、调研\n二、定价":                         "调研|定价",
		"第一步：调研，第二步：定价":                      "调研|定价",
		"1. 调研\n1. 定价":                       "调研|定价",
		"## 1. 调研\n看三家\n## 2. 定价":            "调研(看三家)|定价",
		"1. 只有一步":                            "只有一步",
		"1. 调研\n   1. 淘宝\n   2. 京东\n2. 定价":   "调研(1. 淘宝\n2. 京东)|定价",
		"1. 调研\n```\n2. 不是步骤\n```\n2. 定价":    "调研(```\n2. 不是步骤\n```)|定价",
		"1. 加厚到 2.5 mm\n2. 买 3、4 种料":         "加厚到 2.5 mm|买 3、4 种料",
		"1.5 倍大小，做 3、4 个":                    "",
		"先调研，再定价":                            "",
		"1. 调研 @设计师\n2. ＠八爪写报告\n3. 我：定价":     "调研>2|写报告>2|定价>1",
		"1. buyer: 询价\n2. @Buyers 询价":        "询价>3|@Buyers 询价",
		"1. @bot 询价\n2. 写信给 studio@Buyer.cn": "@bot 询价|写信给 studio@Buyer.cn",
		"1.\n调研\n2.\n":                       "调研",
	} {
		var got []string
		for _, step := range FromList(Task{Description: description, People: people}) {
			if step.Description != "" {
				step.Title += "(" + step.Description + ")"
			}
			if id := people.Find(step.Assignee); id != 0 {
				step.Title += fmt.Sprint(">", id)
			}
			got = append(got, step.Title)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gave %q, want %q", description, got, want)
		}
	}
}

func TestALongItemLosesNoWords(t *testing.T) {
	long := strings.Repeat("长", 300)
	steps := FromList(Task{Description: "1. " + long})
	if len(steps) != 1 || len([]rune(steps[0].Title)) != maxTitle || steps[0].Description != long {
		t.Errorf("got %v", steps)
	}
}
