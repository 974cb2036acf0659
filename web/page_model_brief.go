package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

var modelBrief = page{show: func(*visit) (templ.Component, error) { return nil, action.NotFound("这个页面还没有做好。") }}
