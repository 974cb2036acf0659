package api

import (
	"net/http"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// chainFailure is an error of the task API.
type chainFailure struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

// The task API fixes the words of these.
var (
	chainUnreadable = chainFailure{http.StatusBadRequest, "INVALID_ARGUMENT", "请求体解析失败"}
	chainStranger   = chainFailure{http.StatusUnauthorized, "INVALID_CREDENTIALS", "认证失败"}
	chainNotQueued  = chainFailure{http.StatusBadGateway, "TASK_PUBLISH_FAILED", "发布任务到队列失败"}
	chainNotReady   = chainFailure{http.StatusServiceUnavailable, string(chain.NoNode), "任务服务未初始化"}
)

func (f chainFailure) write(w http.ResponseWriter) {
	if f.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", `Bearer realm="lingxi"`)
	}
	wire.Write(w, f.status, f)
}

func refuseChain(w http.ResponseWriter, refusal *action.Error) { chainFailureOf(refusal).write(w) }

func chainFailureOf(refusal *action.Error) chainFailure {
	as := func(status int, code string) chainFailure { return chainFailure{status, code, refusal.Detail()} }
	switch refusal.Code {
	case action.CodeInvalid:
		return as(http.StatusBadRequest, invalidChainCode(refusal.Field))
	case action.CodeUnauthenticated:
		return chainStranger
	case action.CodeForbidden:
		return as(http.StatusForbidden, "PERMISSION_DENIED")
	case action.CodeNotFound:
		if refusal.Field != "id" {
			return as(http.StatusNotFound, "PROJECT_NOT_FOUND")
		}
		return as(http.StatusNotFound, "TASK_NOT_FOUND")
	case action.CodeConflict, action.CodeRefused:
		return as(http.StatusConflict, "TASK_CONFLICT")
	case action.CodeTooLarge:
		return as(http.StatusRequestEntityTooLarge, "REQUEST_TOO_LARGE")
	case action.CodeRateLimited:
		return as(http.StatusTooManyRequests, "RATE_LIMITED")
	default:
		return as(http.StatusInternalServerError, "INTERNAL_ERROR")
	}
}

func invalidChainCode(field string) string {
	switch field {
	case "goal":
		return "TASK_VALIDATION_FAILED"
	case "limit", "offset", "status", "since", "until", "has_result", "order":
		return "INVALID_" + strings.ToUpper(field)
	}
	return chainUnreadable.Code
}
