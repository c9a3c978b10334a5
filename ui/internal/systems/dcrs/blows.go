package dcrs

import (
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/gist"
)

// Blows implements gist.Reader.
func (System) Blows(tr *locale.Printer, e engine.Entry, _ locale.Names) []gist.Blow {
	blows := gist.Split(e, "dcrs.attack", "dcrs.feint", "dcrs.sustain")
	for i := range blows {
		b := &blows[i]
		b.Means = tr.T("play.dcrs.mode.feint")
		if opening := b.Events[0]; opening.Kind == "dcrs.attack" {
			b.Means = weaponLabel(tr, opening.Args[0])
		}
		if defence, _ := b.Find("dcrs.defence"); len(defence.Args) > 0 && defence.Args[0] == string(dcrs.Guard) {
			b.Notes = append(b.Notes, tr.T("gist.dcrs.guarded"))
		}
		b.Annotate(tr)
		b.Verdict, b.Tone = verdict(tr, b)
	}
	return blows
}

func verdict(tr *locale.Printer, b *gist.Blow) (string, gist.Tone) {
	works, penalised := b.Find("dcrs.feint.works")
	switch {
	case penalised:
		return tr.T("verdict.dcrs.feinted", works.Args[0]), gist.Notable
	case b.Has("dcrs.sustain"):
		return tr.T("verdict.dcrs.sustained"), gist.Notable
	case b.Has("dcrs.feint"):
		return tr.T("verdict.dcrs.unmoved"), gist.Harmless
	case b.Has("dcrs.wound"):
		return tr.T("verdict.hit"), gist.Harmful
	case b.Has("dcrs.no_wound"):
		return tr.T("verdict.no_harm"), gist.Harmless
	case b.Has("overruled.miss"):
		return tr.T("verdict.missed"), gist.Harmless
	}
	return tr.T("verdict.evaded"), gist.Harmless
}

func weaponLabel(tr *locale.Printer, name string) string {
	if name == dcrs.Unarmed {
		return tr.T("dcrs.weapon.unarmed")
	}
	return name
}
