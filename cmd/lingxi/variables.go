package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// variables are the values in the environment and, below those, in .env.
type variables struct {
	environment, file map[string]string
}

func readVariables(environ []string) (variables, error) {
	vars := variables{environment: map[string]string{}}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		vars.environment[name] = value
	}
	content, err := os.ReadFile(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return vars, nil
	} else if err != nil {
		return vars, err
	}
	vars.file, err = parseDotenv(content)
	return vars, err
}

// parseDotenv also reads the file as Notepad and PowerShell save it. Its error never quotes the file, which holds secrets.
func parseDotenv(content []byte) (map[string]string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return nil, fmt.Errorf(".env is not readable text; save it as UTF-8: %w", err)
	}
	values := map[string]string{}
	lines := bytes.Split(bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), []byte("\n"))
	for i, line := range lines {
		parsed, err := godotenv.UnmarshalBytes(line)
		if _, nameless := parsed[""]; err != nil || nameless {
			return nil, fmt.Errorf("line %d of .env is not NAME=value; check its equals sign and its quotes", i+1)
		}
		maps.Copy(values, parsed)
	}
	return values, nil
}

// get returns a value, and notes that the name is known.
func (v variables) get(name string) string {
	defer delete(v.file, name)
	return cmp.Or(strings.TrimSpace(v.environment[name]), strings.TrimSpace(v.file[name]))
}

// unread lists the names in .env that look like ours, but that nothing has asked for.
func (v variables) unread() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(v.file)), func(name string) bool {
		name = strings.ToUpper(name)
		return !strings.HasPrefix(name, "LINGXI_") && !strings.HasPrefix(name, "FEISHU_")
	})
}
