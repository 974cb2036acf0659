package action

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Limits on an action's input, refused as [CodeTooLarge].
const (
	MaxInputBytes = 1 << 20
	MaxTextLength = 20_000
	MaxListLength = 100
)

// InputTooLarge is the refusal of an input of more than [MaxInputBytes].
func InputTooLarge() *Error {
	return Errorf(CodeTooLarge, "请求超过 1 MB，请分几次提交；文件请先上传到 /api/assets。")
}

// Field describes one field of an action's input.
type Field struct {
	// Name is its JSON name, and Label its Chinese one.
	Name, Label string
	Type        reflect.Type
	Required    bool

	index []int
	max   int
}

// Fields lists the action's input.
func (d *Definition) Fields() []Field { return slices.Clone(fieldsOf(d.Input)) }

// knownFields spares each call the reading of tags. It maps a type to its fields.
var knownFields sync.Map

func fieldsOf(t reflect.Type) []Field {
	if fields, ok := knownFields.Load(t); ok {
		return fields.([]Field)
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(t) {
		if f.Anonymous || !f.IsExported() {
			continue
		}
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		limit, _ := strconv.Atoi(f.Tag.Get("max"))
		fields = append(fields, Field{
			Name: name, Label: cmp.Or(f.Tag.Get("label"), name), Type: f.Type, Required: options == "",
			index: f.Index, max: limit,
		})
	}
	knownFields.Store(t, fields)
	return fields
}

// decode turns JSON into the action's input, trimmed and checked.
func (d *Definition) decode(raw []byte) (any, error) {
	if len(raw) > MaxInputBytes {
		return nil, InputTooLarge()
	}
	if !utf8.Valid(raw) {
		return nil, Invalid("请求不是 UTF-8 编码，请转成 UTF-8 后重试。")
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if TooDeep(raw) {
		return nil, InputTooDeep()
	}
	input := reflect.New(d.Input)
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(input.Interface()); err != nil && !errors.Is(err, io.EOF) {
		return nil, d.explainJSON(err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, Invalid("JSON 对象后面还有多余的内容，请一次只发一个对象。")
	}
	if err := tidyStruct(input.Elem()); err != nil {
		return nil, err
	}
	if checked, ok := input.Interface().(interface{ Validate() error }); ok {
		if err := checked.Validate(); err != nil {
			return nil, err
		}
	}
	return input.Elem().Interface(), nil
}

var jsonKinds = map[reflect.Kind]string{
	reflect.String: "字符串（加上引号）", reflect.Bool: " true 或 false", reflect.Slice: "数组", reflect.Struct: "对象",
	reflect.Int: "整数", reflect.Int64: "整数", reflect.Float64: "数字",
}

func (d *Definition) explainJSON(err error) *Error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return Invalid("%s 的类型不对，请改成%s。", field, jsonKinds[mismatch.Type.Kind()]).In(field)
	}
	if unknown, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		var names []string
		for _, field := range d.Fields() {
			names = append(names, field.Name)
		}
		return Invalid("%s 没有参数 %s。可用的参数：%s。", d.Name, text.Clip(unknown, 40), cmp.Or(strings.Join(names, "、"), "无"))
	}
	return Invalid(`请求不是有效的 JSON 对象，请检查括号和引号，例如 {"project": "P-12"}。`)
}

func tidyStruct(input reflect.Value) error {
	for _, field := range fieldsOf(input.Type()) {
		value := input.FieldByIndex(field.index)
		if err := field.tidy(value); err != nil {
			return err
		}
		if field.Required && (value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0) {
			return Invalid("缺少%s，请补上。", field.Label).In(field.Name)
		}
	}
	return nil
}

func (f Field) tidy(value reflect.Value) error {
	switch value.Kind() {
	case reflect.String:
		value.SetString(strings.TrimSpace(value.String()))
		return f.checkText(value.String())
	case reflect.Pointer:
		return f.tidy(value.Elem())
	case reflect.Struct:
		return tidyStruct(value)
	case reflect.Slice:
		if value.Len() > MaxListLength {
			return Errorf(CodeTooLarge, "%s一次最多 %d 项，请分几次提交。", f.Label, MaxListLength).In(f.Name)
		}
		for i := range value.Len() {
			if err := f.tidy(value.Index(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f Field) checkText(s string) error {
	length := utf8.RuneCountInString(s)
	switch {
	case length > MaxTextLength:
		return Errorf(CodeTooLarge, "%s有 %d 个字，最多 %d 个。请删减，或作为文件上传。", f.Label, length, MaxTextLength).In(f.Name)
	case f.max > 0 && length > f.max:
		return Errorf(CodeTooLarge, "%s有 %d 个字，最多 %d 个。请写短一些。", f.Label, length, f.max).In(f.Name)
	case strings.ContainsRune(s, 0): // PostgreSQL cannot store it.
		return Invalid("%s里有不可见的空字符，请删掉后重试。", f.Label).In(f.Name)
	}
	return nil
}
