package main

import (
	"context"
	"errors"
)

func importSheet(_ context.Context, in *invocation) error {
	return errors.Join(in.parse(), errors.ErrUnsupported)
}
