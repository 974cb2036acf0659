package cli

import (
	"cmp"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func tokenCommand() *cobra.Command {
	return group("token", "Manage API tokens.", createTokenCommand(), listTokensCommand(), revokeTokenCommand())
}

func createTokenCommand() *cobra.Command {
	var token team.TokenInput
	cmd := &cobra.Command{
		Use:   "create NAME [--agent AGENT] [--team] [--scope read] [--tools SET] [--days N]",
		Short: "Print a new API token.",
		Args:  takes(1),
		RunE: inStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			token.User = args[0]
			secret, err := st.People.CreateToken(cmd.Context(), token)
			if err != nil {
				return err
			}
			printf(cmd, "%s\n", secret)
			return nil
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&token.Agent, "agent", "", "the program that will hold it; an agent can never confirm")
	flags.BoolVar(&token.Team, "team", false, "for an agent that serves the whole team, with a plain member's rights")
	flags.StringVar((*string)(&token.Scope), "scope", string(team.ScopeWrite), "read, or write")
	flags.StringVar(&token.Tools, "tools", "", "the one tool set that the agent may use, such as "+team.DefaultToolSet)
	flags.IntVar(&token.Days, "days", team.DefaultTokenDays, "how long it lasts")
	return cmd
}

func listTokensCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the tokens that have not been revoked.",
		Args:  takes(0),
		RunE: listInStudio(func(cmd *cobra.Command, _ []string, st *server.Studio) error {
			tokens, err := team.ListTokens.Read(cmd.Context(), st.Runner, server.Operator.Actor, struct{}{})
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			_, _ = fmt.Fprintln(table, "ID\tSCOPE\tTOOLS\tTEAM\tEXPIRES\tLAST USED\tOWNER AND AGENT")
			for _, token := range tokens.Items {
				used := "never"
				if !token.LastUsedAt.IsZero() {
					used = token.LastUsedAt.Format("2006-01-02 15:04")
				}
				_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%t\t%s\t%s\t%s %s\n",
					token.ID, token.Scope, cmp.Or(token.Tools, "any"), token.Team,
					token.ExpiresAt.Format(time.DateOnly), used, token.User, token.Agent)
			}
			return table.Flush()
		}),
	}
}

func revokeTokenCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "revoke ID",
		Short: "End a token at once.",
		Args:  takes(1),
		RunE: inStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			token := team.RevokeTokenInput{Token: args[0]}
			reply, err := team.RevokeToken.Run(cmd.Context(), st.Runner, server.Operator, token)
			if err != nil {
				return err
			}
			printf(cmd, "%s\n", reply.Summary)
			return nil
		}),
	}
}
