package idea

import "github.com/lingxi-zaowu/lingxi/backend/action"

// byOwner declares a write that only an idea's owner, or an agent that acts for them, may make.
func byOwner[In namesIdea, Out any](
	name, title, description string, verb func(*action.Call, *entry, In) (Out, error),
) action.Action[In, Out] {
	spec := action.Spec{Name: name, Title: title, Description: description, Who: action.Only(action.Member)}
	spec.Irreversible = name != updateName && name != shareName // An agent may have acted on the others.
	return action.DefineOn(spec, find, func(c *action.Call, e *entry, in In) (none Out, err error) {
		if !e.OwnedBy(c.Actor) {
			return none, action.Forbidden("%s 是%s的想法，只有本人可以「%s」。请找本人，或自己新建一个。", e.Label(), e.owner, title)
		}
		return verb(c, e, in)
	})
}

// TextInput is the owner's words about an idea.
type TextInput struct {
	Input

	Content string `json:"content" label:"内容" jsonschema:"The person's own words."`
}

// Execute marks a draft for execution.
var Execute = byOwner(executeName, "交给 Agent", "Mark your draft idea for execution, so that an agent can claim it.",
	func(c *action.Call, e *entry, _ Input) (Change, error) { return e.advance(c, executeName) })

// Reply adds the owner's words to the thread, in any status. If the agent has asked a question, they let it go on.
var Reply = byOwner(replyName, "答复 Agent",
	"Add the owner's answer or instruction to an idea. One that is waiting_user becomes waiting_agent.", reply)

func reply(c *action.Call, e *entry, in TextInput) (Message, error) {
	message, err := e.add(c, replyName, UserInput, in.Content)
	if err != nil {
		return message, err
	}
	if e.status() == WaitingUser {
		_, err = e.advance(c, replyName)
		return message, err
	}
	c.Record(action.Aside, "补充了说明")
	if e.status().Closed() {
		c.Say("但它已经结束，Agent 不会再处理；还要做的话，请新建一个想法")
	}
	return message, e.store(c)
}

// Release takes an idea from the agent that claimed it, and offers it again with its thread.
// From a view that the agent has spoken since, it is a conflict.
var Release = byOwner(releaseName, "收回重派", "Take your idea from the agent that claimed it, so that any agent can claim it again.",
	func(c *action.Call, e *entry, _ Input) (Change, error) {
		if err := c.Fresh(progress); err != nil {
			return Change{}, err
		}
		e.Agent = ""
		e.TokenID = 0
		return e.advance(c, releaseName)
	})

// Cancel ends an idea. Its agent learns of that at its next request.
var Cancel = byOwner(cancelName, "取消任务", "Cancel your idea for good, unless it has ended.",
	func(c *action.Call, e *entry, _ Input) (Change, error) { return e.advance(c, cancelName) })

// Update replaces an idea's content.
var Update = byOwner(updateName, "修改想法", "Replace the content of your idea. Its thread stays as it is.",
	func(c *action.Call, e *entry, in TextInput) (Idea, error) {
		if err := c.Fresh(wording); err != nil {
			return Idea{}, err
		}
		if err := c.Reverse(updateName, TextInput{Input: in.Input, Content: e.Content}); err != nil {
			return Idea{}, err
		}
		e.Content = in.Content
		c.Record(wording, "修改了内容")
		return e.save(c)
	})

// ShareInput says who an idea is for.
type ShareInput struct {
	Input

	Shared bool `json:"shared,omitempty" label:"共享给团队" jsonschema:"True shares it with the team, and false keeps it to its owner."`
}

// Share opens an idea and its thread to the team, or closes it again. An agent that holds it must be released first.
var Share = byOwner(shareName, "设置共享", "Let every member read your idea and a team agent claim it, or stop that.",
	func(c *action.Call, e *entry, in ShareInput) (Idea, error) {
		if err := c.Reverse(shareName, ShareInput{Input: in.Input, Shared: e.Shared}); err != nil {
			return Idea{}, err
		}
		e.Shared = in.Shared
		if in.Shared {
			c.Record(action.Aside, "已共享给团队")
		} else {
			c.Record(action.Aside, "改为仅自己可见")
		}
		return e.save(c)
	})

func (e *entry) save(c *action.Call) (Idea, error) {
	if err := e.store(c); err != nil {
		return Idea{}, err
	}
	return e.show(c)
}
