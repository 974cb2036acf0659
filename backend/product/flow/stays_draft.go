package flow

// A draft is allowed where it could be used. An account of progress suits every stage, and is no write on the project.
var draftStays = map[string]stages{
	"draft_design_directions": drawing,
	"draft_image_prompt":      drawing,
	"draft_modeling_brief":    briefed,
	"draft_sample_feedback":   {Sampling},
	"draft_approval_summary":  {Sampling, Approval},
}
