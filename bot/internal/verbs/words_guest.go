package verbs

import (
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const linkWords = `[链连]接|网址|入口|外链|页面|link`

var (
	endsLink = pattern(`作废|失效|撤|收回|关[掉闭了]|停[掉用了]|取消|废[掉了]|删|禁用|revoke`)
	reissues = pattern(`换|重新生成|重置|泄[露漏]`)

	// guestRole is how people describe an outsider, before or in place of their name.
	guestRole = regexp.MustCompile(`外包的?|外[面部]的?|那[个位边]|这[个位]|建模师?|模型师|原型师|监修方?|版权方|授权方|(?i:ip)方|他们?|她|对方`)
	guestName = regexp.MustCompile(`(?:[发交包]给|给|让|请|找)([^\s，,。；;：:]+?)(?:[发开弄整来做看用的了把建审]|生成|换|重新|监修|[一个]|[\s，,。；;]|$)`)
)

// invite returns the request for an invited guest's link. It asks for the name unless the words plainly give one.
func invite(s *dialog.Scene, purpose product.Purpose) view.Request {
	req := s.Request(view.Input{"purpose": string(purpose), "name": guestIn(s)})
	req.Need = []string{"name"}
	if s.Words.Has(reissues) {
		req = req.With("reissue", true)
	} else if s.Words.Has(endsLink) {
		s.Unlikely()
	}
	return req
}

func guestIn(s *dialog.Scene) string {
	words := replaceProjects(s.Words, "，")
	for _, m := range guestName.FindAllStringSubmatch(guestRole.ReplaceAllString(words, ""), -1) {
		if name := m[1]; len([]rune(name)) > 1 && !strings.ContainsAny(name, "我链连") && !strings.HasPrefix(name, "生成") {
			return name
		}
	}
	return ""
}

// reportLink shows a guest's link with the line to paste, and leads to the page where it can be previewed.
func reportLink(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
	made, err := records.Result[product.GuestLink](reply)
	if err != nil {
		return err
	}
	return showLinks(s, v, made)
}

func showLinks(s *dialog.Scene, v *view.View, links ...product.GuestLink) error {
	v.Fields = nil
	v.Buttons = nil
	v.Pictures = nil
	for _, l := range links {
		v.Fields = append(v.Fields, linkField(l))
	}
	v.Note = view.Join("", v.Note, "长按复制，发到微信。发之前，可以在页面里看看对方会看到什么。")
	return present.Page(s.Reader, v, links[0].Page.KeptOn(), v.Subject)
}

func linkField(l product.GuestLink) card.Field {
	return card.Field{Label: "复制给 " + l.Guest, Value: l.Message}
}

var forEnquiry = pattern(`询价|报价`)

// purposeIn returns the kind of invitation that the words name, or "".
func purposeIn(s *dialog.Scene) product.Purpose {
	switch {
	case s.Words.Has(forLicensor):
		return product.ForReview
	case s.Words.Has(forModeler):
		return product.ForModel
	case s.Words.Has(forEnquiry):
		return product.ForQuote
	}
	return ""
}
