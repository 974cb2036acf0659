package prompts

// All lists the prompts, in the order that a product meets them.
func All() []Prompt {
	status := Argument{"records", "项目记录，即 get_product_project_status 的结果", true}
	return []Prompt{
		{
			"把用户口述整理成产品灵感记录", "draft_inspiration", "把一段聊天或口述整理成标题、说明和标签。",
			[]Argument{{"words", "用户的原话", true}},
		},
		{
			"从图片提炼灵感描述", "draft_picture_description", "描述随附的图片，并给出便于搜索的标签。",
			[]Argument{{"records", "这条灵感已有的标题和备注", false}},
		},
		{
			"根据灵感给出三个设计方向", "draft_design_directions", "从一条灵感出发，给出三个差别明显的设计方向。",
			[]Argument{{"records", "灵感的标题、备注和图片描述", true}, {"words", "用户的额外要求", false}},
		},
		{
			"生成 AI 生图提示词", "draft_image_prompt", "把灵感和设计方向写成一段生图提示词。",
			[]Argument{{"records", "项目名称和它的灵感", true}, {"words", "选定的方向或额外要求", false}},
		},
		{
			"把选定方案整理成建模需求", "draft_modeling_brief", "从选定的方案和备注里整理出建模需求单，不知道的留空。",
			[]Argument{{"records", "选定方案的提示词和备注", true}, {"words", "用户补充的要求", false}},
		},
		{
			"把图片反馈整理成工厂修改意见", "draft_sample_feedback", "把零散的样品反馈拆成一条条工厂能照着做的修改意见。",
			[]Argument{{"words", "反馈的原话，包括图片上的标注", true}},
		},
		{"生成审批摘要", "draft_approval_summary", "写一份审批人在手机上一屏能看完的摘要。", []Argument{status}},
		{"解释项目进度并推荐下一步", "draft_progress_account", "用平常话说明项目到了哪一步、在等谁、接下来做什么。", []Argument{status}},
	}
}
