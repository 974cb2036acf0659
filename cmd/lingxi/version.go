package main

import (
	"context"
	"runtime"
	"runtime/debug"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// printVersion prints what Go recorded when it built the program: a release's tag, or a commit's time and hash.
func printVersion(_ context.Context, in *invocation) error {
	if err := in.parse(); err != nil {
		return err
	}
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	in.printf("lingxi %s, data format %d, %s %s/%s\n", version, storage.Format(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
