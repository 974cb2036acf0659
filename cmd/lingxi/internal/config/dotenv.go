package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lingxi-zaowu/lingxi/storage"
)

const dotenv = ".env"

// Saved returns what .env in the current folder sets.
func Saved() (map[string]string, error) {
	lines, err := dotenvLines()
	if err != nil {
		return nil, err
	}
	return parseDotenv(lines)
}

func dotenvLines() ([]string, error) {
	content, err := os.ReadFile(dotenv)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	if err != nil {
		return nil, fmt.Errorf(".env is not readable text; save it as UTF-8: %w", err)
	}
	return slices.Collect(strings.Lines(text)), nil
}

// parseDotenv goes line by line so that its error can give a number. The library's would quote the secrets.
func parseDotenv(lines []string) (map[string]string, error) {
	values := map[string]string{}
	for i, line := range lines {
		parsed, err := godotenv.Unmarshal(line)
		_, nameless := parsed[""]
		if err != nil || nameless {
			return nil, fmt.Errorf("line %d of .env is not NAME=value; check its equals sign and its quotes", i+1)
		}
		maps.Copy(values, parsed)
	}
	return values, nil
}

// Save sets values in .env, which only its owner can then read. Every other line stays as it is.
func Save(values map[string]string) error {
	lines, err := dotenvLines()
	if err != nil {
		return err
	}
	for _, name := range Names() {
		value, given := values[name]
		if !given {
			continue
		}
		line, err := dotenvLine(name, value)
		if err != nil {
			return err
		}
		lines = withLine(lines, name, line)
	}
	path, err := filepath.EvalSymlinks(dotenv)
	if err != nil {
		path = dotenv
	}
	return storage.WritePrivate(path, func(w io.Writer) error {
		for _, line := range lines {
			if _, err := io.WriteString(w, strings.TrimRight(line, "\r\n")+"\n"); err != nil {
				return err
			}
		}
		return nil
	})
}

// dotenvLine quotes only where it must, since Docker's --env-file would keep the quotes.
func dotenvLine(name, value string) (string, error) {
	for _, line := range []string{name + "=" + value, name + "='" + value + "'"} {
		if read, _ := godotenv.Unmarshal(line); read[name] == value && !strings.ContainsAny(value, "\r\n") {
			return line, nil
		}
	}
	return "", fmt.Errorf("the value of %s cannot be written on a line of .env; set it in the environment", name)
}

// withLine puts a line in the place of the last that sets the name, which is the one that counts, or else at the end.
func withLine(lines []string, name, line string) []string {
	for i, old := range slices.Backward(lines) {
		read, _ := godotenv.Unmarshal(old)
		if _, sets := read[name]; sets {
			return slices.Replace(lines, i, i+1, line)
		}
	}
	return append(lines, line)
}
