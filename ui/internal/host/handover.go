package host

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// handover is the start of a fight while another holds what the roster lacks.
type handover struct {
	*Host
	encounter campaign.Encounter
	sheets    []sheet.Sheet
	// mustered is the roster that the sheets came from, and number the fight under way.
	mustered *campaign.Roster
	number   int
	carries  []campaign.Carry
}

// stakes words what the fight under way has done to each PC.
func (o *handover) stakes() (lines []string) {
	fight, err := o.Campaign.Resume(o.number)
	if err == nil {
		o.carries, err = o.mustered.Propose(o.number, fight.Snapshot())
	}
	if err != nil {
		return nil // One that cannot be read must not stop the next.
	}
	last := ""
	for _, carry := range o.carries {
		c, _ := o.mustered.Get(carry.Character)
		if !carry.Changes() || !c.IsPC() || c.ID == last {
			continue
		}
		last = c.ID
		after, _ := o.mustered.Carried(c, o.carries)
		if after.Sheet.HP != c.Sheet.HP {
			lines = append(lines, o.T("life.next.wounded", c.Sheet.Name, after.Sheet.HP, after.Sheet.MaxHP))
		} else {
			lines = append(lines, o.T("join.label", c.Sheet.Name, o.Describe(o.mustered.Ruleset().Schema(), carry)))
		}
	}
	return lines
}

func (o *handover) ask(stakes []string) {
	const shown = 8
	content := widgets.Column(6, widgets.NewWrapped(o.T("life.next.about", o.TitleOf(o.number))))
	for _, line := range stakes[:min(len(stakes), shown)] {
		content.Add(widgets.NewText(line).Strong().Truncated())
	}
	if len(stakes) > shown {
		content.Add(widgets.NewText(o.T("life.more", len(stakes)-shown)))
	}
	content.Add(widgets.NewMuted(o.T("life.next.choices")).Wrapped())
	dialog := &widgets.Dialog{Title: o.T("life.next.title"), Content: content, Confirm: o.T("life.next.carry"), Size: fyne.NewSize(620, 0)}
	// However the old fight ends while this is open, the new one follows.
	dialog.OnClosed = o.OnChanged(func() {
		if _, ended := o.Campaign.Roster().Ending(o.number); ended {
			dialog.Close()
			o.Fail(o.begin(o.encounter, o.renewed()))
		}
	})
	dialog.OnConfirm = o.carryOver
	if o.WrapUp != nil {
		dialog.Extra = append(dialog.Extra, widgets.NewButton(o.T("life.next.end"), nil, o.WrapUp))
	}
	dialog.Extra = append(dialog.Extra, widgets.NewButton(o.T("life.next.pause"), nil, func() {
		dialog.Close()
		o.Fail(o.begin(o.encounter, o.sheets))
	}))
	dialog.Show(o.Window, o.Printer)
}

func (o *handover) carryOver() error {
	o.Flush()
	if err := o.Campaign.EndFight(o.number, o.carries, ""); err != nil {
		return err
	}
	o.savedAndChanged(nil)
	o.Notify(o.T("life.next.carried", o.TitleOf(o.number)), nil)
	return nil
}

// renewed returns the sheets with what the ending has written to the roster.
func (o *handover) renewed() []sheet.Sheet {
	sheets := slices.Clone(o.sheets)
	for i, sh := range sheets {
		now, found := o.Campaign.Roster().Get(sh.Origin)
		if !found {
			continue
		}
		sheets[i] = now.Sheet.Clone(o.Campaign.Ruleset().Schema())
		sheets[i].Origin = sh.Origin
		// The name that it was mustered under may be numbered, to differ from another's.
		if slices.ContainsFunc(o.sheets, func(s sheet.Sheet) bool { return s.Name == now.Sheet.Name }) {
			sheets[i].Name = sh.Name
		}
	}
	return sheets
}

// TitleOf is FightTitle for the fight with this number.
func (h *Host) TitleOf(number int) string {
	info, _ := h.Campaign.Fight(number) // One that is lost goes by its number.
	info.Number = number
	return h.FightTitle(info)
}
