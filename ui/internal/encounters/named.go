package encounters

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/typed"
	"riposte/ui/internal/host"
)

// Named finds the roster's foes in a sentence, such as a table's "3 hungry wolves and a bandit".
func Named(r *campaign.Roster, text string) []campaign.Pick {
	said := words(text)
	var foes []foe
	for _, c := range r.Characters() {
		if name := words(c.Sheet.Name); !c.IsPC() && !c.InBin && len(name) > 0 && slices.ContainsFunc(said, means(name[0])) {
			foes = append(foes, foe{c.ID, name})
		}
	}
	// A dire wolf is no wolf.
	slices.SortStableFunc(foes, func(a, b foe) int { return len(b.name) - len(a.name) })
	var found picks
	for from, at := 0, 0; at < len(said); at++ {
		if i := slices.IndexFunc(foes, func(f foe) bool { return f.starts(said[at:]) }); i >= 0 {
			end := at + len(foes[i].name)
			count, used := countOf(said[from:at], said[end:])
			found, from, at = found.plus(foes[i].id, min(count, fight.MaxCombatants)), end+used, end+used-1
		}
	}
	return found
}

// AreFoes reports whether some words name foes, and not something of theirs such as a wolf's pelt.
func AreFoes(r *campaign.Roster, text string) bool {
	foes, said := Named(r, text), words(text)
	for _, pick := range foes {
		for _, t := range r.Reward(pick.ID).Items {
			if !slices.ContainsFunc(words(t.Name), func(own string) bool { return !slices.ContainsFunc(said, means(own)) }) {
				return false
			}
		}
	}
	return len(foes) > 0
}

// Against starts a fight between the party and some foes.
func Against(h *host.Host, foes []campaign.Pick) error {
	r := h.Campaign.Roster()
	sheets, err := r.Muster(append(each(r.Party()), foes...), nil)
	if err != nil {
		return err
	}
	return h.StartFight(campaign.Encounter{}, sheets)
}

type foe struct {
	id   string
	name []string
}

func (f foe) starts(said []string) bool {
	return len(said) >= len(f.name) && slices.EqualFunc(f.name, said[:len(f.name)], func(own, word string) bool { return means(own)(word) })
}

// means allows for a plural.
func means(own string) func(word string) bool {
	return func(word string) bool { return word == own || slices.Contains(singulars(word), own) }
}

// Japanese has no spaces, so each of its signs is a word, but for a run of katakana.
var word = regexp.MustCompile(`\d+|[\p{Latin}\p{Cyrillic}\p{Greek}]+|[\p{Katakana}ー]+|[^\s-]`)

func words(text string) []string {
	all := word.FindAllString(norm.NFKC.String(text), -1)
	for i := range all {
		all[i] = typed.Fold(all[i])
	}
	return all
}

// numberWords has the words for 1, for 2 and so on.
var numberWords = []string{
	"a an one un une 一", "two deux 二", "three trois 三", "four quatre 四", "five cinq 五", "six 六", "seven sept 七", "eight huit 八", "nine neuf 九", "ten dix 十",
}

func numberOf(word string) (n int, is bool) {
	if i := slices.IndexFunc(numberWords, func(all string) bool { return slices.Contains(strings.Fields(all), word) }); i >= 0 {
		return i + 1, true
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// countOf reads how many a name stands for from the words around it, and says how many of those after it that took.
func countOf(before, after []string) (count, used int) {
	const adjectives, stops = 2, ",;:.、。"
	for i := len(before) - 1; i >= max(0, len(before)-1-adjectives) && !strings.Contains(stops, before[i]); i-- {
		if n, is := numberOf(before[i]); is {
			return n, 0
		}
	}
	if len(after) > 0 && slices.Contains(words("x × * ( が は"), after[0]) {
		after, used = after[1:], 1
	}
	if len(after) > 0 {
		if n, is := numberOf(after[0]); is {
			return n, used + 1
		}
	}
	return 1, 0
}
