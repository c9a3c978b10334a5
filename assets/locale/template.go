package locale

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"riposte/engine/typed"
)

// A text may contain:
//
//	{0}             an argument, as it is
//	{0#}            a number, with the language's decimal sign
//	{0+}            a number, with its sign
//	{0:set}         the text of "set." + the argument, or else the argument
//	{0|one|other}   a word that agrees with the number
//	{0?key}         the text of key around the argument, unless that is "" or "0"
//	{0^}            with a capital
//	{0.}            as a sentence, with a full stop unless it has its own end
//	{0@}            the label of a sheet's value, given as an sheet.Mention
//	{actor} {target} the names in an event
//	{actor|one|several} a word that agrees with how many the actors are
//
// Arguments are never read as templates, so users' text stays text.
type values struct {
	args          []string
	actor, target string
	several       bool
}

func (p *Printer) fill(key string, v values) string {
	rest, ok := p.text(key)
	if !ok {
		return key
	}
	if !strings.Contains(rest, "{") {
		return rest
	}
	var out strings.Builder
	for {
		before, after, _ := strings.Cut(rest, "{")
		slot, after, closed := strings.Cut(after, "}")
		if !closed {
			return out.String() + rest
		}
		out.WriteString(before)
		out.WriteString(p.slot(slot, v))
		rest = after
	}
}

func (p *Printer) slot(slot string, v values) string {
	switch {
	case slot == "actor":
		return v.actor
	case slot == "target":
		return v.target
	case strings.HasPrefix(slot, "actor|"):
		one, several, _ := strings.Cut(slot[len("actor|"):], "|")
		if v.several {
			return several
		}
		return one
	case slot == "" || slot[0] < '0' || slot[0] > '9':
		return "{" + slot + "}"
	}
	arg := ""
	if i := int(slot[0] - '0'); i < len(v.args) {
		arg = v.args[i]
	}
	if len(slot) == 1 {
		return arg
	}
	return p.shape(arg, slot[1], slot[2:])
}

func (p *Printer) shape(arg string, how byte, with string) string {
	switch how {
	case '#':
		return p.Number(arg)
	case '+':
		if digits, negative := strings.CutPrefix(arg, "-"); negative {
			return p.Number("−" + digits)
		}
		return p.Number("+" + arg)
	case ':':
		return p.label(with, arg)
	case '|':
		one, other, _ := strings.Cut(with, "|")
		if p.singular(arg) {
			return one
		}
		return other
	case '?':
		if arg == "" || arg == "0" {
			return ""
		}
		return p.fill(with, values{args: []string{arg}})
	case '^':
		return typed.Capital(arg)
	case '.':
		if last, _ := utf8.DecodeLastRuneInString(arg); arg == "" || strings.ContainsRune(".!?…。！？", last) {
			return arg
		}
		return p.T("join.stop", arg)
	case '@':
		return p.mentionedColumn(arg)
	}
	return arg
}

func (p *Printer) singular(number string) bool {
	n, _ := strconv.ParseFloat(number, 64) // What is no number counts as 0.
	if p.language == French {
		return math.Abs(n) < 2
	}
	return math.Abs(n) == 1
}
