package action

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// ErrorCode is the stable kind of an [Error]. Each surface maps it to its own kind of reply.
type ErrorCode string

// The error codes.
const (
	CodeInvalid         ErrorCode = "invalid"
	CodeUnauthenticated ErrorCode = "unauthenticated"
	CodeForbidden       ErrorCode = "forbidden"
	CodeNotFound        ErrorCode = "not_found"
	CodeConflict        ErrorCode = "conflict"
	CodeRefused         ErrorCode = "refused"
	CodeTooLarge        ErrorCode = "too_large"
	CodeRateLimited     ErrorCode = "rate_limited"
	CodeInternal        ErrorCode = "internal"
)

// Error is a refusal that is fit to show: its Chinese message names the cause and the next step.
// An action that returns one has changed nothing.
type Error struct {
	Code    ErrorCode `json:"code"`
	Message string    `json:"message"`
	// Field is the input that is missing, wrong or ambiguous, when it is one.
	Field string `json:"field,omitempty"`
	// Choices are the values of Field that would fit.
	Choices []Choice `json:"choices,omitempty"`
	// Hint tells a program which inputs, settings or actions the message means. People are not shown it.
	Hint string `json:"hint,omitempty"`
}

// Choice is one way to settle an ambiguity.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

func (e *Error) Error() string { return e.Message }

// In names the input field that the error is about.
func (e *Error) In(field string) *Error {
	e.Field = field
	return e
}

// Hinting adds a hint for programs.
func (e *Error) Hinting(hint string) *Error {
	e.Hint = hint
	return e
}

// Detail is the message with its hint or its field, for a reply to a program that has room for only one text.
func (e *Error) Detail() string {
	detail := cmp.Or(e.Hint, e.Field)
	if detail != "" {
		return e.Message + "（" + detail + "）"
	}
	return e.Message
}

// Errorf returns an error with the given code.
func Errorf(code ErrorCode, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid says that the input is wrong in itself.
func Invalid(format string, args ...any) *Error { return Errorf(CodeInvalid, format, args...) }

// Forbidden says that the actor lacks a right.
func Forbidden(format string, args ...any) *Error { return Errorf(CodeForbidden, format, args...) }

// NotFound says that an object does not exist, or not for this actor.
func NotFound(format string, args ...any) *Error { return Errorf(CodeNotFound, format, args...) }

// Conflict says that the request clashes with something done before.
func Conflict(format string, args ...any) *Error { return Errorf(CodeConflict, format, args...) }

// Refused says that a business rule does not allow this now.
func Refused(format string, args ...any) *Error { return Errorf(CodeRefused, format, args...) }

// Ambiguous says that several objects fit, and lists the first few for the caller to name one in field.
func Ambiguous(field, what string, choices []Choice) *Error {
	const listed = 10
	err := Invalid("有 %d 个%s符合，请用编号指明一个：", len(choices), what).In(field)
	err.Choices = choices[:min(len(choices), listed)]
	for i, choice := range err.Choices {
		if i > 0 {
			err.Message += "、"
		}
		err.Message += choice.Label
	}
	return err
}

// HasCode reports whether err is an error that [Explain] gives this code.
func HasCode(err error, code ErrorCode) bool { return err != nil && Explain(err).Code == code }

// Explain returns err as it may be shown. Any other error than an [Error] becomes [CodeInternal],
// with its cause left out: log that.
func Explain(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	switch {
	case errors.Is(err, storage.ErrFull):
		return Errorf(CodeInternal, "服务器的存储空间满了，这次没有保存，已有的数据不受影响。请联系管理员清理或扩容，然后再试一次。")
	case errors.Is(err, storage.ErrDamaged):
		return Errorf(CodeInternal, "数据库里有一条记录已损坏，读不出来，什么都没有改动。请管理员查看日志，并从备份恢复。")
	case errors.Is(err, storage.ErrUnreachable):
		return Errorf(CodeInternal, "暂时连不上数据库。请过一会儿看看这次操作是否已经生效，没有就再试一次；一直不行请联系管理员检查数据库。")
	}
	return Errorf(CodeInternal, "服务器出了点问题，请稍后再试；一直不行请联系管理员查看日志。")
}
