package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// placeholder is how the rules know a mention. Here it is followed by a user's id.
const placeholder = "@_user_"

// withPeople reads the words again with colleagues' names masked, since a name may hold any word that the rules know.
// Only a hand-over names people, so for anything else the first reading stands.
func (t *turn) withPeople(first intent.Reading) (intent.Reading, error) {
	if !strings.ContainsAny(t.words, "交转划") {
		return first, nil
	}
	var roster team.Roster
	err := t.runner.View(t, t.speaker, func(c *action.Call) (err error) {
		roster, err = team.LoadRoster(c)
		return err
	})
	if err != nil {
		return first, err
	}
	slices.SortStableFunc(roster, func(a, b team.User) int { return cmp.Compare(len(b.Name), len(a.Name)) })
	var masks []string
	for _, user := range roster {
		mask := fmt.Sprint(" ", placeholder, user.Actor().UserID, " ")
		for _, at := range t.mentions {
			if at.OpenID == user.FeishuOpenID {
				masks = append(masks, "@"+at.Name, mask)
			}
		}
		if _, namesakes := roster.Find("", user.Name); namesakes == nil {
			masks = append(masks, user.Name, mask)
		}
	}
	if masked := intent.Parse(strings.NewReplacer(masks...).Replace(t.words), t.spokenAt); masked.Command == intent.HandOver {
		return masked, nil
	}
	return first, nil
}

// person returns whom a name, a mask or 我 means, as the backend takes it.
func (t *turn) person(typed string) string {
	if typed == "我" {
		return action.KindUser.Code(t.speaker.UserID)
	}
	if id, masked := strings.CutPrefix(typed, placeholder); masked {
		return string(action.KindUser) + "-" + id
	}
	return strings.TrimPrefix(typed, "@")
}
