package main

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func createToken(ctx context.Context, in *invocation) error {
	var token team.TokenInput
	in.flags.StringVar(&token.Agent, "agent", "", "the program that will hold it; an agent can never confirm")
	in.flags.BoolVar(&token.Team, "team", false, "for an agent that serves the whole team, with a plain member's rights")
	if err := in.parse(&token.User); err != nil {
		return err
	}
	return in.inStudio(ctx, func(st *studio) error {
		secret, err := st.People.CreateToken(ctx, token)
		if err == nil {
			in.printf("%s\n", secret)
		}
		return err
	})
}
