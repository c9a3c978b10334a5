package dcrs

import (
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/fight/gist"
)

// Blows implements gist.Reader.
func (System) Blows(tr *locale.Printer, e engine.Entry, _ locale.Names) []gist.Blow {
	return gist.Split(tr, e, func(b *gist.Blow) {
		b.Means = tr.T("play.dcrs.mode.feint")
		if opening := b.Events[0]; opening.Kind == "dcrs.attack" {
			b.Means = weaponLabel(tr, opening.Args[0])
		}
		if defence, _ := b.Find("dcrs.defence"); len(defence.Args) > 0 && defence.Args[0] == string(dcrs.Guard) {
			b.Notes = append(b.Notes, tr.T("gist.dcrs.guarded"))
		}
		b.Annotate(tr)
		judge(tr, b)
	}, "dcrs.attack", "dcrs.feint", "dcrs.sustain")
}

func judge(tr *locale.Printer, b *gist.Blow) {
	works, penalised := b.Find("dcrs.feint.works")
	switch {
	case penalised:
		b.Judge(tr, "dcrs.feinted", gist.Notable, works.Args[0])
	case b.Has("dcrs.sustain"):
		b.Judge(tr, "dcrs.sustained", gist.Notable)
	case b.Has("dcrs.feint"):
		b.Judge(tr, "dcrs.unmoved", gist.Harmless)
	case b.Has("dcrs.wound"):
		b.Judge(tr, "hit", gist.Harmful)
	case b.Has("dcrs.no_wound"):
		b.Judge(tr, "no_harm", gist.Harmless)
	case b.Has("overruled.miss"):
		b.Judge(tr, "missed", gist.Harmless)
	default:
		b.Judge(tr, "evaded", gist.Harmless)
	}
}

func weaponLabel(tr *locale.Printer, name string) string {
	if name == dcrs.Unarmed {
		return tr.T("dcrs.weapon.unarmed")
	}
	return name
}
