package logview

import (
	"slices"
	"strings"

	"riposte/engine"
	"riposte/ui/internal/fight/gist"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// blowRows tells an entry's blows, by the index of the event at which each row
// stands. A volley has a row for each target, where it begins.
func (t teller) blowRows(blows []gist.Blow) map[int][]row {
	rows := map[int][]row{}
	if !gist.IsVolley(blows) {
		for _, b := range blows {
			rows[b.From] = append(rows[b.From], t.blow(b))
		}
		return rows
	}
	start := blows[0].From
	for _, salvo := range gist.Salvos(t.tr, blows, t.names) {
		r := t.blow(salvo.Blow)
		r.who[0].Text = salvo.Attackers
		rows[start] = append(rows[start], r)
	}
	return rows
}

func (t teller) blow(b gist.Blow) row {
	r := t.about(b.Actor)
	r.secret = b.Events[0].Secret
	if b.Target != b.Actor {
		r.whom = phrase{paint.Body.In(theme.Muted).Of("→\u00a0"), t.name(b.Target, paint.Body)}
	}
	notes := slices.Concat([]string{b.Means}, b.Notes)
	r.result = verdictStyle.Of(b.Verdict)
	if b.Tone != gist.Harmless {
		r.result.Color = b.Tone.Color()
	}
	if b.Loss != b.Gain {
		r.result, r.left = t.change(b.Gain-b.Loss, b.Left, b.Down)
		if b.Tone == gist.Notable {
			notes = append(notes, b.Verdict)
		}
	} else if b.Down {
		r.left = t.left("logview.left", b.Left, true)
	}
	if b.Backlash > 0 {
		notes = append(notes, t.tr.T("logview.backlash", t.names.Of(b.Actor), b.Backlash))
	}
	r.detail = phrase{paint.Small.Of(strings.Join(slices.Compact(notes), t.tr.T("join.list")))}
	return r
}

// toldInBlows marks the events that the rows of an entry's blows stand for.
func toldInBlows(e *engine.Entry, blows []gist.Blow) []bool {
	told := make([]bool, len(e.Events))
	for n, b := range blows {
		if n > 0 && blows[n-1].From == b.From {
			continue
		}
		for i := b.From; i < b.To; i++ {
			event := e.Events[i]
			ownEffect := b.Ability && (event.Kind == "condition.began" || strings.HasPrefix(event.Kind, "hp."))
			told[i] = ownEffect || !standsApart(event)
		}
	}
	return told
}

// standsApart reports whether an event that comes with a blow needs a row of its own.
func standsApart(event engine.Event) bool {
	return event.Kind == "down" || event.Kind == "revived" || strings.HasPrefix(event.Kind, "condition.") || strings.HasPrefix(event.Kind, "hp.")
}
