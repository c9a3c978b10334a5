// Package charset turns a file's bytes into text. It never guesses.
package charset

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Encoding names a character encoding. The empty one is UTF-8, or UTF-16 with its mark.
type Encoding string

// All lists the encodings that a user is offered.
func All() []Encoding {
	return []Encoding{"utf-8", "shift_jis", "windows-1252", "euc-jp", "macintosh", "utf-16le", "utf-16be"}
}

// Named returns the encoding with this name or a usual alias, in any case.
func Named(name string) (Encoding, error) {
	if strings.EqualFold(name, "cp932") { // It is what Japanese Windows calls it.
		name = "shift_jis"
	}
	if in, err := htmlindex.Get(name); err == nil {
		name, _ = htmlindex.Name(in) // It came from the same index.
	}
	return Encoding(name), valid.OneOf(Encoding(name), All())
}

// Decode returns data as UTF-8, in the encoding of its byte order mark or else in
// this one. It fails rather than lose a character.
func Decode(data []byte, in Encoding) ([]byte, error) {
	decoder, lost := encoding.Nop, "\x00"
	if named, err := htmlindex.Get(string(in)); err == nil && in != "utf-8" {
		decoder, lost = named, "\x00\ufffd"
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(decoder.NewDecoder()), data) // Decoders mark bad bytes, and do not fail.
	// Old editors end a file with Ctrl-Z, and some clipboards with NUL.
	text = bytes.TrimRight(bytes.TrimLeft(text, "\ufeff"), "\x00\x1a")
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) || bytes.ContainsAny(line, lost) {
			return nil, problem.New("charset.unclear", number, cmp.Or(in, "UTF-8"))
		}
	}
	return text, nil
}

// Unclear reports whether another encoding may mend an error.
func Unclear(err error) bool { return problem.Has(err, "charset.unclear") }
