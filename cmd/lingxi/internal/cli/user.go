package cli

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func userCommand() *cobra.Command {
	return group("user", "Manage the studio's people.", addUserCommand(), setUserCommand(), listUsersCommand())
}

func addUserCommand() *cobra.Command {
	var person team.AddUserInput
	cmd := &cobra.Command{
		Use:   "add NAME [--role ROLE[,ROLE]] [--feishu OPEN_ID]",
		Short: "Add a person, and print their id.",
		Args:  takes(1),
		RunE: inNewStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			person.Name = args[0]
			reply, err := team.AddUser.Run(cmd.Context(), st.Runner, server.Operator, person)
			if err != nil {
				return err
			}
			printf(cmd, "%s\n", reply.Result.ID)
			return nil
		}),
	}
	roleFlag(cmd, &person.Roles)
	cmd.Flags().StringVar(&person.FeishuOpenID, "feishu", "", "their `open_id` in this Feishu app")
	return cmd
}

func setUserCommand() *cobra.Command {
	var change team.UpdateUserInput
	cmd := &cobra.Command{
		Use:   "set NAME [--role ROLE[,ROLE]] [--feishu OPEN_ID] [--name NEW] [--active=BOOL]",
		Short: "Change a person.",
		Args:  takes(1),
		RunE: inStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			change.User = args[0]
			reply, err := team.UpdateUser.Run(cmd.Context(), st.Runner, server.Operator, change)
			if err != nil {
				return err
			}
			printf(cmd, "%s\n", reply.Summary)
			return nil
		}),
	}
	roleFlag(cmd, &change.Roles)
	cmd.Flags().Func("feishu", "their `open_id` in this Feishu app, or empty to unbind it", func(openID string) error {
		change.FeishuOpenID = &openID
		return nil
	})
	cmd.Flags().StringVar(&change.Name, "name", "", "a new name")
	cmd.Flags().BoolFunc("active", "false ends their sessions, tokens and guest links for good", func(text string) error {
		active, err := strconv.ParseBool(text)
		change.Active = &active
		return err
	})
	return cmd
}

func listUsersCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the people.",
		Args:  takes(0),
		RunE: listInStudio(func(cmd *cobra.Command, _ []string, st *server.Studio) error {
			people, err := st.Roster(cmd.Context())
			if err != nil {
				return err
			}
			// The name comes last, since the table cannot measure wide characters.
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			_, _ = fmt.Fprintln(table, "ID\tACTIVE\tROLES\tFEISHU\tNAME")
			for _, person := range people {
				_, _ = fmt.Fprintf(table, "%s\t%t\t%s\t%s\t%s\n",
					person.ID, person.Active, person.Roles, person.FeishuOpenID, person.Name)
			}
			return table.Flush()
		}),
	}
}

// roleFlag collects --role, which may be repeated or hold a list.
func roleFlag(cmd *cobra.Command, roles *[]action.Role) {
	cmd.Flags().Func("role", fmt.Sprintf("one or more `roles` of %s", action.Roles()), func(list string) error {
		for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",，、 ", r) }) {
			*roles = append(*roles, action.Role(strings.ToLower(name)))
		}
		return nil
	})
}
