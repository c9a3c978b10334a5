// Package locale words everything that a user reads, in English, Japanese and French.
//
// A catalogue is a JSON object that maps a key to its three texts, in that
// order. Shared ones are in catalogue/, and a system's in its folder of assets.
// See template.go for what a text may contain.
package locale

import (
	"fmt"
	"slices"
	"strings"

	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Language is a language's two-letter code.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
	French   Language = "fr"
)

// Languages lists the languages, in the catalogues' order.
func Languages() []Language { return []Language{English, Japanese, French} }

// Match returns the language of a tag such as "fr-CA" or "ja_JP.UTF-8". For
// any other it returns English and false.
func Match(tag string) (Language, bool) {
	code := typed.Fold(tag)
	if i := strings.IndexAny(code, "-_.@"); i >= 0 {
		code = code[:i]
	}
	if slices.Contains(Languages(), Language(code)) {
		return Language(code), true
	}
	return English, false
}

// Printer words things in one language. Any goroutine may use it.
type Printer struct {
	language Language
	column   int
	// schema and rules are nil unless For has set them.
	schema *sheet.Schema
	rules  *game.Rules
	words  game.Words
}

// New returns a printer; for an unknown language, an English one.
func New(language Language) *Printer {
	column := max(0, slices.Index(Languages(), language))
	return &Printer{language: Languages()[column], column: column}
}

// Language returns the printer's language.
func (p *Printer) Language() Language { return p.language }

// Has reports whether the catalogues have a key.
func (p *Printer) Has(key string) bool {
	_, ok := catalogue()[key]
	return ok
}

// T returns a key's text with the arguments, formatted as by fmt.Sprint, in
// their places. A missing key is returned as it is.
func (p *Printer) T(key string, args ...any) string {
	v := values{args: make([]string, len(args))}
	for i, a := range args {
		v.args[i] = fmt.Sprint(a)
	}
	return p.fill(key, v)
}

// JoinList parts some texts with the language's comma.
func (p *Printer) JoinList(texts []string) string { return strings.Join(texts, p.T("join.list")) }

// label returns the text of set + "." + value, or else value, which is then
// the user's own word.
func (p *Printer) label(set, value string) string {
	if text, ok := p.text(set + "." + value); ok {
		return text
	}
	return value
}

// Number writes a number as the language does: with a decimal comma in French.
func (p *Printer) Number(text string) string {
	if p.language == French {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
