package main

import (
	"context"
	"errors"
)

func move(_ context.Context, in *invocation) error {
	return errors.Join(in.parse(), errors.ErrUnsupported)
}
