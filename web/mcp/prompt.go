package mcp

import (
	"context"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/skills/prompts"
)

// addPrompts offers each drafting job under its ASCII name, which a host can make a command of. The Chinese name is its title.
func (s server) addPrompts(protocol *sdk.Server) {
	for _, prompt := range prompts.All() {
		listed := &sdk.Prompt{Name: prompt.Action, Title: prompt.Name, Description: prompt.Name + "：" + prompt.Description}
		for _, argument := range prompt.Arguments {
			listed.Arguments = append(listed.Arguments,
				&sdk.PromptArgument{Name: argument.Name, Description: argument.Description, Required: argument.Required})
		}
		protocol.AddPrompt(listed, func(ctx context.Context, req *sdk.GetPromptRequest) (*sdk.GetPromptResult, error) {
			text, err := prompt.Render(req.Params.Arguments)
			if err != nil {
				return nil, s.protocolError(ctx, prompt.Action, action.Invalid("%v。", err))
			}
			return &sdk.GetPromptResult{
				Description: prompt.Description,
				Messages:    []*sdk.PromptMessage{{Role: "user", Content: &sdk.TextContent{Text: text}}},
			}, nil
		})
	}
}
