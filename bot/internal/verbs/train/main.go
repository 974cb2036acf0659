// Command train learns the ranker from the examples in the working directory, a .txt file for each verb.
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/verbs"
)

func main() {
	if err := train(); err != nil {
		log.Fatal(err)
	}
}

var exampleName = strings.NewReplacer("月兔", "{项目}", "东莞一厂", "{工厂}", "小唐", "{人}", "鼓手", "{款}", "采青", "{款}")

func train() error {
	files, err := filepath.Glob("*.txt")
	if err != nil {
		return err
	}
	lines := map[string][]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		lines[strings.TrimSuffix(file, ".txt")] = strings.Split(strings.TrimSpace(string(text)), "\n")
	}
	for _, verb := range verbs.All() {
		for _, phrase := range verb.Says { // What the help suggests must never be in doubt.
			lines[verb.Name] = append(lines[verb.Name], slices.Repeat([]string{exampleName.Replace(phrase)}, 4)...)
		}
	}
	ranker, err := intent.Train(lines, verbs.Cues()).Encode()
	if err != nil {
		return err
	}
	return os.WriteFile("ranker.gob", ranker, 0o600)
}
