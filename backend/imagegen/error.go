package imagegen

import (
	"fmt"
	"net/http"
	"strings"
)

// Outcome says what became of a failed request, and so whether sending it again could pay twice.
type Outcome string

// The outcomes of a failed request.
const (
	// NotStarted was surely not billed and is safe to retry: no connection was made, or a rate limit was hit.
	NotStarted Outcome = "not_started"
	// Refused is final until someone changes the request, the settings or the account.
	Refused Outcome = "refused"
	// Unknown may have been billed, so a person decides whether to try again.
	Unknown Outcome = "unknown"
)

// Error is a failed request. Message is for the user, in Chinese; Err is for the log. Neither holds the key.
type Error struct {
	Outcome Outcome
	Message string
	Err     error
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

const mayBeBilled = "这次可能已经计费，请先到生图服务的后台核对，再决定是否重新生成。"

// refusal is the service's own account of a failure. Code is a string at some vendors and a number at others.
type refusal struct {
	Code    any    `json:"code"`
	Type    string `json:"type"`
	Message string `json:"message"`
}

// explain classifies a refusal. The vendor's words go to the log only, since they may quote the key or the account.
func (r refusal) explain(status int, key string) *Error {
	detail := fmt.Sprintf("HTTP %d: %v %s: %s", status, r.Code, r.Type, r.Message)
	if key != "" {
		detail = strings.ReplaceAll(detail, key, "[key]")
	}
	cause := fmt.Errorf("%.500s", detail)
	switch {
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		return &Error{Unknown, fmt.Sprintf("生图服务出错（HTTP %d）。", status) + mayBeBilled, cause}
	case r.is("moderation", "content_policy", "sensitivecontent", "inspection", "infringement"):
		return &Error{Refused, "提示词或图片没有通过生图服务的内容审核。请修改提示词或更换参考图后再生成。", cause}
	case status == http.StatusPaymentRequired || r.is("insufficient", "billing", "overdue", "arrearage", "setlimit"):
		return &Error{Refused, "生图服务的余额或额度已用完。请管理员充值或调高额度后再生成。", cause}
	case status == http.StatusTooManyRequests:
		return &Error{NotStarted, "生图服务正在限流，这次没有计费。请稍后再试。", cause}
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return &Error{Refused, "生图服务不接受当前密钥，或密钥无权使用该模型。请管理员检查 LINGXI_IMAGE_KEY。", cause}
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status/100 == 3:
		return &Error{Refused, "找不到生图接口或模型。请管理员检查 LINGXI_IMAGE_URL 和 LINGXI_IMAGE_MODEL。", cause}
	case status/100 == 2:
		return &Error{Unknown, "生图服务没有返回图片。" + mayBeBilled, cause}
	}
	return &Error{Refused, "生图服务不接受这次请求。请缩短提示词、减少张数或参考图后再试；仍然失败请管理员查看日志。", cause}
}

// is reports whether the refusal's code or type contains one of the lower-case words.
func (r refusal) is(words ...string) bool {
	name := strings.ToLower(fmt.Sprint(r.Code, " ", r.Type))
	for _, word := range words {
		if strings.Contains(name, word) {
			return true
		}
	}
	return false
}
