package gist

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/typed"
)

// Salvo is all of an entry's blows on one target. Its Blow is the first of
// them, with the losses of all, the gravest tone, and a count of each outcome for Means.
type Salvo struct {
	Blow
	// Count is the number of blows, and Attackers names those who struck them: "Guard ×4".
	Count     int
	Attackers string
}

// IsVolley reports whether several struck these blows.
func IsVolley(blows []Blow) bool {
	return slices.ContainsFunc(blows, func(b Blow) bool { return b.Actor != blows[0].Actor })
}

// Salvos gathers blows by target, in the order in which each was first struck at.
func Salvos(tr *locale.Printer, blows []Blow, names locale.Names) (salvos []Salvo) {
	byTarget := map[int][]Blow{}
	var targets []int
	for _, b := range blows {
		if byTarget[b.Target] == nil {
			targets = append(targets, b.Target)
		}
		byTarget[b.Target] = append(byTarget[b.Target], b)
	}
	for _, target := range targets {
		salvos = append(salvos, gather(tr, byTarget[target], names))
	}
	return salvos
}

func gather(tr *locale.Printer, blows []Blow, names locale.Names) Salvo {
	s := Salvo{Blow: blows[0], Count: len(blows), Attackers: Attackers(tr, blows, names)}
	if len(blows) == 1 {
		return s
	}
	s.Means, s.Notes = tally(tr, blows), nil
	s.Loss, s.Gain, s.Backlash = 0, 0, 0
	s.Verdict, s.Tone = tr.T("verdict.no_harm"), Harmless
	for _, b := range blows {
		if b.Loss > 0 || b.Gain > 0 {
			s.Loss, s.Gain, s.Left = s.Loss+b.Loss, s.Gain+b.Gain, b.Left
		}
		if b.Backlash > 0 {
			s.Notes = append(s.Notes, tr.T("logview.backlash", names.Of(b.Actor), b.Backlash))
		}
		if b.Tone != Harmless && s.Tone != Harmful {
			s.Verdict, s.Tone = b.Verdict, b.Tone
		}
		s.Down = s.Down || b.Down
	}
	return s
}

// Attackers names those who struck some blows: one, so many of a kind, or so many.
func Attackers(tr *locale.Printer, blows []Blow, names locale.Names) string {
	first := names.Of(blows[0].Actor)
	kind, _ := typed.SplitNumber(first)
	actors, alike := map[int]bool{}, true
	for _, b := range blows {
		stem, _ := typed.SplitNumber(names.Of(b.Actor))
		actors[b.Actor], alike = true, alike && stem == kind
	}
	switch {
	case len(actors) == 1:
		return first
	case alike:
		return tr.T("gist.group", kind, len(actors))
	}
	return tr.T("gist.attackers", len(actors))
}

// tally counts each outcome, the harmful first: "2 hits, 1 parried, 1 miss".
func tally(tr *locale.Printer, blows []Blow) string {
	counts := map[string]int{}
	var kinds []Blow
	for _, tone := range []Tone{Harmful, Notable, Harmless} {
		for _, b := range blows {
			if b.Tone != tone {
				continue
			}
			if counts[b.Verdict] == 0 {
				kinds = append(kinds, b)
			}
			counts[b.Verdict]++
		}
	}
	parts := make([]string, len(kinds))
	for i, b := range kinds {
		parts[i] = tr.T("gist.group", b.Verdict, counts[b.Verdict])
		if key := "tally." + b.Outcome; tr.Has(key) {
			parts[i] = tr.T(key, counts[b.Verdict])
		}
	}
	return strings.Join(parts, tr.T("join.list"))
}
