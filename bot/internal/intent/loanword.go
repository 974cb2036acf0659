package intent

import "strings"

// loanwords holds the English words that people mix into Chinese, each with the word that it stands for.
var loanwords = func() map[string]string {
	table := map[string]string{}
	for pair := range strings.SplitSeq(`launch=上市,launch date=上市日期,ddl=交期,deadline=交期,due=交期,eta=交期,delay=推迟,
		target cost=目标成本,cost=成本,budget=预算,unit price=单价,price=价格,lead time=工期,extra=额外,payment=付款,deposit=定金,
		must keep=不可改动点,size=尺寸,material=材质,color=颜色,colour=颜色,packaging=包装,qty=数量,quantity=数量,
		note=备注,notes=备注,tag=标签,tags=标签,title=标题,idea=灵感,ideas=灵感,option=方案,options=方案,
		contact=联系人,vendor=工厂,supplier=工厂,factory=工厂,phone=电话,tel=电话,tracking=单号,link=链接,
		fix=改,fixed=改好了,done=搞定,confirm=确认,undo=撤销,oops=手滑,private=保密,public=公开`, ",") {
		english, chinese, _ := strings.Cut(strings.TrimSpace(pair), "=")
		table[english] = chinese
	}
	return table
}()

// loanwordAt returns the Chinese for the one or two English words that the text starts with, and their length.
func loanwordAt(text []rune) (chinese string, length int) {
	first := run(text, isLetter)
	if first > 0 && first+1 < len(text) && text[first] == ' ' {
		both := first + 1 + run(text[first+1:], isLetter)
		if chinese, ok := loanwords[string(text[:both])]; ok {
			return chinese, both
		}
	}
	return loanwords[string(text[:first])], first
}

// addLoanword adds cells that patterns read as Chinese, and that still give back what was typed.
func (p Phrase) addLoanword(typed, chinese string) Phrase {
	start := len(p)
	for rest := []rune(chinese); len(rest) > 0; {
		w := longestWord(rest)
		length := plainLength(rest, w)
		p = p.addText(rest[:length], rest[:length], w)
		rest = rest[length:]
	}
	for i := range p[start:] {
		p[start+i].typed = ""
	}
	p[start].typed = typed
	return p
}
