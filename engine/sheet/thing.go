package sheet

import (
	"cmp"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Thing is so many of a potion, an arrow, a rope or a sword, wherever it is. An
// armoury also holds spells and triggers, which are no belongings and have no Count.
// Its maps are replaced, never changed.
type Thing struct {
	Name  string `json:"name"`
	Count int    `json:"count,omitempty"`
	// Dice is rolled for the Count of loot that is yet to be found.
	Dice string `json:"dice,omitempty"`
	// Price is what Count of it cost in the armoury.
	Price int `json:"price,omitempty"`
	// Part and Values are its use, if it has one: the Column of a part, and a row of it by its
	// fields' keys. They are texts, as in a Form, so that they outlast a change to the GM's game.
	Part   string            `json:"part,omitempty"`
	Values map[string]string `json:"values,omitempty"`
	// Resource is the row, less its name, of something else that it spends, such as arrows or MP.
	Resource map[string]string `json:"resource,omitempty"`
	// Example marks one of ours that the GM has not edited.
	Example bool `json:"example,omitempty"`
}

// Times returns so many of it, as they are carried.
func (t Thing) Times(count int) Thing {
	return Thing{Name: t.Name, Count: count, Part: t.Part, Values: t.Values}
}

// Use names the ability that spends one of it, if there is one.
func (t Thing) Use() string {
	if t.Part != AbilitiesPart {
		return ""
	}
	return t.Values[nameKey]
}

// AsItem makes an ability that costs nothing a thing that is used up. One that does nothing leaves a plain thing.
func (t Thing) AsItem() Thing {
	t.Count, t.Values = max(t.Count, 1), maps.Clone(t.Values)
	if len(t.Values) <= 1 {
		t.Part, t.Values = "", nil
	} else if t.Values[usesKey] == "" {
		t.Values[usesKey] = t.Name
	}
	return t
}

// Renamed returns it under another name, as another thing.
func (t Thing) Renamed(name string) Thing {
	if t.Name, t.Values = name, maps.Clone(t.Values); t.Part == "" {
		return t
	}
	if t.Values[nameKey] = name; t.IsItem() {
		t.Values[usesKey] = name
	}
	return t
}

// Key is equal for two that an armoury cannot both hold.
func (t Thing) Key() string {
	if t.IsItem() {
		t.Part = AbilitiesPart // It may gain a use.
	}
	return t.Part + "/" + typed.Fold(typed.OneLine(t.Name))
}

// Same reports whether two hold the same, be they examples or not.
func (t Thing) Same(o Thing) bool {
	return t.Name == o.Name && t.Count == o.Count && t.Price == o.Price && t.Part == o.Part &&
		maps.Equal(t.Values, o.Values) && maps.Equal(t.Resource, o.Resource)
}

// Stacks reports whether two make one row. Weapons and shields must also be equally worn.
func (t Thing) Stacks(o Thing) bool {
	return t.Dice == "" && o.Dice == "" && t.isArms() == o.isArms() && (!t.isArms() || maps.Equal(t.Values, o.Values)) && alike(t.Name, o.Name)
}

// IsItem reports whether it is a belonging that a sheet counts, and no weapon, shield or spell.
func (t Thing) IsItem() bool { return t.Count > 0 && (t.Part == "" || t.Part == AbilitiesPart) }

// isArms reports whether each one of it takes a row of a sheet. Javelins, which spend themselves, share one.
func (t Thing) isArms() bool {
	return t.Part != "" && t.Part != AbilitiesPart && (t.Values[usesKey] == "" || !alike(t.Name, t.Values[usesKey]))
}

// Names lists what it answers to: a "Healing potion" may be counted as "Potions".
func (t Thing) Names() []string {
	if t.Part != AbilitiesPart {
		return []string{t.Name}
	}
	return []string{t.Name, t.Values[usesKey], t.Use()}
}

// Check says why nobody can have it, if nobody can.
func (t Thing) Check() error {
	switch {
	case strings.TrimSpace(t.Name) == "":
		return problem.New("text_needed")
	case t.Dice != "":
		return valid.Text(t.Name, valid.MaxName)
	}
	return cmp.Or(valid.Text(t.Name, valid.MaxName), valid.InRange(t.Count, 1, MaxCount))
}

// MaxCount is the largest count of a thing, and the highest price. A sheet holds valid.MaxHP of it.
const MaxCount = 1_000_000_000

// A letter x counts only as a word of its own or after Japanese, so that "Box 2" is a name.
const countPattern = `(\p{Nd}+|\p{Nd}*[dDｄＤ]\p{Nd}+(?:[-+＋－]\p{Nd}+)?)`

var (
	countAfter = regexp.MustCompile(`^(.+?)[\s\pZ]*(?:[×*＊]|[\s\pZ][xXｘＸ])[\s\pZ]*` + countPattern + `$`)
	countAside = regexp.MustCompile(`^(.+?)[\s\pZ]*[(（][×xXｘＸ]?` + countPattern + `[)）]$`)
	countKana  = regexp.MustCompile(`^(.*?[\p{Han}\p{Hiragana}\p{Katakana}ーｰ])(?:[xXｘＸ]` + countPattern + `|[\s\pZ]*` + countPattern + `[個本枚つ袋瓶束])$`)
	countFirst = regexp.MustCompile(`^` + countPattern + `(?:[\s\pZ]*(?:[×*＊]|[xXｘＸ][\s\pZ])[\s\pZ]*|[\s\pZ]+)(.+)$`)
	measure    = regexp.MustCompile(`(?i)^(ft|foot|feet|m|metres?|meters?|mètres?|pieds?|kg|lbs?)[\s.]`)
)

func splitCount(text string) (name, count string) {
	for _, pattern := range []*regexp.Regexp{countAfter, countAside, countKana} {
		if m := pattern.FindStringSubmatch(text); m != nil {
			return m[1], strings.Join(m[2:], "")
		}
	}
	if m := countFirst.FindStringSubmatch(text); m != nil && !measure.MatchString(m[2]) {
		return m[2], m[1]
	}
	return text, ""
}

// ReadThing reads "Potion ×2", "Herb x1d3", "2 potions", "薬草2個" or a bare name.
func ReadThing(text string) (t Thing, err error) {
	name, count := splitCount(strings.TrimSpace(text))
	if t.Name = name; strings.Contains(typed.Fold(count), "d") {
		f, err := dice.ParseFormula(count)
		if err != nil {
			return t, err
		}
		t.Dice = f.String()
		return t, t.Check()
	}
	t.Count, err = typed.Whole(cmp.Or(count, "1"))
	return t, cmp.Or(err, t.Check())
}

// String names it with its count, as ReadThing reads it.
func (t Thing) String() string {
	if _, count := splitCount(t.Name); t.Count == 1 && count == "" {
		return t.Name
	}
	return t.Name + " ×" + cmp.Or(t.Dice, strconv.Itoa(t.Count))
}

var (
	article = regexp.MustCompile(`^(an?|the|une?|des) `)
	endings = [][2]string{
		{"ss", "ss"}, {"sses", "ss"}, {"ches", "ch"}, {"che", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"xe", "x"}, {"oes", "o"}, {"oe", "o"},
		{"ies", "y"}, {"ie", "y"}, {"ves", "f"}, {"ve", "f"}, {"fe", "f"}, {"ff", "f"}, {"eaux", "eau"}, {"aux", "al"}, {"oux", "ou"}, {"eux", "eu"}, {"s", ""},
	}
)

// Stem is equal for names that differ only in case, accents, width or an English or French plural.
func Stem(name string) string {
	words := strings.Fields(article.ReplaceAllString(typed.Fold(name), ""))
	for i, word := range words {
		for _, ending := range endings {
			if stem, found := strings.CutSuffix(word, ending[0]); found && stem != "" {
				words[i] = stem + ending[1]
				break
			}
		}
	}
	return strings.Join(words, " ")
}

func alike(a, b string) bool { return a == b || Stem(a) == Stem(b) }
