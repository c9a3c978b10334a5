package author

import (
	"cmp"

	"fyne.io/fyne/v2"

	"riposte/engine/game"
	"riposte/ui/internal/widgets"
)

func (e *editor) playRows() []fyne.CanvasObject {
	order := choice(e, "custom.order.", game.Orders(), e.game.Order, func(order game.Order) {
		e.game.Order = order
		e.changed()
	})
	turns := choice(e, "custom.turns.", game.AllTurns(), e.game.Turns, func(turns game.Turns) {
		e.game.Turns = turns
		e.changed()
	})
	least := e.newInput(e.play, game.Place{Key: "least_hp"}, string(e.game.LeastHP), func(typed string) { e.game.LeastHP = game.Text(typed) })
	least.entry.PlaceHolder = e.T("author.no_least_hp")
	rows := []fyne.CanvasObject{
		e.formulaRow(game.Place{Key: "initiative"}, &e.game.Initiative, "0"),
		e.labelled(game.Place{Key: "order"}, order),
		e.labelled(game.Place{Key: "turns"}, turns),
		widgets.Column(3, e.labelled(least.at, least.field), least.below),
		widgets.NewCheck(e.T("author.attacks"), e.game.Attack != nil, e.setAttacks),
	}
	a := e.game.Attack
	if a == nil {
		return append(rows, widgets.NewMuted(e.T("author.attacks.off")).Wrapped())
	}
	at := func(key string) game.Place { return game.Place{List: game.InAttack, Key: key} }
	return append(rows,
		e.formulaRow(at("roll"), &a.Roll, ""),
		e.formulaRow(at("defence"), &a.Defence, e.T("author.no_defence")),
		e.formulaRow(at("hits"), &a.Hits, ""),
		e.formulaRow(at("damage"), &a.Damage, ""),
		e.trial.content,
	)
}

func (e *editor) formulaRow(at game.Place, text *game.Text, hint string) fyne.CanvasObject {
	in := e.newFormula(e.play, at, text)
	in.entry.PlaceHolder = hint
	return widgets.Column(3, e.labelled(at, in.field), in.below)
}

// setAttacks starts from an attack that works, or from the one that was turned off.
func (e *editor) setAttacks(on bool) {
	e.reshape(func() {
		if on {
			e.game.Attack = cmp.Or(e.shelved, &game.Attack{Roll: "d20 + modifier", Hits: "roll >= 11", Damage: "1d6"})
		} else {
			e.game.Attack, e.shelved = nil, e.game.Attack
		}
	})
}
