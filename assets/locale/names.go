package locale

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// Wording says effects as sentences, in the labels of one game. Any goroutine may use it.
type Wording struct {
	*Printer
	Rules *game.Rules
	// labels are by the names as formulas see them. No two are alike.
	labels map[string]string
	// owned marks the names that both the actor and the target have.
	owned map[string]bool
	// spelled gives the ways to type them, by Whose.
	spelled [3]func() []spelling
}

// Whose says whose values a formula names with no owner.
type Whose int

// In a trigger, and in what runs once, the actor is the target: it is Alone.
const (
	Actors Whose = iota
	Targets
	Alone
)

const targetPrefix = "target."

// latestWording spares gathering a game's labels for each sentence.
var latestWording atomic.Pointer[Wording]

// Wording returns the printer's wording under a game.
func (p *Printer) Wording(rules *game.Rules) *Wording {
	w := latestWording.Load()
	if w == nil || w.Rules != rules || *w.Printer != *p {
		w = p.newWording(rules)
		latestWording.Store(w)
	}
	return w
}

func (p *Printer) newWording(rules *game.Rules) *Wording {
	w := &Wording{Printer: p, Rules: rules, labels: map[string]string{}, owned: map[string]bool{}}
	taken := map[string]bool{}
	add := func(key, label string) {
		name, folded := dice.FoldName(key), dice.FoldName(label)
		if _, err := dice.Parse(label, dice.Scope{}); w.labels[name] != "" {
			return
		} else if err == nil || taken[folded] {
			label = key
		}
		w.labels[name], taken[folded] = label, true
	}
	w.addGameNames(add)
	for _, name := range slices.Concat(rules.Names(game.AfterBlow), rules.Names(game.WhenDown)) {
		own, isTargets := strings.CutPrefix(name, targetPrefix)
		switch {
		case isTargets:
			w.owned[dice.FoldName(own)] = true
		case p.Has("sentence.name." + name):
			add(name, p.T("sentence.name."+name))
		default:
			add(name, p.Field(rules.Schema, sheet.Path{Key: name}))
		}
	}
	for _, word := range []string{"and", "or", "not"} {
		add(word, p.T("sentence.name."+word))
	}
	for whose := range w.spelled {
		w.spelled[whose] = sync.OnceValue(func() []spelling { return w.spellings(Whose(whose)) })
	}
	return w
}

func (w *Wording) addGameNames(add func(key, label string)) {
	g := &w.Rules.Game
	for _, f := range g.Fields {
		add(f.Key, f.Title())
	}
	for _, d := range g.Derived {
		add(d.Key, d.Title())
	}
	for _, c := range g.Conditions {
		add(c.Key, c.Title())
	}
	for _, f := range g.WeaponFields {
		add("weapon."+f.Key, w.T("sentence.weapons", f.Title()))
	}
	if g.Attack != nil {
		for _, d := range g.Attack.Defences {
			add(d.Key, d.Title())
		}
		for _, m := range g.Attack.Marks {
			add(m.Key, m.Title())
		}
	}
	for _, t := range g.Tables {
		add(t.Key, t.Title())
	}
}

// Name gives the label of a name in a formula, with its owner unless that goes without saying.
func (w *Wording) Name(name string, whose Whose) string {
	own, isTargets := strings.CutPrefix(dice.FoldName(name), targetPrefix)
	label := w.labels[own]
	switch {
	case label == "":
		return name
	case !w.owned[own] || whose == Alone || isTargets == (whose == Targets):
		return label
	case isTargets:
		return w.T("sentence.targets", label)
	}
	return w.T("sentence.users", label)
}

var signs = strings.NewReplacer(">=", "≥", "<=", "≤", "<>", "≠", "*", "×")

// Formula words one whose plain names are the actor's.
func (w *Wording) Formula(f effect.Formula) string { return w.Spell(f, Actors) }

// Spell puts labels for a formula's names. Read takes it back.
func (w *Wording) Spell(f effect.Formula, whose Whose) string {
	return effect.Word.ReplaceAllStringFunc(signs.Replace(string(f)), func(name string) string { return w.Name(name, whose) })
}

// Score words what a check is made with.
func (w *Wording) Score(e *effect.Effect) string {
	return w.Spell(e.Score, WhoseIn(e, "score", false))
}

// WhoseIn says whose values an effect's formula names plainly: a score's are those of the one who rolls.
func WhoseIn(e *effect.Effect, key string, alone bool) Whose {
	switch {
	case alone:
		return Alone
	case (key == "score" || key == "to") && e.On != effect.OnSelf:
		return Targets
	}
	return Actors
}

// spelling is one way to type a name.
type spelling struct {
	typed []rune
	name  string
}

// spellings lists them longest first, and among equals a label before a key.
func (w *Wording) spellings(whose Whose) []spelling {
	var labels, keys []spelling
	for name, label := range w.labels {
		plain, targets := name, targetPrefix+name
		if whose == Targets && w.owned[name] {
			plain = targets
		}
		for word, list := range map[string]*[]spelling{name: &keys, label: &labels} {
			*list = append(*list, spelling{foldRunes(word), plain})
			if w.owned[name] {
				*list = append(*list, spelling{foldRunes(w.T("sentence.users", word)), name},
					spelling{foldRunes(w.T("sentence.targets", word)), targets}, spelling{foldRunes(targetPrefix + word), targets})
			}
		}
	}
	all := slices.Concat(labels, keys)
	slices.SortStableFunc(all, longerFirst)
	return all
}

func longerFirst(a, b spelling) int { return len(b.typed) - len(a.typed) }

// foldRunes ignores case and width, and keeps each character at its place.
func foldRunes(text string) []rune {
	runes := []rune(strings.ReplaceAll(text, "’", "'"))
	for i, r := range runes {
		switch {
		case unicode.IsSpace(r):
			runes[i] = ' '
		case r < unicode.MaxASCII:
			runes[i] = unicode.ToLower(r)
		case r != 'ー':
			if folded := []rune(dice.FoldName(string(r))); len(folded) == 1 {
				runes[i] = folded[0]
			}
		}
	}
	return runes
}

// Read puts names for the labels in a typed formula. Origin gives, for each character
// of the formula and for its end, the one that was typed for it.
func (w *Wording) Read(text string, whose Whose, lets []string) (f effect.Formula, origin []int) {
	typed, folded, all := []rune(text), foldRunes(text), w.spelled[whose]()
	for _, name := range lets {
		let := spelling{foldRunes(name), name}
		at, _ := slices.BinarySearchFunc(all, let, longerFirst)
		all = slices.Insert(slices.Clip(all), at, let)
	}
	inWord := func(i int) bool {
		return i >= 0 && i < len(folded) && (unicode.IsLetter(folded[i]) || folded[i] == '_' || unicode.IsDigit(folded[i]))
	}
	var out []rune
	for at := 0; at < len(typed); {
		found := slices.IndexFunc(all, func(s spelling) bool {
			end := at + len(s.typed)
			return len(s.typed) > 0 && end <= len(folded) && !inWord(at-1) && !inWord(end) && slices.Equal(folded[at:end], s.typed)
		})
		piece, size := typed[at:at+1], 1
		if found >= 0 {
			piece, size = []rune(all[found].name), len(all[found].typed)
		}
		for range piece {
			origin = append(origin, at)
		}
		out, at = append(out, piece...), at+size
	}
	return effect.Formula(out), append(origin, len(typed))
}

// Outcome gives an outcome's label.
func (w *Wording) Outcome(o game.Outcome) string { return cmp.Or(o.Label, w.label("outcome", o.Key)) }

// Condition gives a listed condition's label, or else the name as it is.
func (w *Wording) Condition(key string) string {
	if l := w.Rules.Listed(key); l != nil {
		return l.Title()
	}
	return key
}

// ConditionKey is the reverse of Condition, whatever the case.
func (w *Wording) ConditionKey(text string) string {
	for _, l := range w.Rules.Conditions {
		if dice.FoldName(l.Title()) == dice.FoldName(text) {
			return l.Key
		}
	}
	return strings.TrimSpace(text)
}

// EndingSave returns the check that ends a listed condition as its bearer's action ends, against its value or nothing; or nil.
func (w *Wording) EndingSave(key string) *effect.Effect {
	l := w.Rules.Listed(key)
	if l == nil || len(l.Triggers) != 1 || l.Triggers[0].When != effect.ActionEnd {
		return nil
	}
	list := l.Triggers[0].Effects.Effects()
	cures := func(e *effect.Effect) bool { return e.Do == effect.Cure && e.Name == key }
	if len(list) == 1 && list[0].Do == effect.Check && (list[0].Needs == "" || string(list[0].Needs) == key) && effect.Any(list, cures) {
		return &list[0]
	}
	return nil
}

// Own returns a key, or the system's own in its place if the catalogues have one.
func (w *Wording) Own(key string) string {
	if own := key + "." + w.Rules.Schema.System; w.Has(own) {
		return own
	}
	return key
}
