package main

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func rotateKeys(ctx context.Context, in *invocation) error {
	var rotation team.RotateKeysInput
	in.flags.BoolVar(&rotation.EndOld, "end-old", false, "also sign everyone out and end every link, as after a leak")
	if err := in.parse(); err != nil {
		return err
	}
	return in.inStudio(ctx, func(st *studio) error {
		if err := st.People.RotateKeys(ctx, rotation); err != nil {
			return err
		}
		in.printf("Every node now signs with new keys. ")
		if rotation.EndOld {
			in.printf("All earlier links and sessions have ended. Send each factory its new link, from the project's quotes page.\n")
		} else {
			in.printf("Earlier links and sessions still work; to end them, add --end-old.\n")
		}
		return nil
	})
}
