package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/lingxi-zaowu/lingxi/skills"
	"github.com/lingxi-zaowu/lingxi/web/mcp"
)

// bridgeMCP opens no data, so it runs on any machine that can reach the server.
func bridgeMCP(ctx context.Context, in *invocation) error {
	url := in.flags.String("url", "", "the server's MCP address; by default, /mcp of the server that the settings describe")
	if err := in.parse(); err != nil {
		return err
	}
	vars, err := readVariables(in.environ)
	if err != nil {
		return err
	}
	token := vars.get("LINGXI_TOKEN") // Not a flag, which other users could read in the list of processes.
	if token == "" {
		return errors.New("LINGXI_TOKEN is not set: give it a token from lingxi token create NAME --agent AGENT")
	}
	s, err := parseSettings(vars.get)
	if err != nil {
		return err
	}
	return mcp.Bridge{URL: cmp.Or(*url, s.siteURL(s.addr)+"/mcp"), Token: token}.Run(ctx, in.in, in.out)
}

func installSkills(_ context.Context, in *invocation) error {
	var dir string
	if err := in.parse(&dir); err != nil {
		return err
	}
	installed, err := skills.Install(dir)
	for _, skill := range installed {
		in.printf("%s\n", skill.Path)
		if skill.Backup != "" {
			in.warnf("lingxi: the different file that was there is now %s\n", skill.Backup)
		}
	}
	return err
}
