package web

import (
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/gorilla/schema"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// form is what a browser posted. Names that start with "_" are ours; the others are the action's fields,
// with dots for what is nested, as in "pin.x" and "levels.0.name".
type form struct{ url.Values }

// last lets a pressed button override a hidden field of the same name.
func (f form) last(name string) string {
	values := f.Values[name]
	if len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

func (f form) id() string     { return f.last("_form") }
func (f form) action() string { return f.last("_do") }

// keepEdits drops the fields that still hold what they began with, which a form sends as "_was.NAME", and lists under
// "clear" those that were emptied. A colleague's edit of another field then survives, and shows if the form is refused.
func (f form) keepEdits() {
	for key := range f.Values {
		name, edited := strings.CutPrefix(key, "_was.")
		if !edited {
			continue
		}
		switch {
		case slices.Equal(chosen(f.Values[name]), chosen(f.Values[key])):
			f.Del(name)
			f.Add(pages.Unedited, name)
		case f.Has(name) && len(chosen(f.Values[name])) == 0:
			f.Add("clear", name)
		}
		f.Del(key)
	}
}

// chosen returns a field's values that are not blank, in a form that can be compared.
func chosen(values []string) (all []string) {
	for _, value := range values {
		if tidy(value) != "" {
			all = append(all, tidy(value))
		}
	}
	slices.Sort(all)
	return all
}

// tidy undoes what a browser adds to a text.
func tidy(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }

var errFormTooLarge = action.Errorf(action.CodeTooLarge, "填写的内容超过 1 MB，请删减，或作为文件上传。")

// readForm stores each file as it arrives, and puts its id in its place. It reads on after a refused file,
// so that all that was typed comes back with the error.
func (v *visit) readForm() (form, error) {
	posted := form{url.Values{}}
	parts, err := v.r.MultipartReader()
	if err != nil {
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, action.MaxInputBytes)
		if err := v.r.ParseForm(); err != nil {
			return posted, unreadable(err)
		}
		return form{v.r.PostForm}, nil
	}
	var refused error
	for room := int64(action.MaxInputBytes); room >= 0; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a form cut short.
			return posted, refused
		} else if err != nil {
			return posted, unreadable(err)
		}
		value, err := v.readPart(part, room)
		posted.Add(part.FormName(), value)
		room -= int64(len(part.FormName()) + len(value) + 1)
		refused = errors.Join(refused, err)
		if err != nil && (v.actor.Name == "" || action.Explain(err).Code == action.CodeInternal) {
			return posted, err
		}
	}
	return posted, errFormTooLarge
}

func (v *visit) readPart(part *multipart.Part, room int64) (string, error) {
	if part.FileName() != "" {
		reply, err := v.Backend.Files.Upload(v.r.Context(), v.request(), part.FileName(), part)
		return reply.Result.ID, err
	}
	text, err := io.ReadAll(io.LimitReader(part, room+1))
	if err != nil {
		return "", unreadable(err)
	}
	return string(text), nil
}

func unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errFormTooLarge
	}
	return action.Invalid("表单没有完整送到，请检查网络后再提交一次。")
}

var decoder = func() *schema.Decoder {
	d := schema.NewDecoder()
	d.SetAliasTag("json")
	d.MaxSize(action.MaxListLength)
	return d
}()

// input returns the form as the action's JSON input, without the fields that the action does not have.
func (f form) input(def *action.Definition) (json.RawMessage, error) {
	input := reflect.New(def.Input).Interface()
	for _, field := range def.Fields() {
		if err := decoder.Decode(input, f.valuesOf(field)); err != nil {
			return nil, action.Invalid("%s填得不对，请检查格式后再提交。", field.Label).In(field.Name)
		}
	}
	return json.Marshal(input)
}

// valuesOf leaves out what is blank, except where the action tells a text that was cleared from one not given.
func (f form) valuesOf(field action.Field) url.Values {
	clearable := field.Type.Kind() == reflect.Pointer &&
		slices.Contains([]reflect.Kind{reflect.String, reflect.Slice}, field.Type.Elem().Kind())
	picked := url.Values{}
	for name, values := range f.Values {
		if name != field.Name && !strings.HasPrefix(name, field.Name+".") {
			continue
		}
		for _, value := range values {
			value = tidy(value)
			if value != "" || clearable {
				picked.Add(name, value)
			}
		}
	}
	return picked
}
