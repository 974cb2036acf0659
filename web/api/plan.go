package api

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
)

func (s server) routePlans(*http.ServeMux, *bearer.Guard) {}
