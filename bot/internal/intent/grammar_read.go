package intent

// guidanceRules ask what Hermes can do, or what waits for the speaker.
var guidanceRules = []rule{
	means(Help,
		`^ (please|look|need|want|urge|mention|stop)* (glue|look)? help _ $`,
		`you _ can _ forme? (handle|create) _ what`,
		`^ _ can _ (handle|create) _ what _ $`,
		`^ _ can _ (handle _)? what _ $`,

		`what _ feature`, `feature ~2 (what|how)`, `(look|said) _ feature`, alone(`feature`),
		`how _ (use|step) _ $`, `not _ can? use _ $`, `help ~4 (how|feature)`,
	).unless("offtopic"),
	means(MyTodo,
		`todo`, `turnof me`, `me (glue|need)* what _ $`,
		`what ~4 (need|wait|let) me`,
		`(wait|need) me _ (approval|handle|approve|confirm|look) (de|_ ask|_ $)`,
		`me (glue|have|work)* what _ (work|need|not)`,
		`me _ (need|can)? _ (handle|create) _ what`,
		`^ (glue|look)* me _ work (glue|have|what)* $`,
		`(have|what) _ me _ (work|need)`,
		`what _ (muse|need)? me (need|have)? _ handle`,
		`(what|have|ask) _ (wait|need|for) _ me _ (approval|handle|approve)`,
	).unless("offtopic code"),
}

// lookRules open a list or search it.
var lookRules = []rule{
	means(Board,
		`board`,
		`(all|what) _ (sampling|modeling|approval|late|hold)? _ project`, `project every _ (howis|progress)`,
		`project page _ $`, `work _ project ~3 (progress|howis)`, `what _ sample _ (need|late|arrive)`,
		`all _ (sampling|sample)? _ progress`,
		`project (glue|be|have)* (what|all) (glue|late|progress)* $`,
		`what _ (sample|sampling)? _ late`, `late _ (project|sample|sampling)`,

		`what ~2 (sampling|modeling|approval) _ $`,
	).unless("code"),
	means(SearchInspirations,
		`(search|seek) ~9 inspiration`,
		`inspiration ~7 (search|seek)`,
		`library (glue|ask|have)* (ask|have) _ (text|quote|topic)`, `(text|quote) _ de inspiration _ have _ what`,
		`(ask|have) ~2 saved`, `saved ~9 (search|where|ask)`, `search ~5 saved`,
		`^ (glue|past|look)* (ask|have) ~4 text ~3 inspiration`,
		`look _ (text|quote) ~3 de inspiration`,
		`^ _ seek`, `text _ inspiration (be|glue)* where`, `^ have inspiration _ text`,
	).unless("found sift offtopic"),
	means(ReviewInspirations,
		`(look|sift) (glue|past|saved|save|wait|sift|date|not|handle|all)* inspiration`,
		`inspiration ~6 (sift|look)`, alone(`library`), `library _ (have _)? what`, `sift _ $`,
	).given("inspiration").unless("found collect concept"),
	means(ReviewInspirations, `sift`).given("library").unless("found collect ordinal"),
	// In 出几张图看看 the looking is only the purpose.
	means(GenerateImages, `draw again? quantity (glue|text)* (image|look)`).unless("sample brief"),
	means(ReviewImages, `(look|sift) ~3 concept _ $`).unless("library choose"),
	means(ReviewImages,
		`(look|sift) (glue|text|quote|draw|past|already|project|all)* concept`,
		`(look|sift) (glue|text|quote|past|already|project)* (draw _ image|drawimage de)`,
		`(look|sift) _ (code|text) _ image _ $`,
		`(concept|draw _ image|drawimage de|(code|text|this) de? image) (glue|need|want)* (look|sift|where)`,
		`pickimage _ $`, `image _ sift`, `draw le? what image`, `look (glue|past)* image _ $`,
		`^ (glue|text)* image (glue|draw)* ask`, `(look|sift) _ ai _ image`,
		`(concept|draw _ image) _ (draw|create)? _ ask`, `sift _ image`, `(concept|image|drawimage) _ (howis|page)`,
		`what _ concept`, `concept _ have _ what`,
		`^ (please|ai|this|de)* (code|text)? (de|ai)* concept concept? stop* $`,
	).unless("library reject reference sample ordinal"),
}

// statusRules ask how one project stands. A question about any step of the workflow does so too: see answerTo.
var statusRules = []rule{
	means(ProjectStatus,
		`progress`, `recount _ (code|text? _ project) _ $`,
		`(code|taskcode|project|sample|sampling|modeling|approval|brief) ~6 (howis|when|where|why|remain)`,
		`(code|taskcode|sample|sampling|approval|brief|feedback) ~6 ask`,
		`(howis|when|where|what|remain) ~5 (code|sample|sampling|approval|feedback)`,
		`(look|search) _ (text _)? (code|taskcode|project|sample|sampling|feedback|brief|approval)`,
		`^ _ text (glue|need)* (howis|when) _ $`, `text be? why during`,
		`(submit|verdict|approve|submitapproval) _ ornot _ $`,
		`(submit|verdict|approve|reject|modeling|hold) ~2 le? ask`, `(sample|approval|modeling) ~4 (le|glue) not _ $`,
	).unless("offtopic how muse"),
	means(ProjectStatus, `progress _ how`),
	means(Help, `how|meaning`).given("project sample sampling approval inspiration brief feedback concept").
		unless("offtopic"),
}

// looseRules need only two ideas in one message, in any order. A wrong read costs little, so they come last and
// catch the wordings that no exact rule foresaw.
var looseRules = []rule{
	means(SearchInspirations, `search|saved`).given("inspiration saved").given("text quote").given("search ask"),
	means(ReviewInspirations, `look|sift|what`).given("inspiration"),
	means(ReviewImages, `look|sift`).given("image").given("concept draw drawimage code"),
	means(Board, `all|what|late`).given("project").given("ask look").unless("code this offtopic"),
	means(MyTodo, `(me|what) ~4 (handle|approving|approval) de`, `(me|want) ~2 handle _ what`).given("what").
		unless("offtopic code"),
	means(Help, `you _ feature`, `(can|have) _ help _ ask`, `^ helpme _ $`),
	means(ProjectStatus, `ask|look|search`).given("code taskcode").unless("muse"),
}
