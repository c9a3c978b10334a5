package statblock

import (
	"strings"

	"riposte/engine/typed"
)

// Threat is a trait or an action that harms others, or casts spells.
type Threat struct {
	Name string
	// PlainAttack is set if a weapon can stand for it.
	PlainAttack bool
}

var (
	// heading opens a block's traits or actions, in any language that import writes.
	heading = anywhere(`(?im)^[#* ]*(?:traits|(?:\w+ )?(?:r[eé])?actions?(?: \pL+)?|attacks|attaques|特徴|攻撃|.{0,4}アクション)[*: \r]*$`)
	// entry is a paragraph that starts with its name: "Bite (Recharge 6). It bites."
	entry    = anywhere(`^[-> ]*(\pL[^\s().。（]*(?: [^\s().。（]+){0,6}) ?(?:[(（].*?[)）] ?)*(?:\. |\.$|。)`)
	brackets = anywhere(`\s*[(（].*`)

	spellList = anywhere(`^(?:spells?|spell list|spellcasting|cantrips|sorts?|sortileges?|呪文|魔法|魔術|術)$`)
)

// In reports whether notes hold a stat block as import writes it. It is quick.
func In(notes string) bool {
	return strings.Contains(notes, "\nInitiative:") || strings.Contains(notes, "\nInitiative\u00a0:") || strings.Contains(notes, "\nイニシアティブ：")
}

// Threats lists those of a stat block in the notes of a sheet that has no entries. Other notes have none.
func Threats(notes string) []Threat {
	if !heading().MatchString(notes) {
		return nil
	}
	return threatsIn(notes, "")
}

// ThreatsUnder lists those of a labelled text, such as a column of actions or of spells.
func ThreatsUnder(label, text string) []Threat {
	switch {
	case !strings.ContainsFunc(text, func(r rune) bool { return r >= 'A' }):
	case spellList().MatchString(typed.Fold(label)):
		return []Threat{{Name: label}}
	case heading().MatchString(label):
		return threatsIn(text, label)
	}
	return nil
}

// threatsIn gives the name to any prose before the first entry.
func threatsIn(text, name string) (all []Threat) {
	var prose []string
	apart := false
	next := func(nextName string) {
		if threat, harms := threatOf(name, strings.Join(prose, " "), apart); harms && name != "" {
			all = append(all, threat)
		}
		name, prose = nextName, nil
	}
	for line := range strings.Lines(unmark(text)) {
		line = strings.TrimSpace(line)
		m := entry().FindStringSubmatch(line)
		switch last := strings.Join(prose[max(0, len(prose)-1):], ""); {
		case heading().MatchString(line):
			next(strings.Trim(line, "#: "))
			apart = false
			continue
		case m != nil && !isSentence(m[1], last):
			next(m[1])
		case line == "" && strings.HasSuffix(last, "."): // A description may follow.
			next("")
			apart = true
		}
		prose = append(prose, line)
	}
	next("")
	return all
}

var sentenceStart = anywhere(`^(?:\p{Ll}|(?:Hit|Miss|Failure|Success):|(?:The|It|If|A|An|On|Each|Until|While) \p{Ll})`)

// isSentence tells a name from the start of a line that goes on from the last one.
func isSentence(start, lastLine string) bool {
	return sentenceStart().MatchString(start) && lastLine != "" && !strings.HasSuffix(lastLine, ")")
}

// threatOf is told whether the entry stands apart, and so may be part of a description.
func threatOf(name, prose string, apart bool) (_ Threat, harms bool) {
	if d := new(Game).readDeed(strings.TrimPrefix(prose, name)); d.attack != nil {
		return Threat{name, !d.sways}, true
	}
	prose = plain(prose)
	return Threat{name, foreignAttack().MatchString(prose)}, isThreat(prose, apart)
}

// foreignAttack knows an attack in French or Japanese by its bonus.
var foreignAttack = anywhere(`\+ ?\d+ (?:pour|au) toucher|(?:攻撃|命中) ?:? ?\+\d`)

// IsCalled reports whether a weapon or an ability has the threat's name, whatever it adds in brackets or as a number.
func (t Threat) IsCalled(name string) bool {
	bare := func(name string) string {
		stem := typed.Kind(strings.TrimRight(brackets().ReplaceAllString(unmark(name), ""), ". "))
		return typed.Fold(stem)
	}
	return bare(name) == bare(t.Name)
}
