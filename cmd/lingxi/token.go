package main

import (
	"cmp"
	"context"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func createToken(ctx context.Context, in *invocation) error {
	var token team.TokenInput
	in.flags.StringVar(&token.Agent, "agent", "", "the program that will hold it; an agent can never confirm")
	in.flags.BoolVar(&token.Team, "team", false, "for an agent that serves the whole team, with a plain member's rights")
	in.flags.StringVar((*string)(&token.Scope), "scope", string(team.ScopeWrite), "read, or write")
	in.flags.StringVar(&token.Tools, "tools", "", "the one tool set that the agent may use, such as "+team.DefaultToolSet)
	in.flags.IntVar(&token.Days, "days", team.DefaultTokenDays, "how long it lasts")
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

func listTokens(ctx context.Context, in *invocation) error {
	if err := in.parse(); err != nil {
		return err
	}
	return in.listInStudio(ctx, func(st *studio) error {
		tokens, err := team.ListTokens.Read(ctx, st.Runner, operator.Actor, struct{}{})
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(in.out, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "ID\tSCOPE\tTOOLS\tTEAM\tEXPIRES\tLAST USED\tOWNER AND AGENT")
		for _, token := range tokens.Items {
			used := "never"
			if !token.LastUsedAt.IsZero() {
				used = token.LastUsedAt.Format("2006-01-02 15:04")
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%t\t%s\t%s\t%s %s\n", token.ID, token.Scope, cmp.Or(token.Tools, "any"), token.Team,
				token.ExpiresAt.Format(time.DateOnly), used, token.User, token.Agent)
		}
		return table.Flush()
	})
}

func revokeToken(ctx context.Context, in *invocation) error {
	var token team.RevokeTokenInput
	if err := in.parse(&token.Token); err != nil {
		return err
	}
	return in.inStudio(ctx, func(st *studio) error {
		reply, err := team.RevokeToken.Run(ctx, st.Runner, operator, token)
		if err == nil {
			in.printf("%s\n", reply.Summary)
		}
		return err
	})
}
