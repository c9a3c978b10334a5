package author

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/widgets"
)

const damageTypes = "damage_types"

func (e *Editor) playRows(t *tab) []fyne.CanvasObject {
	g, f := &e.game, form{e, t, game.Place{}}
	rows := []fyne.CanvasObject{
		f.formula("initiative", &g.Initiative, "0"),
		choice(f, "order", "game.order.", game.Orders(), &g.Order),
		choice(f, "turns", "game.turns.", game.AllTurns(), &g.Turns),
		f.text("least_hp", &g.LeastHP, e.T("author.no_least_hp")),
		f.ownWords(),
		widgets.NewCheck(e.T("author.attacks"), g.Attack != nil, e.setAttacks),
	}
	types := list[game.DamageType]{
		Editor: e, tab: t, name: damageTypes, most: game.MaxFields,
		in:    func(g *game.Game) *[]game.DamageType { return &g.DamageTypes },
		names: func(d *game.DamageType) (_, _ *string) { return &d.Key, &d.Label },
		line:  func(game.DamageType) string { return "" },
		form:  func(form, *game.DamageType) []fyne.CanvasObject { return nil },
	}
	a := g.Attack
	if a == nil {
		return slices.Concat(rows, []fyne.CanvasObject{widgets.NewMuted(e.T("author.attacks.off")).Wrapped()}, types.rows())
	}
	f.at.List = game.InAttack
	rows = append(rows, f.formula("roll", &a.Roll, ""), choice(f, "better", "author.better.", []game.Direction{"", game.High, game.Low}, &a.Better))
	if len(a.Defences) == 0 {
		rows = append(rows, f.formula("defence", &a.Defence, e.T("author.no_defence")))
	}
	e.tried = widgets.Column(0)
	e.try(t)
	rows = append(rows, f.formula("hits", &a.Hits, ""), f.formula("damage", &a.Damage, ""), e.tried)
	return slices.Concat(rows, e.marks(t).rows(), e.defences(t).rows(), types.rows())
}

// ownWords asks what the players say for each of our words, which an empty field shows.
func (f form) ownWords() fyne.CanvasObject {
	words, row := f.game.Says(), container.NewGridWithColumns(4)
	add := func(key string, word *string) {
		row.Add(f.newInput(widgets.NewEntry(f.T("author.word."+key)), "words", *word, func(text string) {
			if *word = strings.TrimSpace(text); word == &words.Turn {
				words.Turns = "" // It was the old word's plural.
			}
			if f.game.Words = &words; words == (game.Words{}) {
				f.game.Words = nil
			}
		}).view)
	}
	add("turn", &words.Turn)
	add("go", &words.Go)
	add("better", &words.Better)
	add("worse", &words.Worse)
	return f.row("words", row)
}

func (e *Editor) try(t *tab) {
	if e.trial != nil && e.Campaign.Ruleset().Game().Attack != nil {
		e.tried.Objects = []fyne.CanvasObject{e.trial(t.scroll, t.fit)}
		t.fit()
	}
}

// attackOf gives a spare one if the attack was turned off before an undo.
func attackOf(g *game.Game) *game.Attack { return cmp.Or(g.Attack, new(game.Attack)) }

func (e *Editor) marks(t *tab) list[game.Mark] {
	return list[game.Mark]{
		Editor: e, tab: t, name: game.InMarks, most: game.MaxChoices, blank: game.Mark{When: "0"}, first: "when",
		in:    func(g *game.Game) *[]game.Mark { return &attackOf(g).Marks },
		names: func(m *game.Mark) (_, _ *string) { return &m.Key, &m.Label },
		line:  func(m game.Mark) string { return e.words.Mark(m) },
		form: func(f form, m *game.Mark) []fyne.CanvasObject {
			return []fyne.CanvasObject{f.formula("when", &m.When, ""), f.row("effects", f.effects(game.AfterBlow, &m.Effects, func() {}))}
		},
	}
}

func (f form) effects(site game.Site, effects *effect.List, then func()) fyne.CanvasObject {
	return sentences.NewList(f.context(), site, *effects, func(written effect.List) {
		*effects = written
		then()
		f.changed()
	}).Container
}

// defences takes over the attack's only defence with its first item, and hands it back with its last.
func (e *Editor) defences(t *tab) list[game.Defence] {
	return list[game.Defence]{
		Editor: e, tab: t, name: game.InDefences, most: game.MaxChoices, blank: game.Defence{Roll: "0"}, first: "roll",
		in:    func(g *game.Game) *[]game.Defence { return &attackOf(g).Defences },
		names: func(d *game.Defence) (_, _ *string) { return &d.Key, &d.Label },
		line:  func(d game.Defence) string { return e.words.Defence(d) },
		form: func(f form, d *game.Defence) []fyne.CanvasObject {
			return []fyne.CanvasObject{f.formula("roll", &d.Roll, "")}
		},
		coming: func(g *game.Game, d *game.Defence) {
			d.Roll, attackOf(g).Defence = cmp.Or(attackOf(g).Defence, d.Roll), ""
		},
		leaving: func(g *game.Game, d game.Defence) {
			if len(g.Attack.Defences) == 0 {
				g.Attack.Defence = d.Roll
			}
		},
	}
}

// setAttacks starts from an attack that works, or from the one that was turned off.
func (e *Editor) setAttacks(on bool) {
	less := e.game
	if less.Attack = nil; !on && !e.canBecome(less, e.T("author.attacks")) {
		e.build()
		return
	}
	e.reshape(func() {
		if on {
			e.game.Attack = cmp.Or(e.shelved, &game.Attack{Roll: "d20 + modifier", Hits: "roll >= 11", Damage: "1d6"})
		} else {
			e.game.Attack, e.shelved = nil, e.game.Attack
		}
	})
}
