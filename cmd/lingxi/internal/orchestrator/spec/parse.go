package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileSize = 1 << 20

// parseFile returns the file's one document, as a tree that knows its lines.
func parseFile(path string) (*yaml.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxFileSize {
		return nil, fmt.Errorf("%s is larger than 1 MB; keep large inputs in files of their own", path)
	}
	root, err := parse(content, strings.EqualFold(filepath.Ext(path), ".json"))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return root, nil
}

var errEmpty = errors.New("the file is empty")

func parse(content []byte, namedJSON bool) (*yaml.Node, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), content)
	if err != nil {
		return nil, fmt.Errorf("line %d: this is not UTF-8; save the file as UTF-8", lineAt(text, len(text)))
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errEmpty
	}
	// YAML's parser refuses some JSON, such as the escapes that Python writes for an emoji.
	err = json.Unmarshal(text, new(json.RawMessage))
	if err == nil {
		return (&jsonTree{Decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1}).node()
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && namedJSON {
		return nil, fmt.Errorf("line %d: this is not JSON: %w", lineAt(text, max(0, int(syntax.Offset)-1)), err)
	}
	return parseYAML(text)
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

func parseYAML(text []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, errEmpty
		case errors.Is(err, io.EOF):
			// Decoding finds aliases that contain themselves or expand without bound.
			return root, root.Decode(new(any))
		case err != nil:
			return nil, explain(err)
		case isNull(document.Content[0]):
		case root != nil:
			return nil, fmt.Errorf("line %d: a second document begins; a file holds one worker or one task", document.Line)
		default:
			root = document.Content[0]
		}
	}
}

func explain(syntax error) error {
	cause := strings.TrimPrefix(syntax.Error(), "yaml: ")
	if strings.Contains(cause, "control characters") {
		return fmt.Errorf("%s; remove invisible characters, and save the file as UTF-8", cause)
	}
	// The parser leaves out the number of the first line, and knows none for an anchor.
	if !strings.HasPrefix(cause, "line ") && !strings.Contains(cause, "anchor") {
		cause = "line 1: " + cause
	}
	return fmt.Errorf(`%s; near there, indent and follow each colon with plain spaces, and quote text that holds ": " or starts with a symbol`,
		cause)
}

// jsonTree turns valid JSON into the tree that YAML gives.
type jsonTree struct {
	*json.Decoder
	text         []byte
	line, offset int
}

func (j *jsonTree) node() (*yaml.Node, error) {
	j.UseNumber()
	token, err := j.Token()
	if err != nil {
		return nil, err
	}
	end := int(j.InputOffset())
	j.line += bytes.Count(j.text[j.offset:end], []byte("\n"))
	j.offset = end
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: j.line, Value: fmt.Sprint(token)}
	switch token := token.(type) {
	case nil:
		node.Value = "null"
	case string:
		node.Tag = "!!str"
	case json.Delim:
		node.Kind = yaml.SequenceNode
		node.Value = ""
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for j.More() {
			child, err := j.node()
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = j.Token()
	}
	return node, err
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$`)

// plain returns a free-form value. What only YAML takes for a number or a time, such as 007 or 2026-12-25, stays as typed.
func (r *reader) plain(node *yaml.Node) any {
	node = resolve(node)
	tag := node.ShortTag()
	switch {
	case node.Kind == yaml.MappingNode:
		object := map[string]any{}
		for key, value := range r.pairs(node) {
			object[key.Value] = r.plain(value)
		}
		return object
	case node.Kind == yaml.SequenceNode:
		list := []any{}
		for _, item := range node.Content {
			list = append(list, r.plain(item))
		}
		return list
	case tag == "!!null":
		return nil
	case tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	case tag != "!!str" && jsonNumber.MatchString(node.Value):
		return json.Number(node.Value)
	}
	return node.Value
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
