package team

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// UpdateSettingsInput changes settings. What is left out stays.
type UpdateSettingsInput struct {
	ApprovalLevels    []Level      `json:"approval_levels,omitempty" label:"审批链" jsonschema:"The levels, first to last."`
	AllowSelfApproval *bool        `json:"allow_self_approval,omitempty" label:"允许自己审批" jsonschema:"Whether a submitter may sign."`
	AllowSkipLevel    *bool        `json:"allow_skip_level,omitempty" label:"允许越级" jsonschema:"Whether a later level may sign first."`
	SignOffApprovers  []Signers    `json:"sign_off_approvers,omitempty" label:"签核人" jsonschema:"Who signs each of the given kinds of sign-off."`
	SampleTypes       []SampleType `json:"sample_types,omitempty" label:"样品类型" jsonschema:"The types in order; the last is the default."`
	QuietFrom         *int         `json:"quiet_from,omitempty" label:"免打扰开始" jsonschema:"The hour, 0 to 23, when quiet begins."`
	QuietUntil        *int         `json:"quiet_until,omitempty" label:"免打扰结束" jsonschema:"The hour when it ends; the same hour for none."`
	DigestHour        *int         `json:"digest_hour,omitempty" label:"早报时间" jsonschema:"The hour of the morning digest."`
	DailyImages       *int         `json:"daily_images,omitempty" label:"每日出图额度" jsonschema:"Paid pictures a day; 0 allows none."`
	ImageTasksAtOnce  *int         `json:"image_tasks_at_once,omitempty" label:"同时出图任务数" jsonschema:"How many generation tasks run together."`
}

// Validate checks the hours, the amounts and the sample types.
func (in UpdateSettingsInput) Validate() error {
	for _, hour := range []*int{in.QuietFrom, in.QuietUntil, in.DigestHour} {
		if hour != nil && (*hour < 0 || *hour > 23) {
			return action.Invalid("%d 不是钟点，请填 0 到 23。", *hour)
		}
	}
	if in.DailyImages != nil && *in.DailyImages < 0 {
		return action.Invalid("每日出图额度不能是负数。不想再付费出图，请填 0。").In("daily_images")
	}
	if in.ImageTasksAtOnce != nil && *in.ImageTasksAtOnce < 1 {
		return action.Invalid("同时出图任务数至少是 1，请改大一些。").In("image_tasks_at_once")
	}
	if len(in.SampleTypes) > 0 {
		return checkSampleTypes(route.Route{SampleTypes: in.SampleTypes})
	}
	return nil
}

// UpdateSettings changes the studio's settings. A pending approval keeps the chain that it was submitted with.
var UpdateSettings = action.Define(action.Spec{
	Name: "update_settings", Title: "修改设置", Who: action.Only(action.Admin),
	Description: "Change the approval chain, the sample types, the quiet hours or the image budget.",
}, updateSettings)

func updateSettings(c *action.Call, in UpdateSettingsInput) (Settings, error) {
	roster, err := LockRoster(c)
	if err != nil {
		return Settings{}, err
	}
	settings, err := LoadSettings(c)
	if err != nil {
		return Settings{}, err
	}
	before := settings
	if len(in.ApprovalLevels) > 0 {
		if settings.ApprovalLevels, err = resolveLevels(roster, in.ApprovalLevels); err != nil {
			return Settings{}, err
		}
	}
	if settings.SignOffApprovers, err = settings.withSigners(roster, in.SignOffApprovers); err != nil {
		return Settings{}, err
	}
	if len(in.SampleTypes) > 0 {
		settings.SampleTypes = in.SampleTypes
	}
	set(&settings.AllowSelfApproval, in.AllowSelfApproval)
	set(&settings.AllowSkipLevel, in.AllowSkipLevel)
	set(&settings.QuietFrom, in.QuietFrom)
	set(&settings.QuietUntil, in.QuietUntil)
	set(&settings.DigestHour, in.DigestHour)
	set(&settings.DailyImages, in.DailyImages)
	set(&settings.ImageTasksAtOnce, in.ImageTasksAtOnce)

	if err := c.Reverse(c.Action(), in.backTo(before)); err != nil {
		return Settings{}, err
	}
	changed, err := saveSettings(c, roster, before, settings)
	c.Say("设置已保存：%s", changed)
	return settings, err
}

// backTo returns the update that brings back what this one overwrites.
func (in UpdateSettingsInput) backTo(before Settings) UpdateSettingsInput {
	back := UpdateSettingsInput{
		AllowSelfApproval: ifGiven(in.AllowSelfApproval, before.AllowSelfApproval),
		AllowSkipLevel:    ifGiven(in.AllowSkipLevel, before.AllowSkipLevel),
		SignOffApprovers:  before.signersOf(in.SignOffApprovers),
		QuietFrom:         ifGiven(in.QuietFrom, before.QuietFrom),
		QuietUntil:        ifGiven(in.QuietUntil, before.QuietUntil),
		DigestHour:        ifGiven(in.DigestHour, before.DigestHour),
		DailyImages:       ifGiven(in.DailyImages, before.DailyImages),
		ImageTasksAtOnce:  ifGiven(in.ImageTasksAtOnce, before.ImageTasksAtOnce),
	}
	if len(in.ApprovalLevels) > 0 {
		back.ApprovalLevels = before.ApprovalLevels
	}
	if len(in.SampleTypes) > 0 {
		back.SampleTypes = before.SampleTypes
	}
	return back
}

func ifGiven[T any](given *T, old T) *T {
	if given == nil {
		return nil
	}
	return &old
}

// saveSettings stores the settings, and records what has changed in them.
func saveSettings(c *action.Call, roster Roster, before, after Settings) (changes, error) {
	changed := settingsChanges(roster, before, after)
	if err := changed.record(c, "settings", "设置"); err != nil {
		return nil, err
	}
	body, err := json.Marshal(after)
	if err != nil {
		return nil, err
	}
	return changed, c.DB.SaveSettings(c, string(body))
}

func resolveLevels(roster Roster, levels []Level) ([]Level, error) {
	resolved := make([]Level, len(levels))
	for i, level := range levels {
		codes, err := resolveApprovers(roster, "approval_levels", level.Approvers)
		if err != nil {
			return nil, err
		}
		resolved[i] = Level{Name: level.Name, Approvers: codes}
	}
	return resolved, nil
}

// resolveApprovers replaces names with codes, which outlast a renaming.
func resolveApprovers(roster Roster, field string, names []string) (codes []string, err error) {
	for _, name := range names {
		user, err := roster.FindActive(field, name)
		if err != nil {
			return nil, err
		}
		if !user.Actor().Has(action.Approver) {
			return nil, action.Refused("%s 不是审批人。请先给这位成员加上审批人角色。", user.Name).In(field)
		}
		codes = append(codes, user.ID)
	}
	return codes, nil
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}
