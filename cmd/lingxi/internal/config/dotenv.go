package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func readDotenv() (map[string]string, error) {
	content, err := os.ReadFile(".env")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseDotenv(content)
}

// parseDotenv goes line by line so that its error can give a number. The library's would quote the secrets.
func parseDotenv(content []byte) (map[string]string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return nil, fmt.Errorf(".env is not readable text; save it as UTF-8: %w", err)
	}
	values := map[string]string{}
	for i, line := range slices.Collect(bytes.Lines(text)) {
		parsed, err := godotenv.UnmarshalBytes(line)
		_, nameless := parsed[""]
		if err != nil || nameless {
			return nil, fmt.Errorf("line %d of .env is not NAME=value; check its equals sign and its quotes", i+1)
		}
		maps.Copy(values, parsed)
	}
	return values, nil
}
