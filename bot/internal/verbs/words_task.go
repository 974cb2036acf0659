package verbs

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// taskIn returns the open sample task that the words mean: the one they name, that of the factory they name, or the
// only one. It is the zero task when that is not clear.
func taskIn(s *dialog.Scene) product.SampleTask {
	tasks := s.Project.OpenTasks()
	code := s.Words.First(intent.Task).Text
	factory := s.Words.First(intent.Factory)
	tasks = slices.DeleteFunc(tasks, func(task product.SampleTask) bool {
		return code != "" && task.ID != code || code == "" && factory.Kind != 0 && (factory.Faint || !factory.Means(task.Factory.Name))
	})
	if meant := tasksByType(s, tasks); len(meant) > 0 {
		tasks = meant
	}
	if len(tasks) != 1 {
		return product.SampleTask{}
	}
	return tasks[0]
}

var saysPackaging = pattern(`包装|彩盒|盒子|外盒|内托|吊牌|背卡`)

// tasksByType tells the box from the product, where both are being sampled: it returns the tasks whose type is named.
func tasksByType(s *dialog.Scene, tasks []product.SampleTask) []product.SampleTask {
	if !slices.ContainsFunc(tasks, func(task product.SampleTask) bool { return task.Alongside }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tasks), func(task product.SampleTask) bool {
		kind := task.Current().Type
		named := kind != "样品" && strings.Contains(s.Words.String(), kind)
		return !named && (!strings.Contains(kind, "包装") || !s.Words.Has(saysPackaging))
	})
}

// onTask returns a request on the task that the words mean. It asks rather than act on another factory's.
func onTask(s *dialog.Scene, fields view.Input) view.Request {
	req := s.Request(fields)
	task := taskIn(s)
	named := s.Words.Holds(intent.Task, intent.Factory)
	required := slices.ContainsFunc(s.Verb.Action.Fields(), func(f action.Field) bool { return f.Name == "task" && f.Required })
	if named && task.ID == "" {
		req.Need = []string{"task"}
	} else if named || required || len(tasksByType(s, s.Project.OpenTasks())) == 1 {
		req = req.With("task", task.ID)
	}
	return req
}

// expectRound weighs the verb down unless one of the tasks that the words may mean has a round with such a status.
func expectRound(s *dialog.Scene, statuses ...product.RoundStatus) {
	tasks := s.Project.OpenTasks()
	if task := taskIn(s); task.ID != "" {
		tasks = []product.SampleTask{task}
	}
	if !slices.ContainsFunc(tasks, func(t product.SampleTask) bool { return slices.Contains(statuses, t.Current().Status) }) {
		s.Unlikely()
	}
}

// sampleTypeIn returns the longest of the route's sample types that the words name. Any sample may be called 样品.
func sampleTypeIn(s *dialog.Scene, words intent.Phrase) (name string) {
	for _, kind := range s.Names.Route(s.Project.Kind).Orderable() {
		if kind.Name != "样品" && strings.Contains(words.String(), kind.Name) && len(kind.Name) > len(name) {
			name = kind.Name
		}
	}
	return name
}

var nextRound = pattern(`下一?[轮步版]|接着|然后|再[打做出来]|直接|改[打做]|重[打做]|[转进]|安排|开始`)

// verdictFields returns the type that the words give the round being judged, and the type and date of the next.
func verdictFields(s *dialog.Scene) view.Input {
	judged, next := s.Words.Cut(nextRound)
	fields := view.Input{"round_type": sampleTypeIn(s, judged), "type": sampleTypeIn(s, next)}
	if due := dayToCome(s, ""); due > s.Now.Format(time.DateOnly) { // Today is when the sample was seen.
		fields["due"] = due
	}
	return fields
}

var (
	weight   = pattern(`({数}_(?:克|g|kg|公斤|斤))`)
	pieces   = pattern(`({数})_(?:[件只套]|pcs|个(?:[样白灰手就吧]|[ ,;。]|$))`)
	holder   = pattern(`(?:在|给|放|到|被|交)了?_({人}|[小老阿]\p{Han}|\p{Han}[总姐哥工])|({人})_(?:那|手|拿|借|带|保管)`)
	keptAt   = pattern(`(?:放在?|寄存在?|搁在?)([^ ,;。]{2,10})`)
	carriers = pattern(`顺丰|中通|圆通|申通|韵达|德邦|跨越|京东|极兔|百世|邮政|ems|菜鸟|优速|安能|速尔|dhl|fedex|ups`)
	numbered = pattern(`(?:单号|运单|快递|顺丰)[^ ]{0,2}_({电话}|{数})`)
)

// roundDetails returns what the words say of a sample in hand.
func roundDetails(s *dialog.Scene) view.Input {
	return view.Input{
		"weight":        s.Words.Find(weight).String(),
		"measured_size": s.Words.Find(size).String(),
		"pieces":        s.Words.Find(pieces).First(intent.Number).Text,
	}
}

// trackingIn returns the carrier and the tracking number, or "".
func trackingIn(words intent.Phrase) string {
	number := cmp.Or(words.First(intent.Tracking).Text, words.Find(numbered).String())
	if len(number) < 6 {
		return ""
	}
	return view.Join(" ", words.Find(carriers).String(), number)
}
