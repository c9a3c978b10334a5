package locale

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// Blow is a blow, or a sum of blows, with its words.
type Blow struct {
	story.Blow
	// Attackers and Targets name the parties: "Guard ×4", "Wolf 1–12".
	Attackers, Targets string
	// Means is the weapon or the kind of attack or, for several at one target, a count of each outcome.
	Means string
	// Verdict is a word or two, such as "Hit" or "Parried", and Notes what else is worth one.
	Verdict string
	Notes   []string
	// AtCrowd is set if it has several targets, so that what is Left is only the first one's.
	AtCrowd bool
}

// Blows words each of some blows.
func (p *Printer) Blows(blows []story.Blow, names Names) (worded []Blow) {
	for _, b := range blows {
		worded = append(worded, p.Blow(b, names))
	}
	return worded
}

// Blow words a blow or a sum of them.
func (p *Printer) Blow(b story.Blow, names Names) Blow {
	actors, targets := b.Parties()
	w := Blow{Blow: b, Attackers: p.Attackers(actors, names), Targets: p.All(targets, names), Verdict: p.verdict(b), AtCrowd: len(targets) > 1}
	salvo := b.Of != nil && !w.AtCrowd
	w.Means = p.About("means", story.Crowd{Event: b.Opening})
	if b.Actor == fight.Nobody { // What the GM calls it stands for whoever does it.
		if w.Means == "" && b.Decisive.Is(fight.CheckedEvent) {
			w.Means = cmp.Or(b.Decisive.Text(fight.CheckName), p.T("between.check"))
		}
		w.Attackers, w.Means = cmp.Or(w.Means, p.T("crowd.gm")), ""
	}
	if salvo {
		w.Means = p.tally(b.Of)
	}
	for _, e := range b.Remarks() {
		note := p.remarkOn(b, e)
		if e.Is(fight.SpentEvent) && sameSubject(b.Opening, e) {
			note = p.About("remaining", story.Crowd{Event: e})
		}
		if e.Actor != b.Target && b.Of == nil {
			note = cmp.Or(p.aboutUser(e, names), note)
		}
		if note != "" && (!salvo || e.Role() == fight.Outcome) && !slices.Contains(w.Notes, note) {
			w.Notes = append(w.Notes, note)
		}
	}
	for _, part := range b.Of {
		if part.Backlash > 0 {
			w.Notes = append(w.Notes, p.T("logview.backlash", names.Of(part.Actor), part.Backlash))
		}
	}
	return w
}

// remarkOn calls a target's nameless check resistance, since a bare "success" would read as the attacker's.
func (p *Printer) remarkOn(b story.Blow, e fight.Event) string {
	if e.Is(fight.CheckedEvent) && e.Text(fight.CheckName) == "" && b.Actor != fight.Nobody && b.Actor != e.Actor && b.Gain == 0 {
		return p.T("verdict.use.resists." + e.Text(fight.OutcomeName))
	}
	return p.About("remark", story.Crowd{Event: e})
}

// aboutUser is the remark on what befalls the one who acts, which would else read as the target's.
func (p *Printer) aboutUser(e fight.Event, names Names) string {
	switch {
	case e.Is(fight.HealedEvent) && e.Number(fight.Amount) > 0:
		return p.T("remark.user.healed", names.Of(e.Actor), e.Number(fight.Amount))
	case e.Is(fight.ConditionBeganEvent), e.Is(fight.ConditionChangedEvent), e.Is(fight.CheckedEvent):
		return p.T("join.label", names.Of(e.Actor), p.About("remark", story.Crowd{Event: e}))
	}
	return ""
}

func (p *Printer) verdict(b story.Blow) string {
	if b.Decisive.Is(fight.CheckedEvent) {
		return typed.Capital(p.remarkOn(b, b.Decisive))
	}
	return p.fill("verdict."+b.Outcome, values{args: p.named(b.Decisive)})
}

// Attackers names one, so many of a kind, or so many.
func (p *Printer) Attackers(actors []int, names Names) string {
	first := names.Of(actors[0])
	kind := typed.Kind(first)
	unlike := func(who int) bool { return typed.Kind(names.Of(who)) != kind }
	switch {
	case len(actors) == 1:
		return first
	case slices.ContainsFunc(actors, unlike):
		return p.T("crowd.attackers", len(actors))
	}
	return p.T("crowd.count", kind, len(actors))
}

// tally counts each outcome, the harmful first: "2 hits, 1 parried, 1 miss".
func (p *Printer) tally(blows []story.Blow) string {
	counts := map[string]int{}
	var kinds []story.Blow
	for _, tone := range []fight.Tone{fight.Harmful, fight.Notable, fight.Harmless} {
		for _, b := range blows {
			if b.Tone != tone {
				continue
			}
			if counts[p.verdict(b)]++; counts[p.verdict(b)] == 1 {
				kinds = append(kinds, b)
			}
		}
	}
	parts := make([]string, len(kinds))
	for i, b := range kinds {
		verdict := p.verdict(b)
		parts[i] = p.T("crowd.count", verdict, counts[verdict])
		if key := "tally." + b.Outcome; p.Has(key) {
			parts[i] = p.T(key, counts[verdict])
		}
	}
	return p.JoinList(parts)
}

// Values words those of the blows that a defender answers: "attack value 5, 3".
func (p *Printer) Values(values []story.Value) string {
	if len(values) == 0 {
		return ""
	}
	totals := make([]string, len(values))
	for i, value := range values {
		totals[i] = Whole(value.Total)
	}
	return p.T("sum."+values[0].Why) + " " + p.JoinList(totals)
}
