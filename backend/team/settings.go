package team

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Settings are the studio's own rules.
type Settings struct {
	// ApprovalLevels is the chain that a new submission gets.
	ApprovalLevels    []Level `json:"approval_levels"`
	AllowSelfApproval bool    `json:"allow_self_approval"`
	AllowSkipLevel    bool    `json:"allow_skip_level"`
	// SignOffApprovers holds the kinds of sign-off that have approvers of their own.
	SignOffApprovers map[route.SignOff][]string `json:"sign_off_approvers,omitempty"`
	// SampleTypes are in the order that a product with no kind goes through them.
	SampleTypes []SampleType `json:"sample_types"`
	// Routes holds what each kind of product goes through.
	Routes []route.Route `json:"routes"`
	// Notices are held from the hour QuietFrom to the hour QuietUntil. Equal hours mean never.
	QuietFrom  int `json:"quiet_from"`
	QuietUntil int `json:"quiet_until"`
	// DigestHour is when the morning digest goes out.
	DigestHour int `json:"digest_hour"`
	// DailyImages is how many pictures the studio may pay the image provider for in a day.
	DailyImages int `json:"daily_images"`
	// ImageTasksAtOnce is how many generation tasks run together. The others wait their turn.
	ImageTasksAtOnce int `json:"image_tasks_at_once"`
}

// Level is one step of an approval chain.
type Level struct {
	Name      string   `json:"name" label:"审批级别名称" max:"30" jsonschema:"What the level is called."`
	Approvers []string `json:"approvers,omitempty" label:"审批人" jsonschema:"Who may sign it, by name or code. Empty means any approver."`
}

// SampleType is a kind of sample.
type SampleType = route.SampleType

// LoadSettings reads the settings. What was never set has its default.
func LoadSettings(c *action.Call) (Settings, error) {
	settings := Settings{QuietFrom: 21, QuietUntil: 9, DigestHour: 9, DailyImages: 100, ImageTasksAtOnce: 3}
	body, err := c.DB.Settings(c)
	if err == nil {
		err = json.Unmarshal([]byte(body), &settings)
	}
	if err != nil && !db.Missing(err) {
		return Settings{}, err
	}
	if len(settings.ApprovalLevels) == 0 {
		settings.ApprovalLevels = []Level{{Name: "最终审批"}}
	}
	if len(settings.SampleTypes) == 0 {
		settings.SampleTypes = route.Default("").SampleTypes
	}
	settings.Routes = settings.everyRoute()
	return settings, nil
}

// GetSettings returns the studio's settings.
var GetSettings = action.Define(action.Spec{
	Name: "get_settings", Title: "查看设置", Who: action.Only(action.Member), Reads: true,
	Description: "Show the approval chain, the sample types, the routes, the quiet hours and the image budget.",
}, func(c *action.Call, _ struct{}) (Settings, error) { return LoadSettings(c) })
