package exchange

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strings"

	"riposte/engine/problem"
)

// commandsExtra is the extra field that holds a chat palette, in both online tables.
const commandsExtra = "commands"

func (f *File) readUdonariumZip(a *archive, options Options) error {
	files, loaded := map[string]*zip.File{}, map[string][]byte{}
	for _, file := range a.files {
		files[strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))] = file
	}
	image := func(id string) (data []byte, err error) {
		if data = loaded[id]; data == nil && files[id] != nil {
			data, err = a.read(files[id])
			loaded[id] = data
		}
		return data, err
	}
	for _, file := range a.files {
		if !strings.EqualFold(path.Ext(file.Name), ".xml") {
			continue
		}
		data, err := a.read(file)
		if err == nil {
			data, err = decode(data, options.Encoding)
		}
		if err == nil {
			err = f.readUdonarium(file.Name, data, image)
		}
		if err != nil {
			return problem.At(err, "at_file", file.Name)
		}
	}
	return nil
}

// readUdonarium reads a character or a room. Image is nil outside a zip.
func (f *File) readUdonarium(source string, data []byte, image func(id string) ([]byte, error)) error {
	l := f.newLabeller(source, 1)
	return walkXML(bytes.NewReader(data), func(open []element) error {
		at := slices.IndexFunc(open, func(e element) bool { return e.name == "character" })
		switch e := &open[len(open)-1]; {
		case at < 0:
			return nil
		case at == len(open)-1:
			if e.attribute("location.name") == "graveyard" {
				l.notes = append(l.notes, problem.New("exchange.note.graveyard"))
			}
			if err := l.putLists(); err != nil {
				return err
			}
			done := l.record
			l = f.newLabeller(source, done.number+1)
			return f.add(done)
		case e.name == "chat-palette":
			return l.putValue(commandsExtra, string(e.text), "", role{extra: true})
		case e.name != "data" || !e.leaf:
			return nil
		case e.attribute("type") == "image" || e.attribute("name") == "imageIdentifier":
			return l.putImage(trim(string(e.text)), image)
		}
		return l.putData(open[len(open)-2].attribute("name"), &open[len(open)-1])
	})
}

func (l *labeller) putImage(id string, image func(id string) ([]byte, error)) (err error) {
	if id == "" || id == "null" || id == "none_icon" || l.image != nil {
		return nil
	}
	if image != nil {
		l.image, err = image(id)
	}
	if l.image == nil && len(l.notes) == 0 {
		l.notes = append(l.notes, problem.New("exchange.note.no_image"))
	}
	return err
}

func (l *labeller) putData(group string, e *element) error {
	name, text := e.attribute("name"), trim(string(e.text))
	if group == "common" && name == "size" && text == "1" { // Every piece has it.
		return nil
	}
	if text == "" && e.attribute("currentValue") == "" {
		l.keepName(group, e)
		return nil
	}
	l.valued[group] = true
	key := [2]string{group, name}
	if name = l.file.grouped[key]; name == "" {
		if name, _ = underGroup(key[0], key[1]); len(l.file.grouped) < maxColumns {
			l.file.grouped[key] = name
		}
	}
	if e.attribute("type") != "numberResource" {
		return l.put(name, text, "")
	}
	known := func(number string) string {
		if number == "null" || number == "undefined" || number == "NaN" {
			return ""
		}
		return number
	}
	return l.putValue(name, known(e.attribute("currentValue")), known(text), role{gauge: true})
}

// nameList is the items of a group that have a name and no value, as spells may.
type nameList struct {
	group string
	names []string
}

func (l *labeller) keepName(group string, e *element) {
	name := trim(e.attribute("name"))
	switch last := len(l.lists) - 1; {
	case name == "", slices.Contains([]string{"", "character", "common", "image"}, group):
	case group == "detail", e.attribute("type") == "numberResource":
		l.file.omitted.add("exchange.note.no_value", name)
	case last >= 0 && l.lists[last].group == group:
		l.lists[last].names = append(l.lists[last].names, name)
	default:
		l.lists = append(l.lists, nameList{group, []string{name}})
	}
}

func (l *labeller) putLists() error {
	for _, list := range l.lists {
		// Beside values, or alone, a field's name is one left blank. Among other names it is one more.
		blank := func(name string) bool { return isPlainField(name) && !strings.ContainsAny(name, "(（") }
		if l.valued[list.group] || !slices.ContainsFunc(list.names, func(name string) bool { return !blank(name) }) {
			for _, name := range list.names {
				if blank(name) {
					l.file.omitted.add("exchange.note.no_value", name)
				}
			}
			list.names = slices.DeleteFunc(list.names, blank)
		}
		if err := l.putValue(list.group, strings.Join(list.names, ", "), "", role{extra: true}); err != nil {
			return err
		}
	}
	return nil
}
