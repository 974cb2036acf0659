package idea

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// AgentInput names an idea, and the agent that acts on it.
type AgentInput struct {
	Input

	AgentID string `json:"agent_id,omitempty" label:"Agent 名称" max:"200" jsonschema:"The name that you claim under. Defaults to your token's."`
}

func (in AgentInput) agent(actor action.Actor) string {
	return cmp.Or(in.AgentID, actor.Agent, actor.Name)
}

type namesAgent interface {
	namesIdea
	agent(action.Actor) string
}

func isAgents(name string) bool { return strings.HasPrefix(name, "agent_") }

func (e *entry) heldBy(actor action.Actor) bool {
	return e.TokenID != 0 && int64(e.TokenID) == actor.Token.ID
}

// byAgent declares a move of the agent that holds the claim, or that takes it.
//
// The claim is checked while finding the idea, which is before the runner looks for a repeat. One person's agents
// share their first answers, so the loser of a claim would otherwise be given the winner's answer.
func byAgent[In namesAgent](
	name, title, description string, verb func(*action.Call, *entry, In) (Change, error),
) action.Action[In, Change] {
	spec := action.Spec{Name: name, Title: title, Description: description, Who: action.Only(action.Member), TeamMay: true}
	spec.Irreversible = true
	return action.DefineOn(spec, func(c *action.Call, in In) (*entry, error) {
		if c.Actor.Token.ID == 0 {
			return nil, action.Forbidden("「%s」是 Agent 用令牌做的事。要把事情交给 Agent，请记下想法并标记执行。", title)
		}
		e, err := find(c, in)
		if err != nil || e.TokenID == 0 || e.heldBy(c.Actor) && e.Agent == in.agent(c.Actor) {
			return e, err
		}
		if err := e.Admits(name); err != nil {
			return nil, err
		}
		return nil, action.Forbidden("%s 由 %s 领取，只有领取时的令牌和 agent_id 才能继续。要换人做，请%s先收回。", e.Label(), e.Agent, e.owner)
	}, verb)
}

// Claim binds a pending idea to the caller's token and agent id. Of many at once, one wins.
var Claim = byAgent(claimName, "领取任务", "Claim a pending idea. Only one agent gets it; if you are refused, poll again.",
	func(c *action.Call, e *entry, in AgentInput) (Change, error) {
		e.Agent = in.agent(c.Actor)
		e.TokenID = storage.OptionalID(c.Actor.Token.ID)
		return e.advance(c, claimName)
	})

// Start begins the work, or resumes it after an answer.
var Start = byAgent(startName, "开始执行", "Start on an idea that you claimed, or go on with it once its owner has answered.",
	func(c *action.Call, e *entry, _ AgentInput) (Change, error) { return e.advance(c, startName) })

// FeedbackInput is a report of progress.
type FeedbackInput struct {
	AgentInput

	Content string `json:"content" label:"进展" jsonschema:"How the work is going."`
}

// Feedback adds a report to the thread, which also shows that the agent is alive. It sends no notice.
var Feedback = byAgent(feedbackName, "报告进展", "Report progress on the idea that you execute. Its owner is told of an hour's silence.",
	func(c *action.Call, e *entry, in FeedbackInput) (Change, error) {
		return e.report(c, feedbackName, in.Content)
	})

// AskInput is a question for the owner.
type AskInput struct {
	AgentInput

	Question string `json:"question" label:"问题" jsonschema:"What the owner must decide."`
}

// Ask stops the work until the owner replies, and sends them a [notice.IdeaQuestion].
var Ask = byAgent(askName, "请求指示", "Ask the owner of an idea a question, then stop. The idea is back in agent_poll once they answer.",
	func(c *action.Call, e *entry, in AskInput) (Change, error) {
		if err := e.tell(c, notice.IdeaQuestion, "想问你", in.Question); err != nil {
			return Change{}, err
		}
		return e.report(c, askName, in.Question)
	})

// CompleteInput is the result of the work.
type CompleteInput struct {
	AgentInput

	Summary string `json:"summary,omitempty" label:"总结" jsonschema:"The result, as its owner should read it."`
}

// Complete ends an idea, and sends its owner a [notice.IdeaResult].
var Complete = byAgent(completeName, "完成任务", "Finish an idea that you are executing. Its owner gets the summary.",
	func(c *action.Call, e *entry, in CompleteInput) (Change, error) {
		if err := e.tell(c, notice.IdeaResult, "完成了", in.Summary); err != nil {
			return Change{}, err
		}
		return e.report(c, completeName, in.Summary)
	})

// FailInput says why the work cannot be done.
type FailInput struct {
	AgentInput

	Reason string `json:"reason" label:"原因" jsonschema:"Why it cannot be done."`
}

// Fail ends an idea, and sends its owner a [notice.IdeaResult] with the reason.
var Fail = byAgent(failName, "报告失败", "Give up an idea that you are executing. Its owner gets the reason.",
	func(c *action.Call, e *entry, in FailInput) (Change, error) {
		if err := e.tell(c, notice.IdeaResult, "没能完成", in.Reason); err != nil {
			return Change{}, err
		}
		return e.report(c, failName, in.Reason)
	})

// report makes a move that comes with the agent's words.
func (e *entry) report(c *action.Call, name, words string) (Change, error) {
	if words != "" {
		if _, err := e.add(c, name, AgentFeedback, words); err != nil {
			return Change{}, err
		}
	}
	return e.advance(c, name)
}
