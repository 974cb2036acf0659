package intent

import "github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"

// end closes a clause, which may be a question: the guards decide what that means.
const end = ` (glue|ask)* $`

// errandRules hand work to an agent, a plan or the chain. They come first, since that work may be told in any words.
var errandRules = []rule{
	orders(HandToAgent, `(let|dispatch) _ agent`, `^ _ agent _ (colon|forme|into|research)`),
	orders(HandToAgent, `let _ ai`).given("research").unless("image drawimage sheets"),
	orders(MakePlan, `(create|turn|split) (glue|text|quote|topic|into|work|project)* plan _ number?`+end, `split _ work`+end),
	orders(ReadBalance, `(look|search) ~8 balance`, `^ _ address _ balance`).given("address wallet"),
	orders(Import, `import (_ sheet)?`).given("sheet"),
	orders(Import, `^ _ import (glue|inspiration|factory|project)* $`, `reference _ import`+end).
		unless("image url library code ideacode"),
}

// draftRules ask for the drafts that no intent leads to. They come early, because 写审批摘要 holds 写审批.
var draftRules = []rule{
	orders(DraftApprovalSummary, `approval _ (summary|recount)`+end, `recount`+about+`approval (glue|progress|reference)* $`).
		unless("submit submitapproval"),
	orders(DraftImagePrompt, `(create|tidy|ideate|forme) (glue|text|quote|project)* prompt`+end, `prompt _ (create|tidy)`+end).
		unless("sheets"),
	orders(DraftDirections,
		`(create|ideate|for|forme) (glue|text|inspiration|project)* quantity (glue|text|topic|not)* way`+end,
		`(create|ideate) _ design way`+end, `brainstorm`,
	).unless("image drawimage reject"),
	orders(DescribePicture, `describe _ (image|inspiration)`+end, `(image|inspiration|this) _ create? _ describe`+end).
		unless("save put add attach found draw drawimage"),
}

// draftWords holds, for an intent that has a draft, the words that ask for it.
var draftWords = map[Intent]lex.Class{
	CaptureInspiration: class("tidy"), RecordFeedback: class("tidy split"), CreateBrief: class("tidy"), ProjectStatus: class("recount"),
}
