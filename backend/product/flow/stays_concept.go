package flow

var conceptStays = map[string]stages{
	"create_ai_generation_task": drawing,
	"vary_ai_concept":           drawing,
	"retry_ai_generation_task":  drawing,
	"cancel_ai_generation_task": active,
	"receive_ai_images":         open,
	"add_concepts":              drawing,
	"review_ai_concept":         drawing,
}
