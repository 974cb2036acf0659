package verbs

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: invitation.List.Definition,
		Topic:  "工厂",
		Says:   []string{"月兔的询价还有谁没回"},
		About:  dialog.OneProject,
		Answer: listInvitations,
	})
}

func listInvitations(s *dialog.Scene, v *view.View) error {
	all, err := records.Read(s.Reader, invitation.List, product.Input{Project: s.Project.ID})
	if err != nil {
		return err
	}
	asked := all.Items
	if purpose := purposeIn(s); purpose != "" {
		asked = all.For(purpose)
	}
	v.Title = s.Project.Label() + " · 外部的答复"
	if len(asked) == 0 {
		v.Text = "还没有发过这样的链接。"
		return nil
	}
	silent := slices.DeleteFunc(slices.Clone(asked), func(i product.Invitation) bool { return i.Answer != "" || i.Ended })
	v.Text = "没有在等的答复。"
	if len(silent) > 0 {
		v.Text = fmt.Sprintf("还有 %d 个没答复。", len(silent))
	}
	for _, invited := range view.Tail(asked, present.MaxLines) {
		standing := view.Join("，", invited.Answer.Label(), invited.Promised, view.Clip(invited.Comment, 60))
		if invited.Ended {
			standing += "（链接已结束）"
		}
		v.AddField(invited.Purpose.Label()+" · "+invited.Guest, standing)
	}
	return present.Page(s.Reader, v, asked[len(asked)-1].Purpose.Page().KeptOn(), s.Project.ID)
}
