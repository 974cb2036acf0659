package main

import (
	"context"
	"errors"

	"github.com/lingxi-zaowu/lingxi/storage"
)

func backUp(_ context.Context, in *invocation) error {
	return errors.Join(in.parse(), errors.ErrUnsupported)
}

func restore(_ context.Context, in *invocation) error {
	return errors.Join(in.parse(), errors.ErrUnsupported)
}

func (n *node) scheduleBackups(*storage.Queue) {}
