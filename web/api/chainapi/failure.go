package chainapi

import (
	"net/http"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// failure is an error of the task API.
type failure struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

// The task API fixes the words of these.
var (
	unreadable      = failure{http.StatusBadRequest, "INVALID_ARGUMENT", "请求体解析失败"}
	unauthenticated = failure{http.StatusUnauthorized, "INVALID_CREDENTIALS", "认证失败"}
	notQueued       = failure{http.StatusBadGateway, "TASK_PUBLISH_FAILED", "发布任务到队列失败"}
	notReady        = failure{http.StatusServiceUnavailable, string(chain.NoNode), "任务服务未初始化"}
)

func (f failure) write(w http.ResponseWriter) {
	if f.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", `Bearer realm="lingxi"`)
	}
	wire.Write(w, f.status, f)
}

func refuse(w http.ResponseWriter, refusal *action.Error) { failureOf(refusal).write(w) }

func failureOf(refusal *action.Error) failure {
	as := func(status int, code string) failure { return failure{status, code, refusal.Detail()} }
	switch refusal.Code {
	case action.CodeInvalid:
		return as(http.StatusBadRequest, invalidCode(refusal.Field))
	case action.CodeUnauthenticated:
		return unauthenticated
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

func invalidCode(field string) string {
	switch field {
	case "goal":
		return "TASK_VALIDATION_FAILED"
	case "limit", "offset", "status", "since", "until", "has_result", "order":
		return "INVALID_" + strings.ToUpper(field)
	}
	return unreadable.Code
}
