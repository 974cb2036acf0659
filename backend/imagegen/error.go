package imagegen

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/billing"
)

// Outcome says what became of a failed request, and so whether sending it again could pay twice.
type Outcome string

// The outcomes of a failed request.
const (
	// Transient cost nothing and is safe to retry: no connection was made, a rate limit was hit, or a poll failed.
	Transient Outcome = "transient"
	// Refused cost nothing, and is final until someone changes the request, the settings or the account.
	Refused Outcome = "refused"
	// Unknown may have been drawn and billed.
	Unknown Outcome = "unknown"
	// Lost was accepted, and probably billed, but its pictures cannot be had.
	Lost Outcome = "lost"
)

// Error is a failed request. It never holds the key.
type Error struct {
	Outcome Outcome
	// RetryAfter is how long the service asked us to wait, if it did.
	RetryAfter time.Duration

	reason reason
	cause  error
}

func fail(outcome Outcome, why reason, cause error) *Error {
	return &Error{Outcome: outcome, reason: why, cause: cause}
}

// Message tells the user, in Chinese, what went wrong and what to do.
func (e *Error) Message() string { return e.reason.message }

// BadRequest reports whether the service objected to the form of the request, and not to its content or the account.
// Gateways that draw one picture at a time refuse a larger count so, each in words of its own.
func (e *Error) BadRequest() bool { return e.reason == rejected }

// Error returns the outcome and the service's own words, which are for the log: they may name the account.
func (e *Error) Error() string { return fmt.Sprintf("image request %s: %v", e.Outcome, e.cause) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.cause }

// reason is a kind of failure, as it is put to a user and to the operator.
type reason struct{ message, fix string }

const (
	tryLater = "the image service is failing; try again later"
	checkURL = "set LINGXI_IMAGE_URL to the base of the provider's API, and check LINGXI_IMAGE_PROVIDER"
)

var (
	unreachable = reason{"连不上生图服务。请稍后重试，或请管理员检查 LINGXI_IMAGE_URL 和网络。", "cannot connect; check LINGXI_IMAGE_URL and the network"}
	interrupted = reason{"等待生图服务时超时或连接中断。", "the connection broke; check LINGXI_IMAGE_URL and the network"}
	throttled   = reason{"生图服务正在限流，请稍后重试。", "the image service is throttling this key; try again later"}
	broken      = reason{"生图服务出错了，请稍后重试。", tryLater}
	garbled     = reason{"生图服务的回复无法识别，里面没有图片。", checkURL}
	badKey      = reason{"生图服务不接受当前密钥，或密钥无权使用该模型。请管理员检查 LINGXI_IMAGE_KEY。", "set LINGXI_IMAGE_KEY to a valid key for this region and model"}
	noBalance   = reason{"生图服务的余额或额度已用完。请管理员充值或调高额度后重试。", "top up the account, or raise its spending limit"}
	noRoute     = reason{"找不到生图接口或模型。请管理员检查 LINGXI_IMAGE_URL 和 LINGXI_IMAGE_MODEL。", "check LINGXI_IMAGE_MODEL and LINGXI_IMAGE_URL"}
	noModel     = reason{"生图模型不存在或还没有开通。请管理员检查 LINGXI_IMAGE_MODEL。", "set LINGXI_IMAGE_MODEL to an image model that the account has activated"}
	rejected    = reason{"生图服务不接受这次请求。请缩短描述或减少参考图后再出图；仍然失败请管理员查看日志。", checkURL}
	moderated   = reason{message: "描述或图片没有通过生图服务的内容审核。请修改描述或更换参考图后再出图。"}
	infringing  = reason{message: "生图服务认为内容可能涉及他人的 IP。请去掉角色名、品牌名或相关参考图后再出图。"}
	stopped     = reason{message: "任务在生图服务那边被取消了。需要的话请重试。"}
	expired     = reason{message: "生图服务已经找不到这个任务，结果可能过期了。"}
	unfetchable = reason{message: "图已经画好，但取不回来或打不开。"}
)

// apiError is the service's own account of a failure. Code is a string at some vendors and a number at others.
type apiError struct {
	Code    any    `json:"code"`
	Type    string `json:"type"`
	Param   any    `json:"param"`
	Message string `json:"message"`
}

// explain classifies an error that came with the given HTTP status.
func (e *endpoint) explain(status int, c apiError) *Error {
	words := fmt.Sprintf("HTTP %d: %v %s: %s", status, c.Code, c.Type, c.Message)
	if e.key != "" {
		words = strings.ReplaceAll(words, e.key, "[key]")
	}
	outcome, why := c.classify(status)
	return fail(outcome, why, fmt.Errorf("%.500s", words))
}

func (c apiError) classify(status int) (Outcome, reason) {
	code := fmt.Sprint(c.Code, " ", c.Type)
	switch {
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		return Unknown, broken
	case mentions(code, "infringement"):
		return Refused, infringing
	case mentions(code, "moderation", "content_policy", "sensitivecontent", "inspectionfailed", "inspection_failed"),
		mentions(c.Message, "nsfw", "flagged as sensitive"):
		return Refused, moderated
	case billing.OutOfCredit(status, code+" "+c.Message):
		return Refused, noBalance
	case status == http.StatusTooManyRequests:
		return Transient, throttled
	case c.Param == "model" || mentions(code, "modelnotopen", "model_not_found", "endpointormodel") || mentions(c.Message, "model not exist"):
		return Refused, noModel
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return Refused, badKey
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status/100 == 3:
		return Refused, noRoute
	case status/100 == 2 && !mentions(code, "invalid"): // The service reports that a run has failed.
		return Refused, broken
	}
	return Refused, rejected
}

func mentions(s string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(s), word) })
}

// asUnbilled reclassifies the failure of a request that is never billed, and so can always be sent again.
func asUnbilled(err error) error {
	if failure, ok := errors.AsType[*Error](err); ok && failure.Outcome == Unknown {
		failure.Outcome = Transient
	}
	return err
}

// asPollError is asUnbilled for a ticket: a refusal to answer does not undo the bill.
func asPollError(err error) error {
	if failure, ok := errors.AsType[*Error](err); ok && failure.Outcome == Refused {
		failure.Outcome = Lost
		if failure.reason == noRoute {
			failure.reason = expired
		}
	}
	return asUnbilled(err)
}
