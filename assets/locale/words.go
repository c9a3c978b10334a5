package locale

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/typed"
)

// Speaking returns a printer whose texts have a game's words in place of ours. Arguments stay as they are.
func (p *Printer) Speaking(words game.Words) *Printer {
	speaking := *p
	speaking.words = words
	return &speaking
}

// ourWords finds, in each language, what a game may rename. A match with no group stays: the
// keys in a text's braces, and the phrases in which a turn is not that of the fight.
var ourWords = [...]*regexp.Regexp{
	regexp.MustCompile(`(?i)[.?:]\w[\w.]*|out of turn|\b(?:in|take|takes) turns?\b[.,:;]|\bturns? (?:on|off|into)\b|\b(?P<turns>turns)\b|\b(?P<turn>turn)\b|` +
		`(?:\b(?:the|next|their|a|one|each)|'s) (?P<go>go)\b|(?P<better>the better of two rolls|better of two|better roll)|(?P<worse>the worse of two rolls|worse of two|worse roll)`),
	regexp.MustCompile(`パターン|(?P<turn>ターン)|(?P<go>手番)|(?P<better>2回振って良い方|有利な方のロール)|(?P<worse>2回振って悪い方|不利な方のロール)`),
	regexp.MustCompile(`(?i)\b(?:son|leur) tour\b|\b(?P<turns>tours)\b|\b(?P<turn>tour)\b|` +
		`(?P<better>le meilleur de deux jets|meilleur de 2 jets|meilleur jet)|(?P<worse>le pire de deux jets|pire de 2 jets|moins bon jet)`),
}

type rewording struct {
	words  game.Words
	column int
	text   string
}

var reworded effect.Memo[rewording, string]

// text returns one of the catalogues', in the game's words.
func (p *Printer) text(key string) (string, bool) {
	texts, ok := catalogue()[key]
	if !ok || p.words == (game.Words{}) {
		return texts[p.column], ok
	}
	r := rewording{p.words, p.column, texts[p.column]}
	text, _ := reworded.Get(r, func() (string, error) { return r.apply(), nil })
	return text, true
}

func (r rewording) apply() string {
	var out strings.Builder
	pattern, from := ourWords[r.column], 0
	for _, match := range pattern.FindAllStringSubmatchIndex(r.text, -1) {
		for i, group := range pattern.SubexpNames() {
			start, word := match[2*i], r.word(group)
			if start < 0 || word == "" {
				continue
			}
			if first, _ := utf8.DecodeRuneInString(r.text[start:]); unicode.IsUpper(first) {
				word = typed.Capital(word)
			}
			out.WriteString(r.text[from:start] + word)
			from = match[2*i+1]
		}
	}
	return out.String() + r.text[from:]
}

// word is empty where the game has none of its own.
func (r rewording) word(group string) string {
	if group == "turns" && r.words.Turn != "" {
		return cmp.Or(r.words.Turns, r.word("turn")+"s")
	}
	word := map[string]string{"turn": r.words.Turn, "go": r.words.Go, "better": r.words.Better, "worse": r.words.Worse}[group]
	// A preset's word follows the reader's language, whichever the game was made in.
	for _, key := range commonWords[group] {
		if texts := catalogue()["word."+key]; slices.Contains(texts[:], word) {
			return texts[r.column]
		}
	}
	return word
}

var commonWords = map[string][]string{
	"turn": {"round"}, "go": {"go"}, "better": {"advantage", "fortune", "bonus_die"}, "worse": {"disadvantage", "misfortune", "penalty_die"},
}
