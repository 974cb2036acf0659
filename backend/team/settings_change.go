package team

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

func settingsChanges(roster Roster, before, after Settings) (all changes) {
	sameLevel := func(a, b Level) bool { return a.Name == b.Name && slices.Equal(a.Approvers, b.Approvers) }
	all.note(!slices.EqualFunc(before.ApprovalLevels, after.ApprovalLevels, sameLevel), "approval_levels",
		"审批链改为「"+describeLevels(roster, after.ApprovalLevels)+"」")
	all.note(!slices.Equal(before.SampleTypes, after.SampleTypes), "sample_types",
		"样品类型改为「"+describeTypes(after.SampleTypes)+"」")
	for _, r := range after.Routes {
		all.noteRoute(before.Route(r.Kind), r)
	}
	all.noteSigners(roster, before, after)
	permission := func(field, what string, was, is bool) {
		all.note(!was && is, field, "允许"+what)
		all.note(was && !is, field, "不再允许"+what)
	}
	permission("allow_self_approval", "审批自己提交的申请", before.AllowSelfApproval, after.AllowSelfApproval)
	permission("allow_skip_level", "越级先签", before.AllowSkipLevel, after.AllowSkipLevel)
	number := func(field, label, unit string, was, is int) {
		all.note(was != is, field, fmt.Sprintf("%s从 %d %s改为 %d %s", label, was, unit, is, unit))
	}
	number("quiet_from", "免打扰开始", "点", before.QuietFrom, after.QuietFrom)
	number("quiet_until", "免打扰结束", "点", before.QuietUntil, after.QuietUntil)
	number("digest_hour", "早报时间", "点", before.DigestHour, after.DigestHour)
	number("daily_images", "每日出图额度", "张", before.DailyImages, after.DailyImages)
	number("image_tasks_at_once", "同时出图任务数", "个", before.ImageTasksAtOnce, after.ImageTasksAtOnce)
	return all
}

func describeLevels(roster Roster, levels []Level) string {
	described := make([]string, len(levels))
	for i, level := range levels {
		var names []string
		for _, code := range level.Approvers {
			_, id := action.ParseCode(code)
			names = append(names, roster.User(id).Name)
		}
		if len(names) == 0 {
			names = []string{"任何审批人"}
		}
		described[i] = level.Name + "（" + strings.Join(names, "、") + "）"
	}
	return strings.Join(described, " → ")
}

func describeTypes(types []SampleType) string {
	described := make([]string, len(types))
	for i, kind := range types {
		described[i] = kind.Name
		if kind.Approvable {
			described[i] += "（可签样）"
		}
	}
	return strings.Join(described, "、")
}
