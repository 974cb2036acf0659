package team

import (
	"cmp"
	"math"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const auditPage = 50

// AuditInput selects a page of the audit log.
type AuditInput struct {
	Subject string `json:"subject,omitempty" label:"对象" jsonschema:"Only entries about this project or inspiration, by code."`
	Before  int64  `json:"before,omitempty" label:"起点" jsonschema:"Only entries with a lower id; give a page's older to get the next."`
}

// AuditEntry is one write that happened.
type AuditEntry struct {
	ID      int64          `json:"id"`
	At      time.Time      `json:"at"`
	Actor   string         `json:"actor"`
	Via     action.Channel `json:"via"`
	Action  string         `json:"action"`
	Subject string         `json:"subject,omitempty"`
	// Input is the action's input, as JSON text.
	Input   string `json:"input"`
	Summary string `json:"summary"`
}

// AuditLog is up to 50 entries, newest first.
type AuditLog struct {
	Items []AuditEntry `json:"items"`
	// Older is the Before of the next page, or 0 on the last.
	Older int64 `json:"older,omitempty"`
}

// ListAuditLog reads the audit log.
var ListAuditLog = action.Define(action.Spec{
	Name: "list_audit_log", Title: "查看审计日志", Who: action.Only(action.Admin), Reads: true,
	Description: "List who did what, newest first.",
}, listAuditLog)

func listAuditLog(c *action.Call, in AuditInput) (AuditLog, error) {
	if kind, id := action.ParseCode(in.Subject); kind != "" {
		in.Subject = kind.Code(id)
	}
	rows, err := c.DB.AuditBefore(c, cmp.Or(in.Before, math.MaxInt64), in.Subject, auditPage+1)
	var log AuditLog
	if len(rows) > auditPage {
		log.Older = rows[auditPage-1].ID
		rows = rows[:auditPage]
	}
	log.Items = make([]AuditEntry, len(rows))
	for i, row := range rows {
		log.Items[i] = AuditEntry{
			ID: row.ID, At: c.Local(row.CreatedAt), Actor: row.Actor, Via: action.Channel(row.Via), Action: row.Action,
			Subject: row.Subject, Input: row.Input, Summary: row.Summary,
		}
	}
	c.Say("列出 %d 条记录", len(rows))
	return log, err
}
