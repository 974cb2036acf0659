package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   concept.Add.Definition,
		Topic:    "方案",
		Says:     []string{"这几张图加进月兔的备选方案"},
		Done:     "已上传方案图",
		About:    dialog.OneProject,
		Cue:      pattern(`方案|备选|候选|概念图|手绘|设计稿|草图|效果图`),
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(withFiles(s, s.Request(nil), s.Given.Pictures))
		},
	})
}

// withFiles gives a request the files that it cannot do without, and weighs its verb by whether there are any.
func withFiles(s *dialog.Scene, req view.Request, files []string) view.Request {
	if len(files) > 0 {
		s.Evident()
	} else {
		s.Unlikely()
	}
	req.Need = append(req.Need, "assets")
	return req.Spending(files)
}
