package emulator

import (
	"regexp"
	"strings"
)

// Policy is how tenants differ. The zero value is the commonest kind.
type Policy struct {
	// RefusesOpenIDs refuses a message addressed by open_id with 230101. One to the direct chat's id still arrives.
	RefusesOpenIDs bool
	// AuditsContacts refuses a message that shows an email address or a mobile number with 230028.
	AuditsContacts bool
	// SensitiveWord, if set, has a message that holds it refused with 230022.
	SensitiveWord string
	// GuardsGroups refuses with 230027 to read a group message that did not reach the bot, unless
	// Config.AllGroupMessages is set.
	GuardsGroups bool
	// OpensBundles lets the pictures and files in a forwarded bundle be downloaded by the bundle's id.
	OpensBundles bool
	// IgnoresAddons gives a scanned app only its template.
	IgnoresAddons bool
	// ReviewsApps holds a published version until [Emulator.Approve].
	ReviewsApps bool
}

// SetPolicy changes the kind of tenant.
func (e *Emulator) SetPolicy(policy Policy) {
	e.change(func() { e.policy = policy })
}

var contactDetails = regexp.MustCompile(`[\w.]+@\w+\.\w+|\b1[3-9]\d{9}\b`)

func (p Policy) audit(content string) error {
	switch {
	case p.AuditsContacts && contactDetails.MatchString(content):
		return refuse(230028, "The messages do NOT pass the audit, ext=contain sensitive data")
	case p.SensitiveWord != "" && strings.Contains(content, p.SensitiveWord):
		return refuse(230022, "The message content contains sensitive information")
	default:
		return nil
	}
}
