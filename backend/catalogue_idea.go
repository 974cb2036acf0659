package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func ideaActions() []*action.Definition {
	return []*action.Definition{
		idea.Create.Definition,
		idea.List.Definition,
		idea.Get.Definition,
		idea.Update.Definition,
		idea.Share.Definition,
		idea.Execute.Definition,
		idea.Reply.Definition,
		idea.Release.Definition,
		idea.Cancel.Definition,
		idea.Poll.Definition,
		idea.Claim.Definition,
		idea.Start.Definition,
		idea.Feedback.Definition,
		idea.Ask.Definition,
		idea.Complete.Definition,
		idea.Fail.Definition,
	}
}

func (b *Backend) serveIdeas(queue *storage.Queue) { idea.Serve(queue, b.Runner) }

func findIdea(c *action.Call, code string) (action.Subject, error) { return idea.Find(c, code) }
