package exchange

import (
	"bytes"
	"cmp"
	"sync"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/statblock"
	"riposte/storage/charset"
)

// Options settle what a file leaves unclear.
type Options struct {
	Encoding charset.Encoding
	// Worksheet reads only the one of this name.
	Worksheet string
	// NoHeadings takes a table's first row as a character.
	NoHeadings bool
	// Language is that of the headings in a creature's stat block.
	Language locale.Language
	// GearOf, if set, says that the file holds gear of this bound ruleset, not characters.
	GearOf fight.Ruleset
}

// File is a file reduced to columns and records. It is never changed once read.
type File struct {
	Format Format
	// Encoding is that of the options.
	Encoding charset.Encoding
	// Worksheets lists all that a workbook has.
	Worksheets []string
	Columns    []Column

	records []record
	// notes says what was left out.
	notes   []error
	omitted omissions
	printer *locale.Printer
	// kinds says what each column holds.
	kinds func() []valueKinds
	// system is the key of the one that the file names, if any.
	system string
	cells  int
	// decimalCommas is set where 1,100 may be a decimal.
	decimalCommas bool
	// labelled finds the columns of a format whose values carry their own labels.
	labelled map[label]int
	// grouped remembers what underGroup gave, since every character repeats its labels.
	grouped map[[2]string]string
	// gear is nil for a file of characters.
	gear *gearWords
}

// Column is a table's column, or a label that some characters' values have.
type Column struct {
	Heading string
	// Place is where it stands in a table: a letter, or a row's number in one
	// that has a column for each character.
	Place     string
	Worksheet string
	// Sample is its first value.
	Sample string
	// section tells apart the heading rows of one file.
	section int
	role    role
}

// role is what a format says about a value, besides its label.
type role struct {
	// gauge marks one of an online table's values that change in play.
	gauge bool
	// extra marks what is no field's value, such as the names of a group's items.
	extra bool
	// stat is the key of a creature's value that its stat block also holds.
	stat string
}

// record is one character, before it is understood.
type record struct {
	// source is its worksheet, or its file in a zip. Number is its row, its
	// column if the table is on its side, or else its place among the characters.
	source   string
	number   int
	sideways bool
	// name helps to find a character who has no row.
	name string
	// title stands above its table.
	title   string
	section int
	cells   []cell
	image   []byte
	block   *statblock.Block
	// someone marks a character, where the sheet alone would pass for a kind of creature.
	someone bool
	// fault is what already keeps it from being read.
	fault error
	notes []error
}

// cell is a value that is not empty.
type cell struct {
	column int
	text   string
	// most is the maximum that comes with a gauge, such as HP.
	most string
	// fault says why the value cannot be known.
	fault error
}

// Read reads a file or pasted text, and knows its format by its content.
func Read(data []byte, options Options) (*File, error) {
	f := &File{Encoding: options.Encoding, omitted: omissions{}, printer: locale.New(cmp.Or(options.Language, locale.English)), decimalCommas: options.Language == locale.French}
	if options.GearOf != nil {
		f.gear = newGearWords(options.GearOf)
	}
	if err := f.read(data, options); err != nil {
		return nil, err
	}
	f.kinds = sync.OnceValue(f.findKinds)
	f.notes = append(f.notes, f.omitted.notes()...)
	return f, nil
}

func (f *File) read(data []byte, options Options) (err error) {
	if len(data) > MaxFileSize {
		return problem.New("file_too_large", MaxFileSize>>20)
	}
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		err = f.readZip(data, options)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = problem.New("exchange.old_workbook")
	default:
		err = f.readText(data, options)
	}
	switch {
	case err != nil || len(f.records) > 0:
		return err
	case f.Format == Udonarium || f.Format == UdonariumXML:
		return problem.New("exchange.not_udonarium")
	case f.gear != nil:
		return problem.New("armoury.no_table")
	}
	return problem.New("exchange.no_characters")
}

func (f *File) readText(data []byte, options Options) (err error) {
	if data, err = decode(data, options.Encoding); err != nil {
		return err
	}
	if err := refuseForeign(bytes.TrimSpace(data)); err != nil {
		return err
	}
	// Text from a chat comes in a code fence. Its line stays, so that rows keep their numbers.
	if start := bytes.TrimSpace(data); bytes.HasPrefix(start, []byte("```")) && bytes.Contains(start, []byte("\n")) {
		data = bytes.TrimSuffix(start[bytes.IndexByte(start, '\n'):], []byte("```"))
	}
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return problem.New("empty_file")
	case jsonStart.Match(start):
		return f.readJSON(string(data))
	case compendiumStart.Match(start):
		return f.readCompendium(data)
	case xmlStart.Match(start) && !bytes.HasPrefix(start, []byte("<div")):
		f.Format = UdonariumXML
		return f.readUdonarium("", data, nil)
	}
	text := string(data)
	if found, err := f.readBlocks(text); found {
		return err
	}
	return f.readDelimited(text, options)
}

// HoldsGear reports whether the file was read for an armoury.
func (f *File) HoldsGear() bool { return f.gear != nil }

// headingScore counts the fields that a row names. It is 0 for a row that cannot be the headings.
func (f *File) headingScore(cells []string) int {
	if f.HoldsGear() {
		return f.gear.score(cells)
	}
	return characterScore(cells)
}

// Len counts the file's characters.
func (f *File) Len() int { return len(f.records) }

func (f *File) add(r record) error {
	if f.cells += len(r.cells); f.cells > maxCells {
		return problem.New("exchange.too_many_cells", maxCells)
	}
	if len(f.records) == maxCharacters {
		return problem.New("exchange.too_many_characters", maxCharacters)
	}
	for _, c := range r.cells {
		if column := &f.Columns[c.column]; column.Sample == "" {
			column.Sample = c.text
		}
	}
	f.records = append(f.records, r)
	return nil
}
