package encounters

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// phrase is one item of a typed line, such as "chief like bandit x2 20hp",
// taken apart. What it does not say is empty.
type phrase struct {
	name, like, hp, digits string
	side                   sheet.Side
}

const (
	// A die with no count must start a word, or "kobold6hp" would roll a d6.
	hpTerm   = `(?:\d+d\d+|\bd\d+|\d+)`
	hpMore   = `(?:\s*[-+−]\s*` + hpTerm + `)*`
	hpAmount = `(` + hpTerm + hpMore + `)`
	hpWord   = `(?:hp|pv|pdv)`
)

// Each list of spellings starts with the least ambiguous. In each, the first
// group is text to keep, and the second is the value.
var (
	countSpellings = spellings(
		`()[×*]\s*(\d{1,9})[人体匹名頭]?`,
		`(^|[^a-z]|`+hpWord+`)x(\d{1,9})[人体匹名頭]?`,
		`(\s)x\s+(\d{1,9})(?:\s|$)`,
		`^()(\d{1,9})\s*(?:[×*]|x\s|[人体匹名]の?|頭の)`,
		`()(\d{1,9})\s*[人体匹名頭]`,
	)
	hpSpellings = spellings(
		`()`+hpAmount+hpWord+`\b`,
		`()`+hpWord+`\s*[:=]?\s*`+hpAmount,
		`()`+hpAmount+`\s*`+hpWord,
		`()(\d+d\d+`+hpMore+`)`,
	)
	sideSpellings = spellings(`()\(?\b(pc|pj|npc|pnj)\b\)?`)

	nameThenModel = regexp.MustCompile(`(?i)^(.*?)(?:(?:^|\s)(?:like|comme)\s+(?:(?:an?|the|une?|le|la)\s+|l['’])?|=|は(?:(.+)と同じ$))(.*)$`)
	modelThenName = regexp.MustCompile(`^(.+?)(?:のような|みたいな|と同じ|風の)(.*)$`)
)

func spellings(patterns ...string) (all []*regexp.Regexp) {
	for _, pattern := range patterns {
		all = append(all, regexp.MustCompile("(?i)"+pattern))
	}
	return all
}

// extract returns the value of the first spelling that a text has, and the text without it.
func extract(text string, spellings []*regexp.Regexp) (value, rest string) {
	for _, spelling := range spellings {
		if at := spelling.FindStringSubmatchIndex(text); at != nil {
			return text[at[4]:at[5]], text[:at[3]] + " " + text[at[1]:]
		}
	}
	return "", text
}

// splitLine parts a line at its commas.
func splitLine(line string) (items []string) {
	for item := range strings.FieldsFuncSeq(norm.NFKC.String(line), func(r rune) bool { return strings.ContainsRune(",;、", r) }) {
		if item = typed.OneLine(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func parsePhrase(text string) (p phrase) {
	var side string
	text = inDigits(text)
	p.digits, text = extract(text, countSpellings)
	p.hp, text = extract(text, hpSpellings)
	side, text = extract(text, sideSpellings)
	switch strings.ToLower(side) {
	case "pc", "pj":
		p.side = sheet.PC
	case "npc", "pnj":
		p.side = sheet.NPC
	}
	p.name = typed.OneLine(text)
	if m := nameThenModel.FindStringSubmatch(p.name); m != nil {
		p.name, p.like = typed.OneLine(m[1]), typed.OneLine(cmp.Or(m[2], m[3]))
	} else if m := modelThenName.FindStringSubmatch(p.name); m != nil {
		p.name, p.like = typed.OneLine(m[2]), typed.OneLine(m[1])
	}
	return p
}

// describes reports whether the phrase says more than a name and a count.
func (p phrase) describes() bool { return p.like != "" || p.hp != "" || p.side != "" }

var bareCount = spellings(`^()(\d{1,9})\s`, `(\s)(\d{1,9})$`)

// counted takes a bare number at either end of the name for the count, if there is no other.
func (p phrase) counted() phrase {
	if p.digits == "" {
		p.digits, p.name = extract(p.name, bareCount)
		p.name = typed.OneLine(p.name)
	}
	return p
}

func (p phrase) count() int {
	count, _ := strconv.Atoi(cmp.Or(p.digits, "1")) // They are a few digits.
	return min(count, fight.MaxCombatants+1)
}

// A counter must end its word, so that 十人隊長 stays a name.
var kanjiCount = regexp.MustCompile(`([一二三四五六七八九十百]{1,5})([人体匹名頭](?:$|の|[\s!-~]))`)

// inDigits rewrites the count of ゴブリン二匹 as that of ゴブリン2匹.
func inDigits(text string) string {
	return kanjiCount.ReplaceAllStringFunc(text, func(match string) string {
		parts, total, digit := kanjiCount.FindStringSubmatch(match), 0, 0
		for _, sign := range parts[1] {
			if unit := map[rune]int{'十': 10, '百': 100}[sign]; unit > 0 {
				total, digit = total+max(digit, 1)*unit, 0
			} else {
				digit, _ = numberOf(string(sign))
			}
		}
		return strconv.Itoa(total+digit) + parts[2]
	})
}
