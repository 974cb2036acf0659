// Command guide rewrites the table of phrases in the team's guide, whose path is its argument.
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/verbs"
)

func main() {
	if err := rewrite(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

var table = regexp.MustCompile(`(?m)^\| 类别 \| 可以这样说 \|\n(?:\|.*\n)+`)

func rewrite(path string) error {
	guide, err := os.ReadFile(path)
	if err != nil {
		return err
	} else if !table.Match(guide) {
		return fmt.Errorf("%s has no table of phrases", path)
	}
	phrases := map[string][]string{}
	for _, verb := range verbs.All() {
		phrases[verb.Topic] = append(phrases[verb.Topic], verb.Says...)
	}
	rows := "| 类别 | 可以这样说 |\n|---|---|\n"
	for _, topic := range verbs.Topics() {
		rows += fmt.Sprintf("| %s | 「%s」 |\n", topic, strings.Join(phrases[topic], "」「"))
	}
	return os.WriteFile(path, table.ReplaceAllLiteral(guide, []byte(rows)), 0o600)
}
