package view

import (
	"fmt"
	"slices"
	"strings"
)

// Attachments are what a person has handed over for a request to use. Their text is data, and is never read as an order.
type Attachments struct {
	Pictures []string `json:"pictures,omitempty"`
	Files    []string `json:"files,omitempty"`
	Links    []string `json:"links,omitempty"`
	Text     string   `json:"text,omitempty"`
	// Spreadsheets are some of the files.
	Spreadsheets []string `json:"sheets,omitempty"`
}

// Assets returns the pictures and the files.
func (a Attachments) Assets() []string { return slices.Concat(a.Pictures, a.Files) }

// Empty reports that nothing was handed over.
func (a Attachments) Empty() bool { return len(a.Assets())+len(a.Links) == 0 && a.Text == "" }

// Plus returns the attachments of both, each once.
func (a Attachments) Plus(more Attachments) Attachments {
	return Attachments{
		Pictures:     Union(a.Pictures, more.Pictures),
		Files:        Union(a.Files, more.Files),
		Links:        Union(a.Links, more.Links),
		Text:         Lines(a.Text, more.Text),
		Spreadsheets: Union(a.Spreadsheets, more.Spreadsheets),
	}
}

// String counts the attachments in Chinese.
func (a Attachments) String() string {
	var parts []string
	count := func(items []string, unit string) {
		if len(items) > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", len(items), unit))
		}
	}
	count(a.Pictures, "张图")
	count(a.Files, "个文件")
	count(a.Links, "个链接")
	if a.Text != "" {
		parts = append(parts, "1 段文字")
	}
	return strings.Join(parts, "、")
}
