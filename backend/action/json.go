package action

import (
	"encoding/json"
	"reflect"
)

// MarshalResult is [json.Marshal], but writes a nil list as an empty one, so that no caller meets null where a schema promises a list.
func MarshalResult(result any) ([]byte, error) {
	fillLists(reflect.ValueOf(&result).Elem())
	return json.Marshal(result)
}

// MarshalJSON implements [json.Marshaler] with [MarshalResult].
func (r Reply[Out]) MarshalJSON() ([]byte, error) {
	type plain Reply[Out]
	return MarshalResult(plain(r))
}

// fillLists replaces the nil slices and maps in v. It copies what v refers to before it changes that.
func fillLists(v reflect.Value) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			fillLists(v.Field(i))
		}
	}
	if !v.CanSet() {
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Map && v.IsNil():
		v.Set(reflect.MakeMap(v.Type()))
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			fillLists(v.Index(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(filledCopy(v.Elem()).Addr())
	case kind == reflect.Interface && !v.IsNil():
		v.Set(filledCopy(v.Elem()))
	}
}

func filledCopy(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	fillLists(clone)
	return clone
}
