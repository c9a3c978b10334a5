package statblock

import (
	"strings"
)

var (
	savesAgainst = opening(`dc ?\d+ \w+(?: or \w+)? (?:sav|half)`)
	foreignHarm  = anywhere(`(?:^|\. )incantation|\blance (?:le|un|des) sorts?\b|呪文|\dd\d[^.]*(?:dégâts|ダメ-ジ)`) // Plain prose has a hyphen for the long vowel of Japanese.
	harmed       = setOf("creature creatures target targets anyone everyone humanoid humanoids whoever those each all foe foes enemy enemies deal deals hits attacker")
	casts        = opening(`(?:casts|can(?: \w+)? cast) (?:[^a]|a[^ ]|a [^s]|a spell from)`)
	makesAttacks = opening(`makes? (?:[\w-]+ ){1,6}attacks?(?:$|[^ s]| [^r])`)
	// befalls is what takes someone out of a fight, or hampers them for long.
	befalls = anywhere(`\b(?:is|are|be|becomes?|becoming|falls?|has the|and) (?:also |instantly )?(?:swallowed|engulfed|possessed|killed|paralysed|petrified|stunned|` +
		`unconscious|incapacitated|poisoned|restrained|blinded|charmed|frightened)|loses? .* hp`)
	// fates are the same in other words.
	fates = []string{"or die", "it dies", "swallows", "attaches", "exhaustion", "score is reduced", "drops to 0", "drop to 0", "a condition", "random effect", "madness", "ongoing", "must use its action"}
	// aftermath is what comes only once someone is down, or the fight is over, and what ends or undoes a harm.
	aftermath = []string{"target to 0", "target drops to 0", "reduced to 0", "slain", "contracts", "infected", "long rest", " hours that", "every 10 minutes", "immune to", "ends if", "no longer", "attacked and destroyed"}
	// grave words tell of what the following sentences may hang on, as a fall or a push does not.
	grave = setOf(`dies die swallowed swallows engulfed paralysed petrified stunned unconscious incapacitated poisoned restrained blinded charmed frightened
		exhaustion maximum regains immune again ends score drained attaches possessed killed suffocating disadvantage wake`)
)

// isThreat reports whether a plain entry harms others or casts spells. One that stands apart may be part of a description.
func isThreat(prose string, apart bool) bool {
	has := func(word string, p pattern) bool {
		_, m := new(clause(prose)).seek(word, p)
		return m != nil
	}
	if strings.Contains(prose, " feet straight toward") && !dealsDamage(prose) { // It may knock one foe down, once.
		return false
	}
	for sentence := range strings.SplitSeq(prose, ". ") {
		_, save := new(clause(sentence)).seek("dc", savesAgainst)
		if (save != nil || dealsDamage(sentence) && !strings.Contains(sentence, "(included")) && (harmed.in(sentence) || strings.HasPrefix(sentence, "it must") || strings.HasPrefix(sentence, "on a fail")) {
			return true
		}
	}
	overt := containsAny(prose, "spellcasting", "(spell save", "multiattack", " to hit,", " to hit.", "attack roll:", "save: dc") ||
		(!isASCII(prose) || containsAny(prose, "incantation", "lance ")) && foreignHarm().MatchString(prose)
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

// inflicts reports whether part of an action that is not played would sway a fight.
func inflicts(text string) bool {
	return (dealsDamage(text) || containsAny(text, fates...) || isGrave(text) && befalls().MatchString(text)) && !containsAny(text, aftermath...)
}

func isGrave(text string) bool {
	return dealsDamage(text) || grave.in(text) || strings.Contains(text, "lose") && strings.Contains(text, " hp")
}
