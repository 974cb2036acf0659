package main

import "context"

// command is one thing that the program does.
type command struct {
	// name is one word or two, and arguments is what follows it in the help.
	name, arguments, summary string
	run                      func(context.Context, *invocation) error
}

var commands = []command{
	{"serve", "", "Run the server.", serve},
	{"demo", "", "Run the server against a built-in Feishu emulator, with a chat in the browser.", demo},
	{"doctor", "[--deep]", "Check the settings and all that they lead to.", doctor},
	{"import", "FILE --as NAME [--dry-run] [--kind KIND]", "Read a spreadsheet of inspirations, factories or running projects.", importSheet},
	{"backup", "FILE", "Write the database, files and keys to one archive.", backUp},
	{"restore", "FILE [--replace]", "Verify an archive, and unpack it.", restore},
	{"move", "--database URL [--files URL]", "Copy the studio to PostgreSQL and S3, and check the counts.", move},
	{"key rotate", "[--end-old]", "Sign new links and sessions with new keys.", rotateKeys},
	{"user add", "NAME [--role ROLE[,ROLE]] [--feishu OPEN_ID]", "Add a person, and print their id.", addUser},
	{"user set", "NAME [--role ROLE[,ROLE]] [--feishu OPEN_ID] [--name NEW] [--active=BOOL]", "Change a person.", setUser},
	{"user list", "", "List the people.", listUsers},
	{"signin", "NAME", "Print an address that signs a person in once.", signIn},
	{"token create", "NAME [--agent AGENT] [--team] [--scope read] [--tools SET] [--days N]", "Print a new API token.", createToken},
	{"token list", "", "List the tokens that have not been revoked.", listTokens},
	{"token revoke", "ID", "End a token at once.", revokeToken},
	{"mcp", "[--url URL]", "Relay MCP on standard input and output to a running server, with the token in LINGXI_TOKEN.", bridgeMCP},
	{"skills install", "DIR", "Write the skills for an outside agent into a folder.", installSkills},
	{"orchestrate run", "--worker FILE --task FILE [--max-cycles N] [--workspace DIR]", "Repeat a task until it passes its check.", startRun},
	{"orchestrate resume", "ID [--workspace DIR]", "Carry a run on from its last cycle.", resumeRun},
	{"orchestrate work", "--worker FILE [--url URL] [--trust ID[,ID]] [--workspace DIR]", "Claim and do ideas and plan steps.", claimWork},
	{"version", "", "Print the program's version and its data format.", printVersion},
	{"intent", "[--now RFC3339]", "Print what the rules understand in each line of standard input.", readIntents},
}
