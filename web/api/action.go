package api

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

func (s server) runAction(w http.ResponseWriter, r *http.Request, req action.Request) (action.Reply[any], error) {
	input, err := wire.ReadBody(w, r)
	if err != nil {
		return action.Reply[any]{}, err
	}
	return s.backend.Runner.Do(r.Context(), r.PathValue("name"), req, input)
}
