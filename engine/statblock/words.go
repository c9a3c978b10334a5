package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"riposte/engine/typed"
)

// synonyms leave the grammar one word for each thing. A search for each is far quicker than a Replacer.
var synonyms = []string{
	"saving throw", "save", "savingthrow", "save", "hit. point", "hp", "hit points", "hp", "hit point", "hp", "’", "'", "⁄", "/",
	"-ft.", " feet", " ft.", " feet", "ft.", " feet", " ft ", " feet ", " ft,", " feet,", "-foot", " feet", "-feet", " feet", " foot ", " feet ",
	"cannot", "can't", "does not", "doesn't", "is not", "isn't", "paralyzed", "paralysed", "magically ", "", " ,", ",", " :", ":",
}

// unmark takes out Markdown's emphasis, and what cannot be seen.
func unmark(text string) string {
	for _, mark := range []string{"*", "_", "\u00ad", "\u200b", "\ufeff"} {
		text = strings.ReplaceAll(text, mark, "")
	}
	return text
}

// plain is prose in lower case and on one line, with no Markdown and no last full stop.
func plain(prose string) string {
	prose = typed.Narrow(unmark(prose))
	if strings.Contains(prose, "  ") || strings.ContainsAny(prose, "\n\r\t") {
		prose = strings.Join(strings.Fields(prose), " ")
	}
	for pair := range slices.Chunk(synonyms, 2) {
		if strings.Contains(prose, strings.TrimLeft(pair[0], " ")) { // Spaces are too many to start a search from.
			prose = strings.ReplaceAll(prose, pair[0], pair[1])
		}
	}
	return strings.Trim(prose, ". ")
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// sentences splits prose where a capital or a new line follows a full stop.
func sentences(prose string) (all []string) {
	prose = unmark(prose)
	start := 0
	for at := range len(prose) {
		if prose[at] != '.' {
			continue
		}
		after := strings.TrimLeftFunc(prose[at+1:], unicode.IsSpace)
		next, _ := utf8.DecodeRuneInString(after)
		if unicode.IsUpper(next) && !strings.HasPrefix(after, "Cone") && !strings.HasPrefix(after, "Line") || strings.HasPrefix(prose[at+1:], "\n") {
			all, start = append(all, strings.TrimSpace(prose[start:at+1])), at+1
		}
	}
	if last := strings.TrimSpace(prose[start:]); last != "" {
		all = append(all, last)
	}
	return all
}

// pattern is compiled when it is first used, since a hundred of them would delay the first frame.
type pattern func() *regexp.Regexp

// opening matches at the start of a text only, and so fails at once on most.
func opening(text string) pattern { return anywhere(`^(?:` + text + `)`) }

func anywhere(text string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// clause is what remains to be read of a plain sentence.
type clause string

// take reads past an opening, and returns its groups, or nil.
func (c *clause) take(p pattern) []string {
	m := p().FindStringSubmatch(string(*c))
	if m != nil {
		*c = (*c)[len(m[0]):]
	}
	return m
}

// skip is take for when the groups do not matter.
func (c *clause) skip(p pattern) bool {
	at := p().FindStringIndex(string(*c))
	if at != nil {
		*c = (*c)[at[1]:]
	}
	return at != nil
}

func (c clause) opens(p pattern) bool { return p().MatchString(string(c)) }

// seek finds an opening at some place where a word stands, and returns what comes before it.
func (c *clause) seek(word string, p pattern) (before string, groups []string) {
	for at := 0; ; at += len(word) {
		next := strings.Index(string((*c)[at:]), word)
		if at += next; next < 0 {
			return "", nil
		}
		rest := (*c)[at:]
		if groups = rest.take(p); groups != nil {
			before, *c = string((*c)[:at]), rest
			return before, groups
		}
	}
}

// wordSet is some words to look for, which is far quicker than a pattern.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func parts(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' }

// in reports whether a plain text has any of the words.
func (s wordSet) in(text string) bool {
	for word := range strings.FieldsFuncSeq(text, parts) {
		if s[word] {
			return true
		}
	}
	return false
}

func containsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

var numerals = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// number reads digits or a numeral, and gives 0 for anything else.
func number(text string) int {
	if text == "a" || text == "an" {
		return 1
	}
	if n, err := strconv.Atoi(strings.ReplaceAll(text, " ", "")); err == nil {
		return n
	}
	return slices.Index(numerals, text) + 1
}
