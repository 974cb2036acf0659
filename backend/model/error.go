package model

import (
	"fmt"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/internal/billing"
)

// Error is a failed call. Message is for the user, in Chinese; Err is for the log. Neither holds the key.
type Error struct {
	Message string
	// Temporary says that the same call may succeed later.
	Temporary bool
	Err       error
}

// Error returns the message and its cause.
func (e *Error) Error() string {
	if e.Err == nil {
		return e.Message
	}
	return e.Message + " (" + e.Err.Error() + ")"
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

func unreachable(cause error) *Error {
	return &Error{"连不上模型服务，或等待超时。请稍后再试，或请管理员检查 LINGXI_MODEL_URL 和网络。", true, cause}
}

func refusal(status int, reply string) *Error {
	cause := fmt.Errorf("HTTP %d: %s", status, reply)
	switch {
	case billing.OutOfCredit(status, reply):
		return &Error{"模型服务的余额或额度已用完。请管理员充值。", false, cause}
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return &Error{"模型服务不接受当前密钥。请管理员检查 LINGXI_MODEL_KEY。", false, cause}
	case status == http.StatusNotFound:
		return &Error{"找不到模型或接口。请管理员检查 LINGXI_MODEL_URL 和 LINGXI_MODEL_NAME。", false, cause}
	case status == http.StatusTooManyRequests:
		return &Error{"模型服务正在限流。请稍后再试。", true, cause}
	case status >= http.StatusInternalServerError:
		return &Error{"模型服务暂时出错。请稍后再试。", true, cause}
	}
	return &Error{"模型服务不接受这次请求。请管理员查看日志，并检查 LINGXI_MODEL_NAME。", false, cause}
}
