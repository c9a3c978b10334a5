package statblock

import (
	"regexp"
	"strings"
)

var (
	savesAgainst = opening(`dc ?\d+ \w+(?: or \w+)? sav`)
	foreignHarm  = anywhere(`(?:^|\. )incantation|\blance (?:le|un|des) sorts?\b|呪文|\dd\d[^.]*(?:dégâts|ダメ-ジ)`) // Plain prose has a hyphen for the long vowel of Japanese.
	harmed       = setOf("creature creatures target targets anyone everyone whoever those each all foe foes enemy enemies deal deals hits attacker")
	casts        = opening(`(?:casts|can(?: \w+)? cast) (?:[^a]|a[^ ]|a [^s]|a spell from)`)
	makesAttacks = opening(`makes? (?:[\w-]+ ){1,6}attacks?(?:$|[^ s]| [^r])`)
	// grave words tell of what sways a fight, as a fall or a push does not.
	grave = setOf(`dies die swallowed swallows engulfed paralysed petrified stunned unconscious incapacitated poisoned restrained blinded charmed frightened
		exhaustion maximum regains immune again ends score drained attaches possessed suffocating disadvantage wake`)
)

// isThreat reports whether a plain entry harms others or casts spells. One that stands apart may be part of a description.
func isThreat(prose string, apart bool) bool {
	has := func(word string, pattern *regexp.Regexp) bool {
		_, m := new(clause(prose)).seek(word, pattern)
		return m != nil
	}
	overt := containsAny(prose, "spellcasting", "spell save", "multiattack", " to hit,", " to hit.", "attack roll:", "save: dc") || has("dc", savesAgainst) ||
		dealsDamage(prose) && harmed.in(prose) || (!isASCII(prose) || containsAny(prose, "incantation", "lance ")) && foreignHarm.MatchString(prose)
	return overt || !apart && (containsAny(prose, "cantrip", "summons") || has("casts ", casts) || has("can ", casts) || has("make", makesAttacks))
}

// dealsDamage reports whether a plain text has damage of a stated amount.
func dealsDamage(text string) bool {
	const longestType = len(") bludgeoning ")
	for {
		before, after, found := strings.Cut(text, "damage")
		if !found || strings.ContainsAny(before[max(0, len(before)-longestType-1):], "0123456789") {
			return found
		}
		text = after
	}
}

// isGrave reports whether part of an action that is not played would sway a fight.
func isGrave(text string) bool {
	return dealsDamage(text) || grave.in(text) || strings.Contains(text, "loses ") && strings.Contains(text, " hp")
}
