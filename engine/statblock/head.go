package statblock

import (
	"strconv"
	"strings"
)

const labels = `armou?r class|ac|hit points|hp|initiative|speed|saving throws?|saves|skills|(?:damage )?(?:vulnerabilit(?:y|ies)|resistances?)|` +
	`(?:damage |condition )?immunit(?:y|ies)|senses|languages?|challenge(?: rating)?|cr|proficiency bonus|gear|habitat|treasure`

var (
	labelled = opening(`(?i)(?:` + labels + `)\b`)
	label    = opening(`(?i)(` + labels + `|s ?tr(?:ength)?)\b[ :.]*`)
	figure   = opening(`(\d{1,3}(?:,\d{3})?|\d+)\b ?(?:\(([^()]*)\))?`)
	signed   = opening(`[-+] ?\d{1,2}\b`)
	bonuses  = anywhere(`\([^()]*\)`)
	numbers  = anywhere(`(?:[-+] ?)?\d{1,3}`)
	// lineOf knows a label by its first letters, less any "damage".
	lineOf = map[string]Line{
		"spe": Speed, "sav": Saves, "ski": Skills, "vul": Vulnerabilities, "res": Resistances, "imm": Immunities,
		"con": ConditionImmunities, "sen": Senses, "lan": Languages, "cha": Challenge, "cr": Challenge,
	}
)

// readHead reads the labelled lines, once they are joined into one.
func (b *Block) readHead(text string) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "|", " ")), " ")
	key, from, depth := "", 0, 0
	for at := 0; at < len(text); at++ {
		depth = max(depth+strings.Count(text[at:at+1], "(")-strings.Count(text[at:at+1], ")"), 0)
		if at > 0 && text[at-1] != ' ' || depth > 0 || text[at] < 'A' {
			continue
		}
		m := label().FindStringSubmatch(text[at:])
		if m == nil {
			continue
		}
		next := strings.TrimPrefix(strings.ToLower(m[1]), "damage ")
		next = strings.ReplaceAll(next, " ", "")
		// "Str" is also a saving throw, and a word in lower case is seldom a label.
		if next = next[:min(len(next), 3)]; next == "str" && (b.Scores[0] != "" || key == "str" || signed().MatchString(plain(text[at+len(m[0]):min(len(text), at+len(m[0])+8)]))) || text[at] >= 'a' && text[0] < 'a' && next != "str" {
			continue
		}
		b.put(key, text[from:at])
		key, from = next, at+len(m[0])
		at = from - 1
	}
	b.put(key, text[from:])
}

// put keeps the first value under each label.
func (b *Block) put(key, value string) {
	value = strings.TrimSpace(value)
	switch line, isLine := lineOf[key]; {
	case isLine && b.Lines[line] == "":
		b.Lines[line] = value
	case (key == "arm" || key == "ac") && b.AC.Value == "":
		b.AC = FigureOf(value)
	case (key == "hit" || key == "hp") && b.HP.Value == "":
		b.HP = FigureOf(value)
	case key == "ini":
		b.Initiative = strings.ReplaceAll(signed().FindString(plain(value)), " ", "")
	case key == "str":
		b.readScores(value)
	}
}

// FigureOf reads a number and its remark: "14 (natural armour)".
func FigureOf(text string) Figure {
	m := figure().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return Figure{Value: text}
	}
	return Figure{strings.ReplaceAll(m[1], ",", ""), m[2]}
}

// readScores reads them from a row, a column or a table. A score has no sign, and a second bonus is its saving throw.
func (b *Block) readScores(text string) {
	var scores, all []string
	found := numbers().FindAllString(bonuses().ReplaceAllString(plain(text), " "), -1)
	inRows := len(found) == 3*len(Abilities) && signed().MatchString(found[1]) // Each score is followed by its bonus and its save.
	for i, n := range found {
		if inRows && i%3 == 0 || !inRows && !signed().MatchString(n) && len(scores) < len(Abilities) {
			scores = append(scores, n)
		} else {
			all = append(all, n)
		}
	}
	if len(scores) < len(Abilities) {
		return
	}
	copy(b.Scores[:], scores)
	if len(all) != 2*len(Abilities) {
		return
	}
	for i, key := range Abilities {
		save := all[len(Abilities)+i]
		if inRows {
			save = all[2*i+1]
		}
		b.Lines[Saves] += key + " " + strconv.Itoa(number(save)) + " "
	}
}
