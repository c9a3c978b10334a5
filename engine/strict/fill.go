package strict

import (
	"reflect"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Unmarshal reads a JSON object into the struct that v points to. It
// goes key by key, so that an error can name the key and the cause, and it
// takes numbers as people type them.
func Unmarshal[T any](data []byte, v *T) error {
	return fillValue(reflect.ValueOf(v).Elem(), data)
}

// Fill reads the object into a struct.
func (o Object) Fill(v reflect.Value) error {
	for _, key := range o.Keys() {
		field, ok := fieldByKey(v, key)
		if !ok {
			return problem.New("unknown_key", key)
		}
		if err := fillValue(field, o[key]); err != nil {
			return problem.AtKey(err, key)
		}
	}
	return nil
}

func fieldByKey(v reflect.Value, key string) (reflect.Value, bool) {
	for _, f := range reflect.VisibleFields(v.Type()) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name == key && name != "" && name != "-" {
			return v.FieldByIndex(f.Index), true
		}
	}
	return reflect.Value{}, false
}

func fillValue(v reflect.Value, data json.RawMessage) error {
	if string(data) == "null" {
		return nil
	}
	if own, ok := v.Addr().Interface().(json.Unmarshaler); ok {
		return own.UnmarshalJSON(data)
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return fillValue(v.Elem(), data)
	case reflect.Struct:
		o, err := ReadObject(data)
		if err != nil {
			return err
		}
		return o.Fill(v)
	case reflect.Slice:
		return fillList(v, data)
	case reflect.Int:
		text, _ := TextOf(data)
		n, err := typed.Whole(text)
		v.SetInt(int64(n))
		return err
	}
	if json.Unmarshal(data, v.Addr().Interface()) != nil {
		return problem.New("wrong_type."+v.Kind().String(), string(data))
	}
	// A sheet's names are trimmed, so a step's must be too.
	if v.Kind() == reflect.String {
		v.SetString(strings.TrimSpace(v.String()))
	}
	return nil
}

func fillList(v reflect.Value, data json.RawMessage) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil {
		return problem.New("not_list")
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		if err := fillValue(v.Index(i), item); err != nil {
			return problem.AtItem(err, i)
		}
	}
	return nil
}
