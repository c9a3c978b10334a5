package sentences

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/goccy/go-json"

	"riposte/assets"
	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/ui/internal/widgets"
)

// habits is how a system's tables usually word a save. Of each list of scores, the first that the game has serves.
type habits struct {
	Nimble, Tough, Willing, Caster []string
	// Needs is a fair difficulty, and Opposed what resisting a caster's check needs.
	Needs, Opposed effect.Formula
	// Blast is a spell's damage, and Venom a poison's each turn.
	Blast, Venom effect.Formula
}

func (ed *Editor) habits() (h habits) {
	data, _ := assets.SystemData(ed.ctx.Rules().Schema.System, "shapes.json")
	_ = json.Unmarshal(data, &h) // A system with none gets plain ones.
	h.Blast, h.Venom = cmp.Or(h.Blast, "2d6"), cmp.Or(h.Venom, "1")
	return h
}

// subjects has a formula's names be those of whom an effect falls on.
func (ed *Editor) subjects(f string) effect.Formula {
	if ed.when == "" {
		f = effect.Word.ReplaceAllString(f, "target.$0")
	}
	return effect.Formula(f)
}

// score returns the first of some formulas whose names the game has.
func (ed *Editor) score(wanted []string) string {
	names := ed.ctx.Rules().Names(game.Anywhere)
	for _, f := range wanted {
		if _, err := dice.Parse(f, dice.Numbers(names...)); err == nil {
			return f
		}
	}
	return names[0]
}

// save is the game's save with one of some scores, and what follows each outcome that fails or does not.
func (ed *Editor) save(scores []string, failed, made []effect.Effect) effect.Effect {
	rules := ed.ctx.Rules()
	if len(rules.Checks) == 0 {
		return effect.Effect{}
	}
	c := cmp.Or(rules.Check("save"), rules.Checks[0])
	e := effect.Effect{Do: effect.Check, Check: c.Key, Score: ed.subjects(ed.score(scores)), Needs: cmp.Or(ed.habits().Needs, fairNeeds(c))}
	for i, o := range c.Outcomes {
		branch := made
		if c.Fails(i) {
			branch = failed
		}
		for _, follows := range effect.NewList(branch...).Copy() {
			addTo(&e, o.Key, follows)
		}
	}
	return e
}

// fairNeeds is a little above the usual roll, for a check that adds its score and must reach a number.
func fairNeeds(c *game.CheckRules) effect.Formula {
	if c.Rolled == nil || !game.Uses(game.ScoreSlot, c.Totalled) || !slices.ContainsFunc(c.Outcomes, func(o game.Outcome) bool { return strings.Contains(string(o.When), "needs") }) {
		return ""
	}
	odds, err := c.Rolled.Odds(dice.Values{})
	if err != nil {
		return ""
	}
	return effect.Formula(strconv.Itoa(int(math.Round(odds.Mean())) + 2))
}

func (ed *Editor) shapeItems() (items []*fyne.MenuItem) {
	offer := func(key string, possible bool, action func()) {
		if possible {
			items = append(items, fyne.NewMenuItem(ed.t("write.shape."+key), action))
		}
	}
	rules := ed.ctx.Rules()
	saves, isAbility := len(rules.Checks) > 0 && ed.when == "", ed.ability != nil
	offer("poison", saves && ed.site == game.AfterBlow, func() { ed.tour(ed.poison) })
	offer("half", saves, func() { ed.tour(ed.saveForHalf) })
	offer("spell", saves && isAbility, func() { ed.tour(ed.resistedSpell) })
	offer("save_ends", saves && ed.ctx.List != nil, ed.askSaveEnds)
	offer("attacks", isAbility && rules.Attack != nil && len(ed.weapons()) > 0, ed.severalAttacks)
	offer("recharge", isAbility && ed.ctx.Recharge != nil && ed.ability.Uses == "", ed.ctx.Recharge)
	return items
}

// tour adds a shape, and leads through its values.
func (ed *Editor) tour(shape func() effect.Effect) {
	ed.restructure(func() *effect.Effect { ed.addLast(shape()); return nil }, "")
	if ed.refusal == nil {
		ed.touring, ed.more = true, false
		ed.goOn(&ed.each[len(ed.each)-1], "")
	}
}

func (ed *Editor) saveForHalf() effect.Effect {
	h, name, list := ed.habits(), ed.rollName(), &ed.each
	if ed.ability != nil {
		list, ed.ability.Several = &ed.once, ed.ability.Several || len(ed.each) == 0
	}
	*list = append(*list, effect.Effect{Do: effect.Let, Name: name, Be: h.Blast})
	burn := func(share string) []effect.Effect {
		return []effect.Effect{{Do: effect.Damage, Amount: effect.Formula(name + share), Type: ed.typeOf("fire")}}
	}
	return ed.save(h.Nimble, burn(""), burn(" / 2"))
}

// resistedSpell starts with the caster's own check, in a system that has one.
func (ed *Editor) resistedSpell() effect.Effect {
	h := ed.habits()
	resist := ed.save(h.Willing, []effect.Effect{{Do: effect.Damage, Amount: h.Blast}}, nil)
	if h.Caster == nil {
		return resist
	}
	resist.Needs = cmp.Or(h.Opposed, resist.Needs)
	cast := ed.save(h.Caster, nil, []effect.Effect{resist})
	cast.On, cast.Score, cast.Needs = effect.OnSelf, effect.Formula(ed.score(h.Caster)), ""
	return cast
}

func (ed *Editor) poison() effect.Effect {
	h, w := ed.habits(), ed.words()
	poisoned := effect.Effect{Do: effect.Afflict, Name: w.ConditionKey(ed.t("write.poisoned")), Turns: "3"}
	failed := []effect.Effect{{Do: effect.Damage, Amount: h.Venom, Type: ed.typeOf("poison")}, poisoned}
	if w.Rules.Listed("poisoned") != nil {
		failed[1].Name = "poisoned"
	} else if w.Rules.Listed(poisoned.Name) == nil {
		venom, _ := dice.ParseFormula(string(h.Venom)) // A test holds this for every system.
		poisoned.Is = &effect.Condition{Damage: &venom}
		failed = []effect.Effect{poisoned}
	}
	e := ed.save(h.Tough, failed, nil)
	e.If = "loss"
	return e
}

// severalAttacks is the first weapon and the second twice, or the only one twice.
func (ed *Editor) severalAttacks() {
	weapons := ed.weapons()
	ed.restructure(func() (last *effect.Effect) {
		weapons = weapons[:min(len(weapons), 2)]
		for _, name := range append(weapons, weapons[len(weapons)-1]) {
			last = ed.addLast(effect.Effect{Do: effect.Attack, Weapon: name})
		}
		return last
	}, "weapon")
}

// askSaveEnds asks first for what the game's new condition will hold.
func (ed *Editor) askSaveEnds() {
	w := ed.words()
	ed.open, ed.updates = nil, nil
	name, score := widgets.NewEntry(""), widgets.NewEntry("")
	name.Text, score.Text = ed.t("write.new.held"), w.Formula(effect.Formula(ed.score(ed.habits().Tough)))
	name.OnChanged = func(text string) {
		if save := w.EndingSave(w.ConditionKey(text)); save != nil {
			score.SetText(w.Spell(save.Score, locale.Alone))
		}
	}
	name.OnChanged(name.Text)
	confirm := func() {
		f, _ := w.Read(score.Text, locale.Alone, nil)
		if err := ed.addSaveEnds(w.ConditionKey(name.Text), f, score.Text); err != nil {
			ed.refuse(ed.withLabels(cause(err), locale.Alone))
		}
	}
	for _, entry := range []*widgets.Entry{name, score} {
		entry.Overtypes, entry.OnSubmitted = true, func(string) { confirm() }
		entry.OnKey = func(key *fyne.KeyEvent) bool {
			if key.Name == fyne.KeyEscape {
				ed.close()
			}
			return key.Name == fyne.KeyEscape
		}
	}
	ed.showStrip(widgets.Column(4, widgets.Flow(8,
		widgets.Labelled(ed.t("write.condition.name"), Offering(name, 150, func() []string { return keysOf(ed.listed(), w.Condition) })),
		widgets.Labelled(ed.t("write.score"), Offering(score, 190, func() []string { return ed.values("score", locale.Alone) })),
		widgets.Labelled(" ", widgets.NewButton(ed.t("action.add"), nil, confirm).Primary()),
	), widgets.NewMuted(ed.t("write.save_ends.help")).Wrapped()), name)
}

// addSaveEnds lists a condition whose value is what the save needs. One that the game
// has already stays as it is, and gets a companion that ends them both.
func (ed *Editor) addSaveEnds(name string, score effect.Formula, scoreLabel string) error {
	if err := valid.Filled(name, valid.MaxName); err != nil {
		return err
	}
	w := ed.words()
	k := game.Condition{Key: freeName("save_ends", ed.names()), Label: name}
	var puts, cures []effect.Effect
	if w.Rules.Listed(name) != nil && w.EndingSave(name) == nil {
		k.Label = ed.t("write.save_ends.label", w.Condition(name), strings.TrimSpace(scoreLabel))
		puts, cures = []effect.Effect{{Do: effect.Afflict, Name: name}}, []effect.Effect{{Do: effect.Cure, Name: name}}
	}
	if known := w.ConditionKey(k.Label); w.EndingSave(known) != nil {
		k.Key = known
	}
	ends, first := ed.save(nil, nil, append(cures, effect.Effect{Do: effect.Cure, Name: k.Key})), ed.save(nil, nil, nil)
	if ends.Score, ends.Needs = score, ""; first.Needs != "" {
		ends.Needs = effect.Formula(k.Key)
	}
	if k.Triggers = []effect.Trigger{{When: effect.ActionEnd, Effects: effect.NewList(ends)}}; w.Rules.Listed(k.Key) == nil {
		if err := ed.ctx.List(k); err != nil {
			return err
		}
		ed.trial.ground = nil // It has the game as it was.
	}
	ed.tour(func() effect.Effect {
		e := ed.save(nil, append(puts, effect.Effect{Do: effect.Afflict, Name: k.Key, Value: first.Needs}), nil)
		e.Score, _ = w.Read(scoreLabel, locale.Targets, nil)
		if ed.ability != nil && ed.ability.Aim == "" {
			ed.ability.Aim = sheet.AtFoe
		}
		return e
	})
	return nil
}
