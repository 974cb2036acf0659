package flow

var conceptStays = map[string]stages{
	"finish_generation":         open,
	"create_ai_generation_task": drawing,
	"add_concepts":              drawing,
	"review_ai_concept":         drawing,
}
