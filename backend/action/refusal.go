package action

import "errors"

// Refusal returns err if it is one that a person should read, and otherwise nil.
func Refusal(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok && known.Code != CodeInternal {
		return known
	}
	return nil
}

// UnlessRefusal returns err only if it is a fault, for a caller that can do without what was refused.
func UnlessRefusal(err error) error {
	if Refusal(err) == nil {
		return err
	}
	return nil
}
