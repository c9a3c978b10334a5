package locale

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// Names holds the combatants' names by index, as story.Names gives them.
type Names []string

// Of returns a name, or "" for nobody.
func (n Names) Of(who int) string {
	if who < 0 || who >= len(n) {
		return ""
	}
	return n[who]
}

// Event words an event or a mark.
func (p *Printer) Event(e fight.Event, names Names) string {
	return p.Sentence(story.Crowd{Event: e}, names.Of(e.Actor), names.Of(e.Target))
}

// Sentence words an event of one or of several, with these texts for the names.
func (p *Printer) Sentence(c story.Crowd, actor, target string) string {
	key, args := p.wording("event.", c.Event, ""), p.named(c.Event)
	switch {
	case c.Is(fight.TurnEvent) && c.Text(fight.Instant) != "":
		key += ".timed"
	case c.Is(fight.RolledEvent):
		args = []string{c.Text(fight.Rolled), p.Rolled(c.Event), c.Text(fight.Wording)}
	case c.Is(fight.CheckedEvent):
		key, args = "event."+c.Kind, p.checked(c)
	case c.Is(fight.EditedEvent):
		key, args = p.edit(c.Event)
	}
	return p.fill(key, values{args: args, actor: actor, target: target, several: len(c.Others) > 0})
}

// About returns the text that a set of the catalogues has for an event, such as its "remark", or "".
func (p *Printer) About(set string, c story.Crowd) string {
	if key := p.wording(set+".", c.Event, ""); p.Has(key) {
		return p.fill(key, values{args: p.named(c.Event), several: len(c.Others) > 0})
	}
	return ""
}

// wording returns the key of an event's text. The catalogues may have one apart for a
// choice among its values, "kind=word", or for a text or a name that is left out, "kind=".
func (p *Printer) wording(prefix string, e fight.Event, suffix string) string {
	for i, value := range e.Type().Values {
		_, chooses := value.(fight.ChoiceValue)
		if i >= len(e.Args) || chooses == (e.Args[i] == "") {
			continue
		}
		if key := prefix + e.Kind + "=" + e.Args[i] + suffix; p.Has(key) {
			return key
		}
	}
	return prefix + e.Kind + suffix
}

// named returns an event's values, with a plain word for each name that players are not told.
func (p *Printer) named(e fight.Event) []string {
	if !e.Unnamed {
		return p.withSave(e)
	}
	args := slices.Clone(e.Args)
	for i, value := range e.Type().Values {
		if _, names := value.(fight.NameValue); names && i < len(args) {
			args[i] = p.T("unnamed." + value.Name())
		}
	}
	return args
}

// withSave names a condition's value where it is the difficulty of the save that ends it: "Poisoned 10" reads as ten rounds.
func (p *Printer) withSave(e fight.Event) []string {
	if p.rules == nil || len(e.Args) == 0 || !e.Is(fight.ConditionBeganEvent) && !strings.HasPrefix(e.Kind, "mark.condition.") {
		return e.Args
	}
	if name, value := typed.SplitNumber(e.Args[0]); value > 1 {
		w := p.Wording(p.rules)
		if save := w.EndingSave(w.ConditionKey(name)); save != nil && save.Needs != "" {
			return append([]string{p.T("fight.until_save", name, value)}, e.Args[1:]...)
		}
	}
	return e.Args
}

// Actors names those of whom an event is told.
func (p *Printer) Actors(c story.Crowd, names Names) string {
	if c.Others == nil {
		return names.Of(c.Actor)
	}
	return p.All(c.Actors(), names)
}

// All names several at once, and numbered copies by their numbers: "Wolf 1–12, Ogre".
func (p *Printer) All(all []int, names Names) string {
	if len(all) == 1 {
		return names.Of(all[0])
	}
	var parts []string
	numbers := map[string][]int{}
	for _, who := range all {
		if stem, n := typed.SplitNumber(names.Of(who)); n > 0 {
			numbers[stem] = append(numbers[stem], n)
		}
	}
	for _, who := range all {
		stem, n := typed.SplitNumber(names.Of(who))
		switch copies, left := numbers[stem]; {
		case n == 0 || len(copies) == 1:
			parts = append(parts, names.Of(who))
		case left:
			parts = append(parts, p.Copies(stem, copies))
			delete(numbers, stem)
		}
	}
	return p.JoinList(parts)
}

// Copies names numbered copies at once: "Wolf 1, 3–5".
func (p *Printer) Copies(stem string, numbers []int) string {
	numbers = slices.Sorted(slices.Values(numbers))
	var spans []string
	for from := 0; from < len(numbers); {
		to := from
		for to+1 < len(numbers) && numbers[to+1] == numbers[to]+1 {
			to++
		}
		if to == from {
			spans = append(spans, strconv.Itoa(numbers[from]))
		} else {
			spans = append(spans, p.T("join.span", strconv.Itoa(numbers[from]), strconv.Itoa(numbers[to])))
		}
		from = to + 1
	}
	return typed.JoinNumber(stem, p.JoinList(spans))
}
