package imagegentest

import (
	"fmt"
	"net/http"
)

func (s *Service) asSeedream(api *http.ServeMux) string {
	s.Model = "doubao-seedream-4-5-251128"
	s.errors = map[Fault]errorReply{
		Throttled: {429, `{"error":{"code":"ModelAccountIpmRateLimitExceeded","message":"IPM limit exceeded.","type":"TooManyRequests"}}`},
		Moderated: {400, `{"error":{"code":"InputTextSensitiveContentDetected.PolicyViolation","message":"Refused.","type":"BadRequest"}}`},
		BadKey:    {401, `{"error":{"code":"AuthenticationError","message":"The API key is invalid.","type":"Unauthorized"}}`},
		NoBalance: {403, `{"error":{"code":"AccountOverdueError","message":"The account is overdue.","type":"Forbidden"}}`},
		NoModel:   {404, `{"error":{"code":"ModelNotOpen","message":"The model is not activated.","type":"NotFound"}}`},
	}
	api.HandleFunc("POST /images/generations", func(w http.ResponseWriter, r *http.Request) {
		var in struct {
			Model, Prompt, Size string
			Image               []string
			Format              string `json:"response_format"`
			Watermark           bool
		}
		s.decode(r, &in)
		if in.Prompt == "" {
			reply(w, http.StatusBadRequest, object{"error": object{"code": "MissingParameter", "type": "BadRequest"}})
			return
		}
		var width, height int
		_, _ = fmt.Sscanf(in.Size, "%dx%d", &width, &height)
		s.require(width*height >= 3_686_400, "the size needs at least 3,686,400 pixels")
		s.require(in.Format == "b64_json", "this stand-in answers inline only")
		s.require(len(in.Image) <= 14, "at most 14 references")
		s.drawInline(w, r, in.Model, Order{Prompt: in.Prompt, Count: 1, References: s.references(in.Image...)})
	})
	return "/api/v3"
}
