// Package charset turns text files, as people's programs save them, into UTF-8.
package charset

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"riposte/engine/problem"
)

// Encoding names a character encoding.
type Encoding string

// The encodings. Detect asks Decode to work it out.
const (
	Detect      Encoding = ""
	UTF8        Encoding = "utf-8"
	UTF16LE     Encoding = "utf-16le"
	UTF16BE     Encoding = "utf-16be"
	ShiftJIS    Encoding = "shift_jis"
	EUCJP       Encoding = "euc-jp"
	Windows1252 Encoding = "windows-1252"
	MacRoman    Encoding = "macintosh"
	utf32LE     Encoding = "utf-32le"
	utf32BE     Encoding = "utf-32be"
)

// All lists the encodings that a user may choose.
func All() []Encoding {
	return []Encoding{UTF8, UTF16LE, UTF16BE, ShiftJIS, EUCJP, Windows1252, MacRoman}
}

var decoders = map[Encoding]encoding.Encoding{
	UTF16LE:     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	UTF16BE:     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	utf32LE:     utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM),
	utf32BE:     utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
	ShiftJIS:    japanese.ShiftJIS,
	EUCJP:       japanese.EUCJP,
	Windows1252: charmap.Windows1252,
	MacRoman:    charmap.Macintosh,
}

const bom = "\ufeff"

var marks = []struct {
	start    string
	encoding Encoding
}{{bom, UTF8}, {"\xff\xfe\x00\x00", utf32LE}, {"\x00\x00\xfe\xff", utf32BE}, {"\xff\xfe", UTF16LE}, {"\xfe\xff", UTF16BE}}

// Decode returns data as UTF-8 with no byte order mark, and the encoding that
// it was read in. It fails rather than lose or guess a character.
func Decode(data []byte, in Encoding) (text []byte, used Encoding, err error) {
	if in == Detect {
		if in, err = detect(data); err != nil {
			return nil, Detect, err
		}
	}
	text, bad := convert(data, in)
	if at := bytes.IndexByte(bytes.TrimRight(text, "\x00"), 0); at >= 0 {
		return nil, in, problem.New("charset.not_text", bytes.Count(text[:at], []byte("\n"))+1)
	}
	if bad >= 0 {
		return nil, in, problem.New("charset.damaged", bytes.Count(text[:bad], []byte("\n"))+1, in)
	}
	// Old editors end a file with Ctrl-Z, and some clipboards with NUL.
	return bytes.TrimRight(bytes.TrimLeft(text, bom), "\x00\x1a"), in, nil
}

// convert also returns the offset in text of the first character that the
// encoding does not have, or -1.
func convert(data []byte, in Encoding) (text []byte, bad int) {
	decoder, ok := decoders[in]
	if !ok {
		return data, firstInvalid(data)
	}
	text, _ = decoder.NewDecoder().Bytes(data) // These decoders mark bad input, and do not fail.
	return text, bytes.IndexRune(text, utf8.RuneError)
}

func firstInvalid(data []byte) int {
	if utf8.Valid(data) {
		return -1
	}
	for i := 0; ; {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
}

func detect(data []byte) (Encoding, error) {
	for _, m := range marks {
		if bytes.HasPrefix(data, []byte(m.start)) {
			return m.encoding, nil
		}
	}
	// Without a mark, UTF-16 shows by the zero bytes of its ASCII characters.
	var zeros [2]int
	start := bytes.TrimRight(data[:min(len(data), 4096)], "\x00")
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch many := zeros[0]+zeros[1] > max(1, len(start)/100); {
	case many && zeros[1] > 3*zeros[0]:
		return UTF16LE, nil
	case many && zeros[0] > 3*zeros[1]:
		return UTF16BE, nil
	case zeros[0]+zeros[1] > 0 || mostlyUTF8(data):
		return UTF8, nil
	}
	return likeliest(data)
}

// mostlyUTF8 is also true of UTF-8 with a little damage, which is better
// reported than read as something else.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	good, bad := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		data = data[size:]
	}
	return good >= 2*bad
}

var aliases = map[string]Encoding{
	"utf8": UTF8, "utf-16": UTF16LE, "shift-jis": ShiftJIS, "sjis": ShiftJIS, "cp932": ShiftJIS, "windows-31j": ShiftJIS,
	"cp1252": Windows1252, "latin1": Windows1252, "iso-8859-1": Windows1252, "macroman": MacRoman,
}

// Named returns the encoding with this name or a usual alias, in any case.
func Named(name string) (Encoding, bool) {
	name = strings.ToLower(name)
	if slices.Contains(All(), Encoding(name)) {
		return Encoding(name), true
	}
	in, ok := aliases[name]
	return in, ok
}
