package ctb

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/fight/gist"
)

// Blows implements gist.Reader.
func (*System) Blows(tr *locale.Printer, e engine.Entry, _ locale.Names) []gist.Blow {
	foiled := foiledIn(e)
	return gist.Split(tr, e, func(b *gist.Blow) {
		b.Means = tr.T("play.ctb.name." + b.Events[0].Args[0])
		if len(b.Events[0].Args) == 2 {
			b.Means = tr.T("play.ctb.riposte")
		}
		b.Annotate(tr)
		key, tone := verdict(b, foiled)
		b.Judge(tr, key, tone)
		if key == "missed" { // Beside a miss, a slow defence would read as its cause.
			b.Notes = slices.DeleteFunc(b.Notes, func(note string) bool { return note == tr.T("gist.ctb.too_slow") })
		}
	}, "ctb.strike")
}

// verdict names the gravest thing that came of an attack.
func verdict(b *gist.Blow, foiled map[pair]bool) (string, gist.Tone) {
	wounded, struck := suffered(b)
	switch {
	case b.Has("ctb.fell"):
		return "ctb.fell", gist.Harmless
	case b.Has("ctb.disarmed"):
		return "ctb.disarmed", gist.Notable
	case b.Has("ctb.shield_breaks"):
		return "ctb.shield_broken", gist.Notable
	case wounded && b.Has("ctb.miss") && !b.Has("ctb.blow"):
		return "ctb.bowled", gist.Harmful
	case wounded:
		return "hit", gist.Harmful
	case b.Has("ctb.weapon_breaks"):
		return "ctb.weapon_broken", gist.Notable
	case b.Has("ctb.lodged"):
		return "ctb.lodged", gist.Notable
	case struck:
		return "no_harm", gist.Harmless
	case b.Has("ctb.parried", "ctb.blocked"):
		return "ctb.parried", gist.Harmless
	case sidestepped(b, foiled):
		return "evaded", gist.Harmless
	}
	return "missed", gist.Harmless
}

// suffered reports whether the target lost HP, and whether they were struck at all.
func suffered(b *gist.Blow) (wounded, struck bool) {
	for _, event := range b.Events {
		if event.Actor == b.Target {
			wounded = wounded || event.Kind == "ctb.wound" || event.Kind == "ctb.wound.vague"
			struck = struck || event.Kind == "ctb.no_wound"
		}
	}
	return wounded, struck
}

// sidestepped reports whether a blow missed only because its target moved.
func sidestepped(b *gist.Blow, foiled map[pair]bool) bool {
	defence, defended := b.Find("ctb.defence")
	return defended && foiled[pair{b.Actor, b.Target}] && slices.Contains([]ctb.Defence{ctb.FC, ctb.FCR, ctb.ES}, ctb.Defence(defence.Args[0]))
}

type pair struct{ attacker, defender int }

// foiledIn finds the blows of an entry that missed by no more than the DEF against them.
func foiledIn(e engine.Entry) map[pair]bool {
	foiled := map[pair]bool{}
	var def engine.Sum
	for _, d := range e.Details {
		switch {
		case d.Sum == nil:
		case d.Sum.Label == "ctb.def":
			def = *d.Sum
		case d.Sum.Label == "ctb.me" && d.Sum.Total <= def.Total:
			foiled[pair{d.Sum.Who, def.Who}] = true
		}
	}
	return foiled
}
