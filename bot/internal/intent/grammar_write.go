package intent

const (
	// about steps over what may stand between a verb and its object, a project's name included.
	about = ` (glue|text|quote|project|topic)*? `
	// object is a picture, a file or a pronoun for them.
	object = ` (image|reference|this|url) `
)

// commandRules come before the intents, because 撤回审批 and 确认需求单 hold the words of other requests.
var commandRules = []rule{
	orders(WithdrawApproval,
		`(undo|cancel)`+about+`(submit _)? (approval|submitapproval)`, `(approval|submitapproval) _ submit? _ undo`),
	orders(Undo, `^ _ undo (glue|past)* $`, `^ _ recent _ (undo|cancel) _ $`, `^ _ cancel _ recent _ $`,
		`^ _ undo _ recent _ (noun|collect|found) _ $`).unless("code"),
	orders(ConfirmBrief, `confirm`+about+`modeling? _ brief _ $`, `brief (glue|fine)* (confirm|verdict|fine)`),
	orders(ConfirmBrief, alone(`confirm`)).given("brief"),
	orders(ResolveRevision, `revisioncode (glue|noun|already|as|note)* fixed`, `fixed _ revisioncode`),
	orders(SendRevisions,
		`feedback (glue|all|text)* (let|submit|handover) _ (factory|text? works) _ $`,
		`submit _ feedback _ for _ (factory|text? works) _ $`,
	).unless("colon"),
	orders(BindGroup, `group _ (text|quote)? _ bind`, `bind`+about+`group`, `^ _ bind _ (code|project) _ $`).
		unless("image reference"),
	orders(HandOver,
		`<(text|other|me|mention)+> _ all? (work|project|todo) (glue|work|all)* handover <text+|other|me|mention> _ $`,
	).unless("code sampling"),
}

// noteRules store what the user says or sends.
var noteRules = []rule{
	means(RecordFeedback, `(tidy|split) (glue|text|into|sample)* feedback`, `feedback _ (tidy|split) _ $`),
	means(RecordFeedback,
		`(note|add|attach|submit|create) _ (text _)? (sample _)? (feedback|suggestion)`,
		`have quantity? (feedback|suggestion) colon`, `^ _ factory _ feedback _ $`, `^ _ note _ sample _ colon`,
		`(note|add|submit|feedback) _ (sample _)? issue`,
		`feedback _ (note|colon)`, `sample _ (issue|suggestion) _ colon`,
		`^ (glue|text|sample|sampling)* feedback _ $`, `^ _ feedback`,
		`^ (glue|text)* sample _ feedback`, `sample _ note _ issue`, `sample _ issue _ note`, `^ _ be suggestion colon`,
	).unless("what remain"),
	means(RecordFeedback, `^ _ suggestion _ colon`),
	means(RecordFeedback, alone(`note|add`), `(fault|issue) _ note _ $`).given("sample").given("fault issue change").
		unless("inspiration"),
	means(RecordFeedback, `^ (glue|sample)* suggestion`).given("sample").
		unless("reject verdict submit submitapproval hold cancel resample"),
	means(AttachAssets,
		`(attach|add|put|save|bind) (glue|image|reference|topic)* (code|taskcode)`,
		`(attach|add|put|save|bind) (glue|image|reference|topic)* (into|for)`+about+`(project|reference|brief)`,
		`(attach|add|put) (glue|topic|text)* reference`,
		`(code|project|for text) _ (attach|add|put) _ image`,
		`(code|project) _ attach`,
		`(as|create)`+about+`reference _ (add|attach|put|save)? _ $`, object+`_ be for (code|text) _ reference`,
		`(reference|image) _ ((add|put) _ (into|for)|attach) _ (text|quote) _ $`,
		`this _ (attach) _ (into|for) _ (text|quote) _ $`,
		object+`_ be _ (code|text) _ reference`,
	).unless("library hold"),
	means(AttachAssets, `(attach|add|put|save) _ into _ code`).unless("hold"),
	means(AttachAssets, alone(`attach|add into|put into`)).given("code project").given("image reference"),
	means(AttachAssets, `(ideacode|(this|recent) inspiration) _ (add|attach) _ (image|reference)`,
		`(add|attach) _ into _ ideacode`),
	means(CaptureInspiration, `(save|put|note|add|attach|arrive) (glue|image|reference|text|inspiration)* library`).
		unless("saved"),
	means(CaptureInspiration,
		`(save|note|add|as) (glue|project|text)* inspiration`,
		`inspiration _ (save|note|plus)`, `^ (glue|create|have)* inspiration colon`, `ba this text save _ $`,
		`collect`, `into library _ $`, `distil _ inspiration`,
		`(image|reference|this|url) (glue|fine)* save _ $`, alone(`save (glue|image|reference)*`),
		`^ _ save _ this _ (text|topic|direction) _ $`,
	).unless("seek saved"),
	means(CaptureInspiration, alone(`note`)).given("inspiration"),
}

// verdictRules judge a sample round or an approval.
var verdictRules = []rule{
	means(RejectApproval, `approval ~3 (reject|kill)`, `approval though _ $`, `reject ~4 approval`),
	means(RejectApproval, `veto`, `(reject|back) _ sampling stage`).unless("round"),
	means(RejectApproval, `reject`, `back _ (modeling|sampling|concept)`).given("approval"),
	means(RejectSample, `(sample|round) ~6 (reject|kill|resample)`, `(reject|kill|resample)`+about+`(sample|round)`,
		`(sample|round) _ though _ $`, `submit _ sample back`),
	means(RejectSample, `again _ (sampling|strike)`).given("sample round").given("fault"),
	means(RejectApproval, `overrule`).unless("sample round"),
	means(RejectSample, `reject _ again _ (sampling|strike|change)`, `reject _ (resample|change|factory|text works)`),
	means(RejectApproval, `reject (glue|back|text)* (modeling|sampling|concept|sift|drawimage|choose|direction)`).
		unless("sample"),
	means(RejectApproval, `back _ (modeling|concept)`).given("reject").unless("sample"),
	means(RejectSample, `reject|resample`, alone(`kill`)).given("sample round factory works defect"),
	means(SubmitApproval,
		`submitapproval`, `(submit|create|let) (glue|text|quote|project|other)* approval`, `approval _ submit`,
		`(let|submit) _ other _ approving _ $`,
	).unless("verdict"),
	means(SubmitApproval, `submitapproval`, `submit`+about+`approval`),
	means(Approve, `approval (glue|can|fine)* (pass|approve)`, `(pass|approve)`+about+`approval`),
	means(PassSample,
		`(sample|round) (glue|can|fine|as|note|be|already)* (pass|approve)`,
		`(verdict|approve)`+about+`(sample|round)`, `signoff`, `sampling _ verdict`,
		`sample (glue|can)* (fine _ confirm|confirm _ fine)`,
	),
	means(PassSample, alone(`pass|approve`)).given("sample round").unless("approval"),
	means(Approve, alone(`pass|approve`)).given("approval"),
	means(Approve, `ratify`),
	means(Approve, `approve _ (pass|code|project)`, `(code|project) _ approve`),
	means(ReceiveSample,
		alone(`note? _ receipt`), `sample (glue|already|past|finally|note|as|factory)* arrive`,
		`arrive (glue|text|quote|works|factory|strike|as)* sample`,
	),
	means(ReceiveSample, alone(`already? (note _)? arrive`)).given("sample"),
}

// makingRules start a piece of work.
var makingRules = []rule{
	means(CreateProject,
		`found`, `(create|turn) (glue|inspiration)* (text|quote)? _ project`, `^ _ fresh project colon`,
		`create _ called .+ de _ project`, `^ _ project _ create _ $`,
	).unless("resume brief"),
	means(CreateBrief,
		`(create|turn|submit|draw|strike|let) (glue|text|quote|project|image|modeling|sampling)* brief`,
		`tidy`+about+`brief`, `brief _ create`, `modeler _ create _ order`, `(turn|create|let|submit) _ modeling _ (order|$)`,
	),
	means(CreateSampleTask,
		`(create|strike|turn|submit) _ sampling`, `strike _ sample`, `sampling order`, `^ _ sampling urge _ $`,
		`(let|for) ~5 sampling`, `(code|quote|this|works|factory|can|urge|forme|order) _ sampling`,
		`sampling _ (count|code|colon|create)`, `(create|strike) _ sample order`, `let ~3 (factory|works) _ strike`,
	).unless("progress"),
	means(CreateSampleTask, `text _ sampling`).given("works factory date count"),
	means(GenerateImages,
		`draw (glue|number|text|quote|topic|direction|project|change|fine|not)* (image|drawimage)`,
		`drawimage`, `draw _ sheets`, `(again|ai) _ draw _ quantity _ $`, `image _ again _ draw`, `ai _ draw`,
		`again _ sheets`, `^ _ again _ draw _ $`,
	).unless("reference sample brief"),
	means(GenerateImages, `draw _ (sheets|concept)`, `drawimage`),
	means(SelectConcept,
		`(choose|use|need|want|sift) (glue|concept|image|text)* (ordinal|conceptcode|numbered)`,
		`choose _ (concept|image)? _ number _ $`, `choose _ this _ (concept|image|direction)`,
		`(ordinal|conceptcode|numbered|this concept) (glue|concept|image|fine|as)* choose`,
		`^ (code|text)? _ (sequel|rather) _ (ordinal|conceptcode|numbered|picked) (concept|image)? _ $`,
		`picked image? _ choose _ $`, `(ordinal|conceptcode|picked) _ as _ concept`, `pickimage number`,
		`choose _ lastone`, `^ _ ordinal (concept|image)? urge _ $`,
	).unless("offtopic sample"),
	means(SelectConcept, alone(`(choose|sequel) this`)).given("ordinal conceptcode image"),
	means(SelectConcept, alone(`choose`)).given("ordinal conceptcode"),
}

// lifecycleRules pause, resume and end a project. Their verbs are everyday words, so they need a project in view.
var lifecycleRules = []rule{
	means(ResumeProject, `(cancel|undo) _ hold`, `hold`+about+`(resume|cancel _ $)`).unless("scrap"),
	means(ResumeProject, `resume`).given("code project quote"),
	means(ResumeProject, `(code|project) _ proceed _ $`, `text _ resume _ (sampling|modeling|turn|handle)? _ $`,
		`^ _ resume _ text (please|urge|stop)* $`),
	means(HoldProject, `hold`).given("code project quote"),
	means(HoldProject, `(text|this) _ hold`, `^ _ hold _ text (please|urge|stop)* $`),
	means(CancelProject, `(cancel|kill)`+about+`(code|project)`, `(code|project) (glue|text|quote)* (cancel|kill)`,
		alone(`cancel|kill`), `scrap`,
	).given("code project").unless("sampling sample approval brief image"),
	means(CancelProject, `(text|quote) _ scrap _ $`, `^ _ scrap _ (text|quote) _ $`, `ba (text|quote) _ cancel _ $`,
		`(code|project) _ cancel _ $`),
	means(CancelProject, `^ _ text _ drop _ $`).given("dismiss"),
}

// weakRules catch what may be a request, and only offer buttons.
var weakRules = []rule{
	means(RecordFeedback, `^ (glue|need|let|factory)* change`, `(fault|remark) ~6 need? change`).
		given("sample").given("fault remark").unless("ask fixed"),
	means(RecordFeedback, `sample ~3 need _ change`, `^ _ need _ change`).given("sample").unless("fine verdict"),
	hints(alone(`code? (pass|approve)`), PassSample, Approve),
	hints(`reject`, RejectSample, RejectApproval),
	hints(alone(`submit`), SubmitApproval),
	hints(alone(`hold`), HoldProject),
	hints(alone(`resume`), ResumeProject),
	hints(alone(`text cancel`), CancelProject),
	hints(alone(`scrap|kill`), CancelProject, RejectSample),
	hints(alone(`text? sampling`), CreateSampleTask, ProjectStatus),
	hints(alone(`modeling|brief`), CreateBrief),
	hints(alone(`approval`), SubmitApproval, MyTodo),
	hints(alone(`inspiration`), CaptureInspiration, ReviewInspirations),
	hints(alone(`note`), CaptureInspiration, RecordFeedback).unless("arrive"),
	hints(alone(`ordinal|conceptcode|choose this`), SelectConcept),
	hints(`sample _ fine`, PassSample),
	hints(`fault`, RecordFeedback).given("sample code"),
	hints(`^ _ code _ $`, ProjectStatus),
}
