package exchange

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"riposte/storage/charset"
)

// Reading is how a file's names look under one encoding.
type Reading struct {
	Encoding charset.Encoding
	Names    []string
}

// Readings lists the encodings under which a file can be read, for the GM to choose by eye.
func Readings(ctx context.Context, data []byte, options Options) (all []Reading) {
	for _, options.Encoding = range charset.All() {
		if ctx.Err() != nil {
			break
		}
		if f, err := Read(data, options); err == nil {
			all = append(all, Reading{options.Encoding, f.tellingNames()})
		}
	}
	return all
}

// tellingNames gives the first names, passing over those that look the same under any encoding.
// If all do, it adds the first other text that does not.
func (f *File) tellingNames() []string {
	const most = 3
	tells := func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
	}
	column := max(0, slices.IndexFunc(f.Columns, func(c Column) bool { return standsFor(c.Heading, nameKey) }))
	var telling, plain, others []string
	for _, r := range f.records {
		for _, c := range r.cells {
			switch {
			case c.column == column && tells(c.text):
				telling = append(telling, shorten(c.text))
			case c.column == column && len(plain) < most-1:
				plain = append(plain, shorten(c.text))
			case others == nil && tells(c.text):
				others = []string{shorten(c.text)}
			}
		}
		if len(telling) >= most {
			break
		}
	}
	if telling != nil {
		return telling
	}
	if i := slices.IndexFunc(f.Columns, func(c Column) bool { return tells(c.Heading) }); others == nil && i >= 0 {
		others = []string{shorten(f.Columns[i].Heading)}
	}
	return append(plain, others...)
}
