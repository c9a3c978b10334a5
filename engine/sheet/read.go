package sheet

import (
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/strict"
)

// Read checks and reads a JSON sheet that a person may have written. Numbers
// may be in quotes; an unknown key is an error. Rows are Rulings.Rows.
func (s *Schema) Read(data []byte, rows []TableRow) (Sheet, error) {
	o, err := strict.ReadObject(data)
	if err != nil {
		return Sheet{}, err
	}
	portrait, _ := strict.TextOf(o["portrait"])
	origin, _ := strict.TextOf(o["origin"])
	copyOf, _ := strict.TextOf(o["copy_of"])
	delete(o, "copy_of")
	delete(o, "portrait")
	delete(o, "origin")
	former := o[FormerKey]
	delete(o, FormerKey)
	form := Form{}
	for i := range s.Parts {
		if err := s.readPart(form, &s.Parts[i], o[s.Parts[i].Key]); err != nil {
			return Sheet{}, problem.AtKey(err, s.Parts[i].Key)
		}
		delete(o, s.Parts[i].Key)
	}
	if err := s.readRow(form, Path{}, "", o); err != nil {
		return Sheet{}, err
	}
	sheet, errs := s.Build(form, rows)
	if len(errs) > 0 {
		return sheet, errs[0].Located()
	}
	sheet.Portrait, sheet.Origin, sheet.CopyOf = portrait, origin, copyOf
	var old Sheet
	if former != nil && json.Unmarshal(former, &old.Former) != nil {
		return sheet, problem.AtKey(problem.New("not_object"), FormerKey)
	}
	s.KeepFormer(&sheet, old)
	return sheet, nil
}

func (s *Schema) readPart(form Form, part *Part, data json.RawMessage) error {
	if len(data) == 0 || string(data) == "null" {
		return nil
	}
	items := []json.RawMessage{data}
	if part.Most > 1 {
		if items = nil; json.Unmarshal(data, &items) != nil {
			return problem.New("not_list")
		}
	}
	if len(items) > part.Most {
		return problem.New("too_many_rows", part.Most)
	}
	for i, item := range items {
		o, err := strict.ReadObject(item)
		if err == nil {
			err = s.readRow(form, part.Path(i, ""), "", o)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readRow reads a row's own values, or those in one of its nests.
func (s *Schema) readRow(form Form, at Path, nest string, o strict.Object) error {
	for _, key := range o.Keys() {
		at.Key = key
		if nest == "" && key == gameNest {
			if err := s.readNest(form, at, o[key]); err != nil {
				return problem.AtKey(err, at.Key)
			}
			continue
		}
		f, known := s.named(at, nest, key)
		if at.Key = f.Key; !known {
			return problem.New("unknown_key", key)
		}
		text, ok := strict.TextOf(o[key])
		if tags := []string(nil); f.Kind == TagsField && json.Unmarshal(o[key], &tags) == nil {
			text, ok = strings.Join(tags, ","), true
		}
		if f.Kind == EffectsField && !ok {
			text, ok = string(o[key]), true
		}
		if !ok {
			return FieldError{at, problem.New("not_plain_value")}.Located()
		}
		form[at] = text
	}
	return nil
}

func (s *Schema) readNest(form Form, at Path, data json.RawMessage) error {
	if string(data) == "null" {
		return nil
	}
	o, err := strict.ReadObject(data)
	if err != nil {
		return err
	}
	return s.readRow(form, at, at.Key, o)
}
