package statblock

import (
	"slices"
	"strings"
	"unicode"
)

// line is one of a text, without its Markdown.
type line struct {
	text string
	// heading is set if Markdown makes it one, and bold if that marks its first words.
	heading, bold bool
	// raw is the line as it was.
	raw string
}

var (
	tags     = anywhere(`</?[a-zA-Z][^<>]*>|&nbsp;|\]\([^()]*\)`)
	armour   = opening(`(?i)(?:armou?r class|ac)\b[ :|]*\d`)
	life     = anywhere(`(?i)\b(?:hit points|hp)\b[ :|]*\d`)
	sized    = opening(`(?i)(?:tiny|small|medium|large|huge|gargantuan)(?:-sized)? .*(?:,|swarm|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)`)
	sections = map[string]Section{
		"traits": Traits, "special traits": Traits, "features": Traits, "actions": Actions, "bonus actions": BonusActions, "reactions": Reactions,
		"legendary actions": LegendaryActions, "mythic actions": MythicActions, "villain actions": MythicActions, "lair actions": LairActions, "regional effects": LairActions,
	}
)

func linesOf(text string) (all []line) {
	for raw := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		l := line{text: raw, raw: raw}
		if strings.ContainsAny(raw, "<&]") {
			l.text = tags().ReplaceAllString(raw, " ")
		}
		l.text = strings.TrimLeftFunc(l.text, func(r rune) bool { return r == '>' || unicode.IsSpace(r) })
		l.heading = strings.HasPrefix(l.text, "#")
		if bullet, rest, _ := strings.Cut(l.text, " "); rest != "" && !unicode.IsDigit(rune(rest[0])) && slices.Contains([]string{"-", "*", "+", "•"}, bullet) {
			l.text = rest
		}
		l.bold = strings.HasPrefix(l.text, "**") || strings.HasPrefix(l.text, "__")
		if l.text = strings.Join(strings.Fields(strings.Trim(unmark(l.text), "#")), " "); strings.Trim(l.text, "-=|: {}`") == "" {
			l.text = ""
		}
		all = append(all, l)
	}
	return all
}

// ahead joins some lines that are not empty, from one on.
func ahead(lines []line, count int) string {
	var texts []string
	for _, l := range lines[:min(len(lines), 3*count)] {
		if l.text != "" && len(texts) < count {
			texts = append(texts, l.text)
		}
	}
	return strings.Join(texts, " ")
}

// Split finds the blocks in plain text or Markdown, as it comes off a web page or a PDF.
// Each is known by its armour class and its HP. Before is the text above the first.
func Split(text string) (blocks []Block, before string) {
	lines := linesOf(text)
	type place struct{ name, kind, armour int }
	var places []place
	floor := 0
	for i, l := range lines {
		if first := strings.TrimLeft(l.text, "| "); i >= floor && first != "" && first[0]|' ' == 'a' &&
			armour().MatchString(strings.TrimLeft(ahead(lines[i:], 3), "| ")) && life().MatchString(ahead(lines[i:], 8)) {
			name, kind := findName(lines[floor:i])
			places, floor = append(places, place{floor + name, floor + kind, i}), i+1
		}
	}
	for i, at := range places {
		end := len(lines)
		if i+1 < len(places) {
			end = places[i+1].name
		}
		b := Block{Text: textOf(lines[min(at.name+1, at.armour):end])}
		if at.name < at.armour {
			b.Name = lines[at.name].text
		}
		b.Kind = ahead(lines[at.kind:at.armour], 4)
		body := lines[at.armour:end]
		head := headLength(body)
		b.readHead(ahead(body[:head], head))
		b.readEntries(body[head:])
		blocks = append(blocks, b)
	}
	if blocks != nil {
		before = textOf(lines[:places[0].armour])
	}
	return blocks, before
}

func textOf(lines []line) string {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.raw)
	}
	return strings.TrimSpace(text.String())
}

// kindOf leaves out the alignment.
func kindOf(text string) string {
	if at := strings.LastIndex(text, ","); at > strings.LastIndex(text, ")") || at >= 0 && !strings.Contains(text[:at], "(") {
		return text[:at]
	}
	if kind, _, found := strings.Cut(text, "),"); found {
		return kind + ")"
	}
	return text
}

// findName returns the places of a name and a kind, in the lines above an armour class. Either may be their end.
func findName(lines []line) (name, kind int) {
	var filled []int // From the last.
	for i := len(lines) - 1; i >= 0 && len(filled) < 40; i-- {
		if lines[i].text != "" {
			filled = append(filled, i)
		}
	}
	kind = len(lines)
	for n, at := range filled[:min(len(filled), 4)] {
		if !lines[at].heading && n+1 < len(filled) && sized().MatchString(ahead(lines[at:], 3)) {
			kind, filled = at, filled[n+1:]
			break
		}
	}
	if len(filled) == 0 {
		return kind, kind
	}
	// A description, or a kind that has no size, may stand under the name.
	if first := lines[filled[0]]; !first.heading && (strings.HasSuffix(first.text, ".") || strings.Contains(first.text, ", ") && kind == len(lines)) {
		if at := slices.IndexFunc(filled, func(i int) bool { return lines[i].heading || isTitle(lines[i].text) }); at > 0 {
			return filled[at], kind
		}
	}
	return filled[0], kind
}

var smallWords = setOf("of the and or a an in on to with from for at by into upon against without as")

// isTitle reports whether some words are few, and have capitals as a name does.
func isTitle(text string) bool {
	words := strings.Fields(text)
	for i, word := range words {
		if first := []rune(word)[0]; !unicode.IsUpper(first) && (i == 0 || unicode.IsLetter(first) && !smallWords[word]) {
			return false
		}
	}
	return len(words) > 0 && len(words) <= 8 && !strings.HasSuffix(text, ".")
}

// section reports whether a line is the heading of one.
func (l line) section() (Section, bool) {
	if len(l.text) > len("Legendary Actions (3/Round, or 4 in its lair):") || l.text == "" || !unicode.IsUpper(rune(l.text[0])) {
		return 0, false
	}
	title, _, _ := strings.Cut(strings.ToLower(l.text), " (")
	s, found := sections[strings.TrimRight(title, ":")]
	return s, found && !strings.HasSuffix(l.text, ".")
}

// headLength counts the lines before the first entry or section.
func headLength(lines []line) int {
	for i, l := range lines {
		if _, found := l.section(); found {
			return i
		}
		if name, _ := entryAt(lines[i:]); name != "" && !labelled().MatchString(l.text) && !strings.ContainsAny(strings.SplitN(name, "(", 2)[0], "0123456789,;") {
			return i
		}
	}
	return len(lines)
}

var (
	entryName = opening(`((?:Variant: )?[^.:()]{1,70})((?: ?\([^()]{1,80}\))*) ?([.:!?])\.?(?: |$)`)
	// notNames start a sentence, or a part of an entry.
	notNames   = setOf("hit miss failure success trigger response the a an it its if on each until while when this at cantrips dc")
	attackNext = opening(`(?:Melee|Ranged) `)
)

// entryAt returns the name that some lines start with, if they do, and whether that is beyond doubt.
func entryAt(lines []line) (name string, sure bool) {
	if lines[0].text == "" || !unicode.IsUpper([]rune(lines[0].text[:min(len(lines[0].text), 4)])[0]) {
		return "", false
	}
	if end := slices.IndexFunc(lines[:min(len(lines), 9)], func(l line) bool { _, found := l.section(); return found }); end > 0 {
		lines = lines[:end]
	}
	c := clause(ahead(lines, 3))
	m := c.take(entryName)
	if m == nil || !strings.HasPrefix(lines[0].text+" ", strings.SplitN(m[1], " ", 2)[0]) {
		return "", false
	}
	return judgeName(m, lines[0], c)
}

// judgeName is entryAt for a match of entryName in a line, given the text that follows it.
func judgeName(m []string, first line, c clause) (name string, sure bool) {
	words, attacks := strings.Fields(strings.ToLower(m[1])), c.opens(attackNext) && !strings.Contains(m[1], "Attack Roll") && len(m[1]) <= len(first.text)
	switch title := isTitle(m[1]); {
	case m[3] == ":" && (!first.bold && !attacks || containsAny(m[1], "Saving Throw", "Attack", "Uses", "/", " level", " will", " Will")):
	case notNames[words[0]] && (!title || len(words) == 1 || m[3] == ":"):
	case title, len(words) <= 4 && (first.bold || attacks || m[2] != "" || c != ""):
		return m[1] + m[2], first.bold || attacks && title || title && strings.Contains(m[2], "echarge")
	}
	return "", false
}

// readEntries joins the lines of each, wherever they were broken.
func (b *Block) readEntries(lines []line) {
	section, last := Traits, ""
	var text strings.Builder
	var name string
	flush := func() {
		switch said := strings.TrimSpace(text.String()); {
		case name != "":
			b.Entries = append(b.Entries, Entry{section, name, strings.TrimLeft(strings.TrimPrefix(said, name), " .:!?\n")})
		case section == LegendaryActions:
			b.Legend += " " + said
		case said != "":
			b.Entries = append(b.Entries, Entry{section, "", said})
		}
		name, last = "", ""
		text.Reset()
	}
	for i, l := range lines {
		if next, found := l.section(); found {
			if flush(); next == LegendaryActions {
				b.Legend = l.text
			}
			section = next
			continue
		}
		if l.heading { // A description follows.
			break
		}
		if l.text == "" {
			continue
		}
		next, sure := entryAt(lines[i:])
		if next != "" && text.Len() >= len(name) && (sure && (l.bold || !unfinished(last)) || endsEntry(last, name, text.String())) {
			flush()
			name = next
		}
		text.WriteString(gap(last, l, i > 0 && lines[i-1].text == ""))
		if last = l.text; i+1 < len(lines) && isBrokenWord(l.text, lines[i+1].text) {
			text.WriteString(strings.TrimSuffix(l.text, "-"))
		} else {
			text.WriteString(l.text)
		}
	}
	flush()
}

// unfinished reports whether a line stops where no entry could.
func unfinished(last string) bool {
	words := strings.Fields(last)
	return len(words) > 0 && (smallWords[words[len(words)-1]] || words[len(words)-1] == "its" || isTitle(words[len(words)-1]))
}

// endsEntry reports whether an entry may end with a line. A list of spells has no full stop.
func endsEntry(last, name, text string) bool {
	ends := func(end string) bool { return strings.HasSuffix(last, end) }
	return last == "" || slices.ContainsFunc([]string{".", "!", ".)", ".\"", ".”", " damage"}, ends) || ends(":") && !strings.Contains(last, "Hit:") ||
		strings.Contains(name, "pellcasting") && strings.Contains(text, ":") && !ends(",") && (strings.Contains(last, ":") || !unfinished(last))
}

// gap is what stands between two lines of an entry.
func gap(last string, next line, blank bool) string {
	switch {
	case last == "", strings.HasSuffix(last, "-") && !strings.HasSuffix(last, " -"), strings.HasSuffix(last, "–"):
		return ""
	case strings.HasSuffix(last, ".") && blank && !unicode.IsLower([]rune(next.text)[0]) && !strings.HasSuffix(last, "ft."), next.bold:
		return "\n"
	}
	return " "
}

func isBrokenWord(text, next string) bool {
	stem, broken := strings.CutSuffix(text, "-")
	return broken && stem != "" && unicode.IsLower(rune(stem[len(stem)-1])) && next != "" && unicode.IsLower(rune(next[0])) && !strings.HasSuffix(stem, "foot")
}
