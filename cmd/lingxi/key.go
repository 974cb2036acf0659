package main

import (
	"context"
	"errors"
)

func rotateKeys(_ context.Context, in *invocation) error {
	return errors.Join(in.parse(), errors.ErrUnsupported)
}
