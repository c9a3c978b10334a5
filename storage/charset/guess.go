package charset

import (
	"bytes"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"riposte/engine/problem"
)

const sampleSize = 32 << 10

// likeliest picks among the encodings that came before Unicode. Most bytes
// are valid in several, so it counts what would be odd in each reading.
func likeliest(data []byte) (Encoding, error) {
	sample := sampleOf(data)
	odd := func(in Encoding, count func([]rune) int) int {
		text, _ := convert(sample, in)
		return count([]rune(" " + string(text) + " "))
	}
	western, eastern := odd(Windows1252, oddInWestern), odd(ShiftJIS, oddInJapanese)
	best, least := Windows1252, math.MaxInt
	// The rarer encodings come last, and must do better to be chosen.
	for _, reading := range []struct {
		in  Encoding
		odd int
	}{{Windows1252, western}, {ShiftJIS, eastern}, {MacRoman, odd(MacRoman, oddInWestern) + 1}, {EUCJP, odd(EUCJP, oddInJapanese) + 1}} {
		if reading.odd < least {
			best, least = reading.in, reading.odd
		}
	}
	if best == Windows1252 && western == eastern {
		return Detect, problem.New("charset.unclear", firstWord(sample, ShiftJIS), firstWord(sample, Windows1252))
	}
	return best, nil
}

// sampleOf joins the words that are not ASCII. No encoding here has a byte
// below '0' inside a character, so those are safe places to cut.
func sampleOf(data []byte) (sample []byte) {
	start, plain := 0, true
	for i := 0; i <= len(data) && len(sample) < sampleSize; i++ {
		if i < len(data) && data[i] >= '0' && data[i] != ';' {
			plain = plain && data[i] < utf8.RuneSelf
			continue
		}
		if !plain {
			sample = append(append(sample, data[start:min(i, start+sampleSize)]...), ' ')
		}
		start, plain = i+1, true
	}
	return sample
}

func firstWord(sample []byte, in Encoding) string {
	word, _, _ := bytes.Cut(sample, []byte(" "))
	text, _ := convert(word[:min(len(word), 40)], in)
	return string(text)
}

// The weights of what is odd.
const (
	unusual    = 2
	unlikely   = 4
	impossible = 20
)

const (
	westernLetters = "àâçéèêëîïôùûüœáíóúñäößãõæøåìòÿ"
	westernSigns   = "\u00a0«»…–—°€×½²·"
)

func oddInWestern(text []rune) (odd int) {
	for i := 1; i < len(text)-1; i++ {
		before, r, after := text[i-1], text[i], text[i+1]
		switch {
		case r < utf8.RuneSelf:
			continue
		case r == utf8.RuneError:
			odd += impossible
		case strings.ContainsRune(westernLetters, unicode.ToLower(r)):
			odd += oddCase(before, r, after)
		default:
			odd += oddSign(before, r, after)
		}
		if before >= utf8.RuneSelf && after >= utf8.RuneSelf {
			odd += unusual
		}
	}
	return odd
}

// oddCase finds a capital inside a word, or a small letter before one.
func oddCase(before, r, after rune) int {
	inside := unicode.IsLower(before) || unicode.IsUpper(before) && unicode.IsLower(after)
	if unicode.IsUpper(r) && inside || unicode.IsLower(r) && unicode.IsUpper(after) && !unicode.IsLetter(before) {
		return unlikely
	}
	return 0
}

func oddSign(before, r, after rune) int {
	follows, leads := unicode.IsLetter(before), unicode.IsLetter(after)
	switch {
	case r == '’' && follows, r == '”' && before != ' ' && !leads, r == '\u00a0', r == '«':
		return 0
	case r == '“' || r == '‘' || r == '•':
		return unusual
	case strings.ContainsRune(westernSigns, r) && !leads:
		return 0
	case strings.ContainsRune(westernSigns, r):
		return unusual
	}
	return unlikely
}

func oddInJapanese(text []rune) (odd int) {
	encoder := japanese.ShiftJIS.NewEncoder()
	for i := 1; i < len(text)-1; i++ {
		before, r, after := text[i-1], text[i], text[i+1]
		if r < utf8.RuneSelf {
			continue
		}
		code, err := encoder.String(string(r))
		switch {
		case err != nil || unicode.IsControl(r):
			odd += impossible
		case len(code) == 1: // Half-width kana come in runs.
			if before < utf8.RuneSelf && after < utf8.RuneSelf {
				odd += unlikely
			}
		case code[0] > 0x98: // The rarer half of the kanji.
			odd += unusual
		}
		// A Western word that is misread has its accent and next letter as one kanji.
		swallowed := len(code) == 1 || len(code) == 2 && isLatin(rune(code[1]))
		if swallowed && (isLatin(before) || isLatin(after) && unicode.IsLower(after)) {
			odd += unlikely
		}
	}
	return odd
}

func isLatin(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
