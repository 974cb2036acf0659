package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

var errUsage = errors.New("usage")

// invocation is one run of a command. The command declares its flags, then calls parse.
type invocation struct {
	console
	flags *flag.FlagSet

	command command
	args    []string
}

func dispatch(ctx context.Context, c console, args []string) error {
	if len(args) == 0 || slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		c.printf("%s", help(""))
		return nil
	}
	for _, cmd := range commands {
		words := strings.Fields(cmd.name)
		if len(args) < len(words) || !slices.Equal(args[:len(words)], words) {
			continue
		}
		flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
		flags.SetOutput(io.Discard)
		err := cmd.run(ctx, &invocation{console: c, flags: flags, command: cmd, args: args[len(words):]})
		if errors.Is(err, flag.ErrHelp) {
			c.printf("%s", help(cmd.name))
			flags.SetOutput(c.out)
			flags.PrintDefaults()
			return nil
		}
		return err
	}
	return fmt.Errorf("there is no command %q; %w:\n\n%s", strings.Join(args[:min(2, len(args))], " "), errUsage, help(""))
}

// help describes the commands whose names start with prefix.
func help(prefix string) string {
	var text string
	for _, cmd := range commands {
		if strings.HasPrefix(cmd.name, prefix) {
			text += cmd.synopsis() + "\n    " + cmd.summary + "\n"
		}
	}
	return text
}

func (c command) synopsis() string { return strings.TrimSpace("lingxi " + c.name + " " + c.arguments) }

// parse reads the flags, wherever they stand, and puts each other argument in its place.
func (in *invocation) parse(places ...*string) error {
	var plain []string
	for rest := in.args; len(rest) > 0; {
		if err := in.flags.Parse(rest); err != nil {
			return fmt.Errorf("%w; %w: %s", err, errUsage, in.command.synopsis())
		}
		if rest = in.flags.Args(); len(rest) > 0 {
			plain, rest = append(plain, rest[0]), rest[1:]
		}
	}
	if len(plain) != len(places) {
		return fmt.Errorf("got %d arguments where %d belong; %w: %s", len(plain), len(places), errUsage, in.command.synopsis())
	}
	for i, place := range places {
		*place = plain[i]
	}
	return nil
}
