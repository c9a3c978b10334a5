package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/typed"
)

// attack is an action that rolls to hit and deals damage.
type attack struct{ name, bonus, damage string }

const (
	diceTerms = `\d{0,4}d\d{1,4}(?: ?[-+] ?(?:\d{0,4}d)?\d{1,4})*`
	// amount is "7 (2d4 + 2)", bare dice, or a number that never varies.
	amount = `(?:\d+ ?\( ?(` + diceTerms + `) ?\)|(` + diceTerms + `)|(\d{1,4})\b)`
)

var (
	toHit       = regexp.MustCompile(`([-+] ?\d{1,3}) to hit|attack(?: roll)? ?: ?([-+] ?\d{1,3})\b`)
	hitLabel    = regexp.MustCompile(`\bhit ?: ?`)
	firstRolled = regexp.MustCompile(`(?:\d+ ?\( ?)?` + diceTerms)
	opening     = regexp.MustCompile(`^` + amount)
	// A rider is further damage of every hit, unless a proviso follows it.
	rider    = regexp.MustCompile(`^(?: \w+)?(?: damage)?,? (?:plus|and) ` + amount + `(?: \w+)? damage`)
	proviso  = regexp.MustCompile(`^,? (?:if|when|while|against|on|to|at|in|unless)\b`)
	diceTerm = regexp.MustCompile(`[-+]?[^-+]+`)
	unmarked = strings.NewReplacer("*", "", "_", "", "−", "-", "–", "-")
)

// attackIn reads an action's prose. What hangs on a saving throw, a second
// grip or any other proviso is left to the stat block.
func attackIn(name, prose string) (attack, bool) {
	prose = strings.ToLower(strings.Join(strings.Fields(unmarked.Replace(typed.Narrow(prose))), " "))
	hit := toHit.FindStringSubmatch(prose)
	if hit == nil {
		return attack{}, false
	}
	_, prose, _ = strings.Cut(prose, hit[0])
	if at := hitLabel.FindStringIndex(prose); at != nil {
		prose = prose[at[1]:]
	} else if at := firstRolled.FindStringIndex(prose); at != nil {
		prose = prose[at[0]:]
	}
	var amounts []string
	for m := opening.FindStringSubmatch(prose); m != nil; m = rider.FindStringSubmatch(prose) {
		prose = prose[len(m[0]):]
		if amounts != nil && proviso.MatchString(prose) {
			break
		}
		amounts = append(amounts, m[1]+m[2]+m[3])
	}
	bonus := strings.ReplaceAll(cmp.Or(hit[1], hit[2]), " ", "")
	return attack{name, bonus, sumOf(amounts)}, amounts != nil
}

// sumOf writes amounts as one formula, with its dice first.
func sumOf(amounts []string) string {
	rolled, plus := splitDamage(strings.Join(amounts, "+"))
	switch {
	case rolled == "":
		return strconv.Itoa(plus)
	case plus == 0:
		return rolled
	}
	return fmt.Sprintf("%s%+d", rolled, plus)
}

// splitDamage parts the dice of a sum from its numbers.
func splitDamage(sum string) (rolled string, plus int) {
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
