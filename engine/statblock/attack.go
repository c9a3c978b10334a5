// Package statblock reads the prose of a bestiary's creatures. What it does not
// understand it leaves alone.
package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/typed"
)

// Attack is an action that rolls to hit and deals damage.
type Attack struct {
	Bonus, Damage string
	// rest is what the prose says after the damage.
	rest string
}

const (
	diceTerms = `\d{0,4}d\d{1,4}(?: ?[-+] ?(?:\d{0,4}d)?\d{1,4})*`
	// amount is "7 (2d4 + 2)", bare dice, or a number that never varies.
	amount = `(?:\d+ ?\( ?(` + diceTerms + `|\d{1,4}) ?\)|\(?(` + diceTerms + `)\)?|(\d{1,4})\b)`
	// damageType is "fire damage" or "acid, cold, or fire damage (its choice)".
	damageType = `(?:,? [a-z/]+){0,8}? damage(?: \([a-z' ’]*choice[a-z ]*\))?`
)

var (
	toHit       = regexp.MustCompile(`([-+] ?\d{1,3}) to hit( with spell)?|attack(?: roll)? ?: ?([-+] ?\d{1,3})\b`)
	hitLabel    = regexp.MustCompile(`\bhit ?: ?`)
	firstRolled = regexp.MustCompile(`(?:\d+ ?\( ?)?` + diceTerms)
	opening     = regexp.MustCompile(`^` + amount + `(?:(?: [a-z]+)?(?:,? (?:or )?[a-z]+)?? damage(?: \([a-z' ’]*choice[a-z ]*\))?|(?: [a-z]+)?(?:[.,]|$|( plus| and)))`)
	// A rider is further damage of every hit, unless a proviso follows it.
	rider   = regexp.MustCompile(`^,? ?(?:plus|and|\+) ?(?:an? (?:additional|extra) )?` + amount + damageType)
	proviso = regexp.MustCompile(`^,? \(?(?:if|when|while|against|on|to|at|in|unless|with|for|per)\b`)
	// secondGrip is damage that stands in for the first, which the riders then follow.
	secondGrip = regexp.MustCompile(`^,? or ` + amount + damageType + `[^.]*?(,? plus |\.|$)`)
	// drain is harm to something other than HP.
	drain      = regexp.MustCompile(`\b(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha|ability|sanity)\b`)
	spacedDice = regexp.MustCompile(`(\d) ?d ?(\d)`)
	diceTerm   = regexp.MustCompile(`[-+]?[^-+]+`)
	unmarked   = strings.NewReplacer("*", "", "_", "")
)

// plain is prose in lower case and on one line, with no Markdown.
func plain(prose string) string {
	prose = strings.Join(strings.Fields(unmarked.Replace(typed.Narrow(prose))), " ")
	if strings.Contains(prose, " d") || strings.Contains(prose, "d ") {
		return spacedDice.ReplaceAllString(prose, "${1}d$2")
	}
	return prose
}

// ReadAttack reads an action's prose. It leaves out what hangs on a saving
// throw, a second grip or any other proviso, and what drains a score.
func ReadAttack(prose string) (Attack, bool) {
	if lower := strings.ToLower(prose); !strings.Contains(lower, "hit") && !strings.Contains(lower, "attack") {
		return Attack{}, false
	}
	prose = plain(prose)
	hit := toHit.FindStringSubmatch(prose)
	if hit == nil || hit[2] != "" {
		return Attack{}, false
	}
	_, prose, _ = strings.Cut(prose, hit[0])
	if at := hitLabel.FindStringIndex(prose); at != nil {
		prose = prose[at[1]:]
	} else if at := firstRolled.FindStringIndex(prose); at != nil {
		prose = prose[at[0]:]
	}
	m := opening.FindStringSubmatch(prose)
	if m == nil || drain.MatchString(m[0]) {
		return Attack{}, false
	}
	further, rest := riders(m[4] + prose[len(m[0]):])
	return Attack{strings.ReplaceAll(cmp.Or(hit[1], hit[3]), " ", ""), sumOf(m[1] + m[2] + m[3] + further), rest}, true
}

// riders returns the further damage of every hit, as terms to add, and the prose after it.
func riders(prose string) (terms, rest string) {
	if m := secondGrip.FindStringSubmatch(prose); m != nil {
		prose = m[4] + prose[len(m[0]):]
	}
	for {
		m := rider.FindStringSubmatch(prose)
		if m == nil || drain.MatchString(m[0]) || proviso.MatchString(prose[len(m[0]):]) {
			return terms, prose
		}
		terms, prose = terms+"+"+m[1]+m[2]+m[3], prose[len(m[0]):]
	}
}

// sumOf writes a sum with its dice first.
func sumOf(sum string) string {
	rolled, plus := SplitDamage(sum)
	switch {
	case rolled == "":
		return strconv.Itoa(plus)
	case plus == 0:
		return rolled
	}
	return fmt.Sprintf("%s%+d", rolled, plus)
}

// SplitDamage parts the dice of a plain sum from its numbers.
func SplitDamage(sum string) (rolled string, plus int) {
	var terms []string
	for _, text := range diceTerm.FindAllString(strings.ReplaceAll(sum, " ", ""), -1) {
		n, err := strconv.Atoi(text)
		if err != nil {
			terms = append(terms, text)
		}
		plus += n
	}
	return strings.TrimPrefix(strings.Join(terms, ""), "+"), plus
}
