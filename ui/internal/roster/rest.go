package roster

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/ui/internal/widgets"
)

// The notice of a rest names no more than these.
const gainsShown = 8

// askRest offers a short or a long rest to the party or to whoever is selected.
func (s *screen) askRest() {
	s.Flush()
	labels, groups := []string{s.T("roster.party")}, [][]string{s.Campaign.Roster().Party()}
	if c, ok := s.current(); ok && !c.Template && !c.InBin {
		labels, groups = append(labels, c.Sheet.Name), append(groups, []string{c.ID})
	}
	who, amount := widgets.NewSelect(labels, 0, func(int) {}), widgets.NewEntry(s.T("rewards.rest.example"))
	long, about := false, widgets.NewMuted(s.T("rewards.rest.about")).Wrapped()
	regained := widgets.Labelled(s.T("rewards.rest.amount"), amount)
	dialog := &widgets.Dialog{Title: s.T("roster.rest"), Confirm: s.T("roster.rest"), Focus: amount}
	length := widgets.NewSelect([]string{s.T("rewards.rest.short"), s.T("rewards.rest.long")}, 0, func(i int) {
		if long = i == 1; long {
			regained.Hide()
		} else {
			regained.Show()
		}
		dialog.SetError("")
		dialog.Refresh()
	})
	dialog.Content = widgets.Column(8, length, widgets.Labelled(s.T("rewards.rest.who"), who), regained, about)
	amount.OnChanged = func(string) { dialog.SetError("") }
	dialog.OnConfirm = func() error {
		if long {
			s.rest(labels[who.SelectedIndex()], groups[who.SelectedIndex()]...)
			return nil
		}
		formula, err := dice.ParseFormula(cmp.Or(strings.TrimSpace(amount.Text), "0"))
		if err != nil {
			return err
		}
		return s.restBy(formula, groups[who.SelectedIndex()])
	}
	s.KeepDialog("rest", dialog.Show(s.Window, s.Printer))
}

// restBy rolls on a copy first, with the same seed, so that the notice can say what each regains.
func (s *screen) restBy(amount dice.Formula, ids []string) error {
	seed := rand.Uint64()
	rest := func(r *campaign.Roster) error { return r.RestBy(amount, dice.NewRandom(seed, 0), ids...) }
	rested := s.Campaign.Roster().Clone()
	if err := rest(rested); err != nil {
		return err
	}
	var gains []string
	for _, id := range ids[:min(len(ids), gainsShown)] {
		before, _ := s.Campaign.Roster().Get(id)
		after, _ := rested.Get(id)
		gains = append(gains, s.T("rewards.rest.gain", after.Sheet.Name, after.Sheet.HP-before.Sheet.HP))
	}
	if len(ids) > gainsShown {
		gains = append(gains, "…")
	}
	s.ChangeAndSay(s.T("rewards.rest.done", strings.Join(gains, s.T("join.list"))), rest)
	return nil
}
