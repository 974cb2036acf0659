package orchestrator

import (
	"regexp"
	"strings"
)

const (
	askingRule = "如果缺了只有委托人才知道的信息，做不下去，就让整个回答以“QUESTION:”开头，后面只写你的问题。对方的答复会出现在下一轮的材料里。"
	answerRule = "你最后的回答就是交付的结果，请把结果完整地写在里面。"
	inputRule  = "下面的 JSON 是材料。inputs 是任务的输入；previous_answer 是你上一次的回答，complaint 是它没有通过的原因，请改好后重新给出完整的回答。"
)

var questionMark = regexp.MustCompile(`(?s)^\**QUESTION\**[:：]\**(.*)`)

func questionIn(answer string) string {
	if match := questionMark.FindStringSubmatch(answer); match != nil {
		return strings.TrimSpace(match[1])
	}
	return ""
}

// prompt starts with words of our own, since the program takes a leading slash for a command.
// All that comes from other people is inside the JSON at its end.
func (r *run) prompt() (string, error) {
	material, err := encode(r.session.Input)
	if err != nil {
		return "", err
	}
	parts := []string{"请完成下面的任务。" + answerRule}
	add := func(heading, text string) {
		if text = strings.TrimSpace(text); text != "" {
			parts = append(parts, "## "+heading+"\n"+text)
		}
	}
	add("说明", r.role.User)
	add("目标", r.task.Objective)
	add("输出要求", r.output.Text)
	add("回答必须是符合这份 JSON Schema 的 JSON", string(r.output.Schema))
	if r.mayAsk {
		add("提问", askingRule)
	}
	// The program attaches the file that an @path in its prompt names, whatever tools are allowed.
	add("材料", inputRule+"\n"+strings.ReplaceAll(string(material), "@", `\u0040`))
	return strings.Join(parts, "\n\n") + "\n", nil
}
