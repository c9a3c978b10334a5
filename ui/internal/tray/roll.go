package tray

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/typed"
	"riposte/storage/store"
)

const mostHistory = 200

// logging is what becomes of a roll while a fight is open.
type logging int

const (
	public logging = iota
	secret
	unlogged
)

// throw is a roll that the tray has made.
type throw struct {
	formula, purpose string
	roll             dice.Roll
	secret           bool
}

// Roll implements dice.Source, so that the log gets the very dice that are shown.
func (th throw) Roll(req dice.Request) (dice.Roll, error) { return th.roll.Refit(req) }

func (t *Tray) rollTyped() {
	if !t.reading.valid() {
		t.Focus()
		return
	}
	byHand := !isBlank(t.typed.faces)
	th, err := t.throw()
	if err == nil {
		err = t.log(&th)
	}
	if err == nil {
		t.history = append(t.history[max(0, len(t.history)-mostHistory+1):], th)
		t.recalled = 1
		t.faces.SetText("")
	}
	t.refusal = err
	t.redraw()
	if byHand {
		t.Window.Canvas().Focus(t.faces)
	} else {
		t.Focus()
	}
}

func (t *Tray) throw() (th throw, err error) {
	th = throw{formula: strings.TrimSpace(t.typed.formula), purpose: strings.TrimSpace(t.typed.purpose)}
	req := dice.Request{Ask: dice.Ask{Who: fight.Nobody, Why: "free"}, Kind: dice.KindTotal, Formula: new(t.reading.formula), Call: dice.Call{ByFaces: true}}
	if isBlank(t.typed.faces) {
		th.roll, err = t.dice.Roll(req)
	} else {
		th.roll, err = req.Read(t.typed.faces)
	}
	return th, err
}

// log makes the roll a step of the open fight. A sum with no dice is no roll.
func (t *Tray) log(th *throw) error {
	f := t.OpenedFight()
	if f == nil || t.logging == unlogged || !t.reading.formula.HasDice() {
		return nil
	}
	th.secret = t.logging == secret
	trial, err := f.State().Try(fight.FreeRoll{Formula: t.reading.formula, Text: th.purpose, Secret: th.secret}, *th)
	if err != nil {
		return err
	}
	err = f.Commit(trial)
	if t.Saved(err) {
		t.Changed()
	}
	return err
}

// save keeps the formula with the campaign, in place of any of the same name.
func (t *Tray) save() {
	defer t.Focus()
	if !t.reading.valid() {
		return
	}
	added := store.SavedFormula{Name: strings.TrimSpace(t.typed.purpose), Formula: strings.TrimSpace(t.typed.formula)}
	all := t.Campaign.Formulas()
	i := slices.IndexFunc(all, func(f store.SavedFormula) bool { return typed.Fold(labelOf(f)) == typed.Fold(labelOf(added)) })
	if i < 0 {
		t.keep(append(all, added))
		return
	}
	old := all[i]
	all[i] = added
	if old != added && t.keep(all) {
		t.Notify(t.T("tray.replaced", labelOf(old), old.Formula), func() { t.restore(old, added, i) })
	}
}

func (t *Tray) forget(f store.SavedFormula) {
	all := t.Campaign.Formulas()
	i := slices.Index(all, f)
	if i >= 0 && t.keep(slices.Delete(all, i, i+1)) {
		t.Notify(t.T("tray.forgotten", labelOf(f)), func() { t.restore(f, f, i) })
	}
}

// restore puts a formula back in its place, and takes away the one that replaced it.
func (t *Tray) restore(old, successor store.SavedFormula, place int) {
	all := slices.DeleteFunc(t.Campaign.Formulas(), func(f store.SavedFormula) bool { return f == successor })
	t.keep(slices.Insert(all, min(place, len(all)), old))
}

func (t *Tray) keep(all []store.SavedFormula) bool {
	t.refusal = t.Campaign.SetFormulas(all)
	t.redraw()
	return t.refusal == nil
}

func labelOf(f store.SavedFormula) string { return cmp.Or(f.Name, f.Formula) }
