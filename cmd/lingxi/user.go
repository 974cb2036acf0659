package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// roleFlag collects --role, which may be repeated or hold a list.
func (in *invocation) roleFlag(roles *[]action.Role) {
	in.flags.Func("role", fmt.Sprintf("one or more of %s", action.Roles()), func(list string) error {
		for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",，、 ", r) }) {
			*roles = append(*roles, action.Role(strings.ToLower(name)))
		}
		return nil
	})
}

func addUser(ctx context.Context, in *invocation) error {
	var person team.AddUserInput
	in.roleFlag(&person.Roles)
	in.flags.StringVar(&person.FeishuOpenID, "feishu", "", "their open_id in this Feishu app")
	if err := in.parse(&person.Name); err != nil {
		return err
	}
	return in.inNewStudio(ctx, func(st *studio) error {
		reply, err := team.AddUser.Run(ctx, st.Runner, operator, person)
		if err == nil {
			in.printf("%s\n", reply.Result.ID)
		}
		return err
	})
}

func setUser(ctx context.Context, in *invocation) error {
	var change team.UpdateUserInput
	in.roleFlag(&change.Roles)
	in.flags.Func("feishu", "their open_id in this Feishu app, or empty to unbind it", func(openID string) error {
		change.FeishuOpenID = &openID
		return nil
	})
	in.flags.StringVar(&change.Name, "name", "", "a new name")
	in.flags.BoolFunc("active", "false ends their sessions, tokens and guest links for good", func(text string) error {
		active, err := strconv.ParseBool(text)
		change.Active = &active
		return err
	})
	if err := in.parse(&change.User); err != nil {
		return err
	}
	return in.inStudio(ctx, func(st *studio) error {
		reply, err := team.UpdateUser.Run(ctx, st.Runner, operator, change)
		if err == nil {
			in.printf("%s\n", reply.Summary)
		}
		return err
	})
}

func listUsers(ctx context.Context, in *invocation) error {
	if err := in.parse(); err != nil {
		return err
	}
	return in.listInStudio(ctx, func(st *studio) error {
		people, err := st.roster(ctx)
		if err != nil {
			return err
		}
		// The name comes last, since the table cannot measure wide characters.
		table := tabwriter.NewWriter(in.out, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "ID\tACTIVE\tROLES\tFEISHU\tNAME")
		for _, person := range people {
			_, _ = fmt.Fprintf(table, "%s\t%t\t%s\t%s\t%s\n", person.ID, person.Active, person.Roles, person.FeishuOpenID, person.Name)
		}
		return table.Flush()
	})
}

func signIn(ctx context.Context, in *invocation) error {
	var name string
	if err := in.parse(&name); err != nil {
		return err
	}
	return in.inStudio(ctx, func(st *studio) error {
		address, err := st.People.SignInURL(ctx, name)
		if err == nil {
			in.printf("%s\n", address)
		}
		return err
	})
}
