package pasted

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/typed"
)

// line is one of the text. If it starts with results, rest is what follows them.
type line struct {
	text, rest    string
	numbered      bool
	from, to      int
	orLess, above bool
	// bare is a lone number with nothing to set it off, as a wrapped line may start.
	bare bool
	// dashed is the rest if "1 - 3 wolves" is the result 1, and so no range.
	dashed string
	// repeated is set on the lower part of a row that has another inside it.
	repeated bool
}

const number = `(-?\d{1,6})`

var (
	orLess   = regexp.MustCompile(`^(?:(?:<=|≤|≦|up to|jusqu['’]à)\s*` + number + `|` + number + `(?:\s*(?:or (?:less|lower|under|below|fewer)|and (?:under|below)|(?:ou|et) moins|以下)|-(?:\s|$|:|\|)))`)
	orMore   = regexp.MustCompile(`^(?:(?:>=|≥|≧)\s*` + number + `|` + number + `(?:\+|\s*(?:or (?:more|higher|over|above|greater)|and (?:up|over|above)|(?:ou|et) (?:plus|\+)|以上)))`)
	span     = regexp.MustCompile(`^` + number + `( *(?:-+|\.\.+|to|à|or|ou|から|/) *)` + number)
	single   = regexp.MustCompile(`^` + number)
	bullet   = regexp.MustCompile(`^(?:[-*•・]\s+|[(\[【])`)
	rule     = regexp.MustCompile(`^[-=_|:+\s]*$`)
	numbers  = regexp.MustCompile(`^[-+]?\d{1,6}(?:[\s,;]+[-+]?\d{1,6})*$`)
	cellEdge = regexp.MustCompile(`\s*[\t|｜]\s*`)
)

// plain gives the sign that a keyboard has. It maps rune for rune, so places in the text hold.
func plain(r rune) rune {
	switch {
	case strings.ContainsRune("–—‐‑‒−－ー〜～~", r):
		return '-'
	case r >= '！' && r <= '～':
		return unicode.ToLower(r - '！' + '!')
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	}
	return unicode.ToLower(r)
}

func readLine(text string) line {
	text = strings.TrimFunc(strings.ReplaceAll(text, "**", ""), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("|｜\ufeff", r) })
	l := line{text: text}
	all := strings.Map(plain, text)
	head := bullet.ReplaceAllString(all, "")
	after := func(end int) string {
		return string([]rune(text)[utf8.RuneCountInString(all[:len(all)-len(head)+end]):])
	}
	var rest string
	m := span.FindStringSubmatch(head)
	if m != nil && m[1][0] == '-' && strings.HasSuffix(m[2], "--") { // In "-5--1", the second dash is a sign.
		m[3] = "-" + m[3]
	}
	switch {
	case m != nil && result(m[3], true) >= result(m[1], false) && endsNumber(head[len(m[0]):]):
		l.from, l.to, rest = result(m[1], false), result(m[3], true), after(len(m[0]))
		if strings.HasSuffix(m[2], "- ") {
			l.dashed = after(len(m[1]) + len(m[2]))
		}
	case orLess.MatchString(head):
		m = orLess.FindStringSubmatch(head)
		l.from, l.orLess, rest = result(m[1]+m[2], false), true, after(len(m[0]))
		l.to = l.from
	case orMore.MatchString(head):
		m = orMore.FindStringSubmatch(head)
		l.from, l.above, rest = result(m[1]+m[2], false), true, after(len(m[0]))
		l.to = l.from
	default:
		digits := single.FindString(head)
		if digits == "" || !endsNumber(head[len(digits):]) {
			return l
		}
		l.from, rest = result(digits, true), after(len(digits))
		l.to, l.bare = l.from, rest != "" && !strings.ContainsAny(head[len(digits):][:1], "\t:.)|,;")
	}
	l.numbered, l.rest = true, unmarked(rest)
	return l
}

// result reads 00 as 100, but at the start of a range.
func result(digits string, last bool) int {
	if digits == "00" && last {
		return 100
	}
	n, _ := strconv.Atoi(digits) // The patterns let only a number through.
	return n
}

// endsNumber is false for "2d6" and "1st".
func endsNumber(rest string) bool {
	r, _ := utf8.DecodeRuneInString(rest)
	return !unicode.IsDigit(r) && !unicode.Is(unicode.Latin, r)
}

// unmarked drops what sets the results off, but not the sign of a number.
func unmarked(rest string) string {
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return strings.ContainsRune(" \t:.)]】|,;、→…", plain(r)) })
	if r, size := utf8.DecodeRuneInString(rest); plain(r) == '-' && !single.MatchString(strings.Map(plain, rest)) {
		rest = rest[size:]
	}
	return strings.TrimSpace(rest)
}

// content parts a row's cells. A row of numbers alone has no text, and a star or a dash among them is 0.
func content(rest string) (text string, values []int) {
	cells := cellEdge.Split(rest, -1)
	if narrow := typed.Narrow(rest); numbers.MatchString(strings.NewReplacer("*", "0", "|", " ").Replace(narrow)) {
		cells = strings.FieldsFunc(narrow, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) })
	}
	var words []string
	worded := false
	for _, cell := range cells {
		narrow := typed.Narrow(cell)
		n, err := strconv.Atoi(narrow)
		if cell == "" {
			continue
		}
		if words = append(words, cell); err == nil || narrow == "*" || narrow == "-" && len(cells) > 1 {
			values = append(values, n)
		} else {
			worded = true
		}
	}
	if !worded {
		return "", values
	}
	return strings.Join(words, " · "), values
}
