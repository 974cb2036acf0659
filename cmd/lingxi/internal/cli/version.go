package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/storage"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the program's version and its data format.",
		Args:  takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			printf(cmd, "lingxi %s, data format %d, %s %s/%s\n",
				version(), storage.Format(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return nil
		},
	}
}

// version is what Go recorded when it built the program: a release's tag, or a commit's time and hash.
func version() string {
	build, ok := debug.ReadBuildInfo()
	if !ok || build.Main.Version == "" {
		return "(devel)"
	}
	return build.Main.Version
}
