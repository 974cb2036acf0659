package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// reader fills in a definition, and gathers every mistake with its line. It never quotes a value, which may be a credential.
type reader struct {
	path, dir string
	problems  []error
}

// field reads the value of the field with the given name.
type field func(name string, value *yaml.Node)

type fields map[string]field

func read(path string, fill func(*reader, *yaml.Node)) error {
	root, err := parseFile(path)
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	r := &reader{path: path, dir: dir}
	fill(r, root)
	return errors.Join(r.problems...)
}

func (r *reader) fault(at *yaml.Node, format string, args ...any) {
	r.problems = append(r.problems, fmt.Errorf("%s: line %d: %s", r.path, at.Line, fmt.Sprintf(format, args...)))
}

func (r *reader) pairs(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		seen := map[string]int{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			key := resolve(pair[0])
			line, repeated := seen[key.Value]
			switch {
			case repeated:
				r.fault(key, "%q is already given on line %d", key.Value, line)
			case key.ShortTag() == "!!merge":
				r.fault(key, "<< is not supported; write the fields out")
			case !yield(key, resolve(pair[1])):
				return
			}
			seen[key.Value] = key.Line
		}
	}
}

// object reads a mapping of known fields. An empty value counts as left out.
func (r *reader) object(name string, node *yaml.Node, known fields) {
	names := strings.Join(slices.Sorted(maps.Keys(known)), ", ")
	if node.Kind != yaml.MappingNode {
		r.fault(node, "%s must be written as \"field: value\", with an ASCII colon and a space; its fields are %s", name, names)
		return
	}
	for key, value := range r.pairs(node) {
		if read, ok := known[key.Value]; !ok {
			r.fault(key, "%s has no field %q; its fields are %s", name, key.Value, names)
		} else if !isNull(value) {
			read(key.Value, value)
		}
	}
}

func (r *reader) text(to *string) field {
	return func(name string, node *yaml.Node) {
		if node.Kind != yaml.ScalarNode || strings.ContainsRune(node.Value, 0) {
			r.fault(node, "%s must be text, with no NUL character", name)
			return
		}
		*to = node.Value
	}
}

// list reads a list of texts, each of which must match.
func (r *reader) list(to *[]string, match *regexp.Regexp, example string) field {
	return func(name string, node *yaml.Node) {
		if node.Kind != yaml.SequenceNode {
			r.fault(node, "%s must be a list, such as %s", name, example)
			return
		}
		*to = []string{}
		for _, item := range node.Content {
			item = resolve(item)
			if item.Kind != yaml.ScalarNode || !match.MatchString(item.Value) {
				r.fault(item, "%s has an item that does not belong; write it like %s", name, example)
			}
			*to = append(*to, item.Value)
		}
	}
}

var anyText = regexp.MustCompile(`^[^\x00]*$`)

func (r *reader) table(to *map[string]string) field {
	return func(name string, node *yaml.Node) {
		if node.Kind != yaml.MappingNode {
			r.fault(node, "%s must map names to text", name)
			return
		}
		*to = map[string]string{}
		for key, value := range r.pairs(node) {
			var text string
			r.text(&text)(key.Value, value)
			(*to)[key.Value] = text
		}
	}
}

func (r *reader) choice(to *string, choices ...string) field {
	return func(name string, node *yaml.Node) {
		*to = strings.ToLower(node.Value)
		if !slices.Contains(choices, *to) {
			r.fault(node, "%s must be %s", name, strings.Join(choices, " or "))
		}
	}
}

func (r *reader) count(to *int) field {
	return func(name string, node *yaml.Node) {
		var err error
		if *to, err = strconv.Atoi(strings.TrimSuffix(node.Value, ".0")); err != nil || *to < 1 {
			r.fault(node, "%s must be a whole number, 1 or more", name)
		}
	}
}

// duration reads a bare number as seconds.
func (r *reader) duration(name string, node *yaml.Node, least time.Duration) time.Duration {
	text := node.Value
	if jsonNumber.MatchString(text) {
		text += "s"
	}
	length, err := time.ParseDuration(text)
	if err != nil || length < least {
		r.fault(node, "%s must be a length of time such as 30s, 10m or 1h30m, and at least %s", name, least)
	}
	return length
}

func (r *reader) json(node *yaml.Node) json.RawMessage {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r.plain(node)); err != nil {
		r.fault(node, "%v", err)
	}
	return json.RawMessage(strings.TrimSpace(text.String()))
}
