package imagegentest

import (
	"math"
	"net/http"
	"regexp"
)

func (s *Service) asDashScope(api *http.ServeMux) string {
	s.Model = "wan2.7-image"
	s.errors = map[Fault]errorReply{
		Throttled: {429, `{"code":"Throttling.AllocationQuota","message":"Allocated quota exceeded.","request_id":"1"}`},
		BadKey:    {401, `{"code":"InvalidApiKey","message":"Invalid API-key provided.","request_id":"1"}`},
		NoBalance: {400, `{"code":"Arrearage","message":"Access denied.","request_id":"1"}`},
		NoModel:   {400, `{"code":"InvalidParameter","message":"Model not exist.","request_id":"1"}`},
	}
	api.HandleFunc("POST /services/aigc/image-generation/generation", s.submitTask)
	api.HandleFunc("GET /tasks/{id}", s.showTask)
	api.HandleFunc("POST /tasks/{id}/cancel", s.cancel)
	return "/api/v1"
}

var starredSize = regexp.MustCompile(`^\d+\*\d+$`)

func (s *Service) submitTask(w http.ResponseWriter, r *http.Request) {
	var in struct {
		Model string
		Input struct {
			Messages [1]struct {
				Role    string
				Content []struct{ Image, Text string }
			}
		}
		Parameters struct {
			N         int
			Size      string
			Seed      int64
			Watermark bool
		}
	}
	s.decode(r, &in)
	o := Order{Count: in.Parameters.N, Seed: in.Parameters.Seed}
	for _, item := range in.Input.Messages[0].Content {
		o.Prompt += item.Text
		if item.Image != "" {
			o.References = append(o.References, s.references(item.Image)...)
		}
	}
	s.require(r.Header.Get("X-DashScope-Async") == "enable", "the route is asynchronous only")
	s.require(in.Input.Messages[0].Role == "user", "the message is the user's")
	s.require(o.Count == 1, "n must be sent, and this stand-in draws one")
	s.require(starredSize.MatchString(in.Parameters.Size), "the size is WIDTH*HEIGHT")
	s.require(o.Seed >= 0 && o.Seed <= math.MaxInt32, "the seed is out of range")
	s.require(len(o.References) <= 9, "at most 9 references")
	if o, taken := s.take(w, in.Model, o); taken {
		reply(w, http.StatusOK, object{"request_id": "1", "output": object{"task_id": o.Ticket, "task_status": "PENDING"}})
	}
}

func (s *Service) showTask(w http.ResponseWriter, r *http.Request) {
	o, state := s.poll(r.PathValue("id"))
	content := []object{{"type": "text", "text": o.Prompt}, {"type": "image", "image": s.link(o)}}
	output := map[orderState]object{
		missing:   {"task_status": "UNKNOWN"},
		drawing:   {"task_status": "PENDING"},
		cancelled: {"task_status": "CANCELED"},
		failed:    {"task_status": "FAILED", "code": "DataInspectionFailed", "message": "The output may be inappropriate."},
		drawn:     {"task_status": "SUCCEEDED", "choices": []object{{"message": object{"role": "assistant", "content": content}}}},
	}[state]
	output["task_id"] = r.PathValue("id")
	reply(w, http.StatusOK, object{"request_id": "1", "output": output})
}
