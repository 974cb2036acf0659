package imagegentest

import (
	"encoding/base64"
	"io"
	"net/http"
	"slices"
	"strconv"
)

// Gateway says how a reseller of OpenAI's API departs from it.
type Gateway struct {
	// Asked for several pictures, some refuse, and some draw one.
	RefusesCount, IgnoresCount bool
	// DataURLs and Links answer in the url field.
	DataURLs, Links bool
}

// ActAs makes OpenAI's stand-in behave as the gateway does.
func (s *Service) ActAs(gateway Gateway) { s.locked(func() { s.gateway = gateway }) }

func (s *Service) asOpenAI(api *http.ServeMux) string {
	s.Model = "gpt-image-2"
	s.errors = map[Fault]errorReply{
		Throttled: {429, `{"error":{"message":"Rate limit reached","type":"requests","param":null,"code":"rate_limit_exceeded"}}`},
		Moderated: {400, `{"error":{"message":"Rejected by the safety system.","type":"user_error","code":"moderation_blocked"}}`},
		BadKey:    {401, `{"error":{"message":"Incorrect API key: ` + key + `","type":"invalid_request_error","code":"invalid_api_key"}}`},
		NoBalance: {429, `{"error":{"message":"You exceeded your quota.","type":"insufficient_quota","code":"insufficient_quota"}}`},
		NoModel:   {400, `{"error":{"message":"Invalid value.","type":"invalid_request_error","param":"model","code":"invalid_value"}}`},
	}
	api.HandleFunc("POST /images/generations", func(w http.ResponseWriter, r *http.Request) {
		var in struct {
			Model, Prompt string
			N             int
		}
		s.decode(r, &in)
		if in.Prompt == "" {
			reply(w, http.StatusBadRequest, object{"error": object{"param": "prompt", "code": "missing_required_parameter"}})
			return
		}
		s.drawInline(w, r, in.Model, Order{Prompt: in.Prompt, Count: in.N})
	})
	api.HandleFunc("POST /images/edits", s.edit)
	return "/v1"
}

func (s *Service) edit(w http.ResponseWriter, r *http.Request) {
	form, err := r.MultipartReader()
	if err != nil {
		s.require(false, "an edit is a multipart form")
		return
	}
	var o Order
	var names []string
	fields := map[string]string{}
	for part, err := form.NextPart(); err == nil; part, err = form.NextPart() {
		data, _ := io.ReadAll(part)
		if part.FileName() == "" {
			s.require(slices.Contains([]string{"model", "prompt", "n"}, part.FormName()), "unknown field "+part.FormName())
			fields[part.FormName()] = string(data)
			continue
		}
		s.require(part.Header.Get("Content-Type") == http.DetectContentType(data), "a file must have its true content type")
		o.References = append(o.References, data)
		names = append(names, part.FormName())
	}
	s.require(slices.Equal(names, []string{"image"}) || slices.Equal(slices.Compact(names), []string{"image[]"}), "files go in image[]")
	s.require(len(o.References) <= 16, "at most 16 references")
	o.Prompt = fields["prompt"]
	o.Count, _ = strconv.Atoi(fields["n"])
	s.drawInline(w, r, fields["model"], o)
}

func (s *Service) drawInline(w http.ResponseWriter, r *http.Request, model string, o Order) {
	s.require(o.Count >= 1 && o.Count <= 10, "n must be 1 to 10")
	var gateway Gateway
	s.locked(func() { gateway = s.gateway })
	if gateway.RefusesCount && o.Count > 1 {
		s.locked(func() { s.requests++ })
		reply(w, http.StatusBadRequest, object{"error": object{"code": "unknown_parameter", "param": "tools[0].n"}})
		return
	}
	if gateway.IgnoresCount {
		o.Count = 1
	}
	o, taken := s.take(w, model, o)
	if !taken {
		return
	}
	s.await(r)
	var data []object
	for n := range o.Count {
		encoded := base64.StdEncoding.EncodeToString(Picture(o.Ticket, n))
		switch {
		case gateway.DataURLs:
			data = append(data, object{"url": "data:image/png;base64," + encoded})
		case gateway.Links:
			data = append(data, object{"url": s.link(o)})
		default:
			data = append(data, object{"b64_json": encoded})
		}
	}
	reply(w, http.StatusOK, object{"created": 1, "data": data})
}
