package sheetview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// offer stands above a sheet whose owner is fighting, while it has edits that the fight lacks.
type offer struct {
	host *host.Host
	id   string
	view *fyne.Container
	// answered is the sheet as it was when the GM last applied its edits or declined to.
	answered *sheet.Sheet

	// The rest is read from the fight, and kept until that moves on.
	number, version int
	fight           *fight.Fight
	who             int
	versions        []sheet.Sheet
}

// follow reads the current fight, and reports whether the character is in it.
func (o *offer) follow() bool {
	c := o.host.Campaign
	if c.Current() != o.number {
		o.number, o.fight, o.answered = c.Current(), nil, nil
	}
	if o.number == 0 {
		return false
	}
	f := c.Live()
	if f == nil {
		f = o.fight
	}
	if f == nil {
		f, _ = c.ReadFight(o.number) // The Fight page reports one that cannot be read.
	}
	if f == nil {
		return false
	}
	if f != o.fight || f.Version() != o.version {
		snapshot := f.Snapshot()
		o.fight, o.version, o.versions = f, f.Version(), nil
		o.who = c.Roster().Combatant(o.id, o.number, snapshot)
		if o.who != fight.Nobody {
			o.versions, _ = snapshot.Versions(o.who) // The fight has read the same sheets.
		}
	}
	return len(o.versions) > 0
}

// edits returns the character, and what their combatant lacks.
func (o *offer) edits() (campaign.Character, []campaign.Carry) {
	roster := o.host.Campaign.Roster()
	c, found := roster.Get(o.id)
	if !found || c.Template || !o.follow() {
		return c, nil
	}
	now := o.fight.State().Combatants[o.who].Sheet
	if o.answered != nil {
		return c, roster.Unapplied(c, *o.answered, now, nil)
	}
	carries := roster.Unapplied(c, o.versions[0], now, o.versions[1:])
	if now.Origin != c.ID { // A promoted copy's sheet began with the fight's wounds.
		schema := roster.Ruleset().Schema()
		carries = slices.DeleteFunc(carries, func(k campaign.Carry) bool {
			f, _ := schema.Field(k.Path)
			return f.Carried
		})
	}
	return c, carries
}

func (o *offer) refresh() {
	const named = 4
	h := o.host
	c, carries := o.edits()
	o.view.Objects, o.view.Hidden = nil, len(carries) == 0
	if o.view.Hidden {
		return
	}
	var words []string
	for _, carry := range carries[:min(len(carries), named)] {
		words = append(words, h.Describe(h.Campaign.Ruleset().Schema(), carry))
	}
	if len(carries) > named {
		words = append(words, h.T("life.more", len(carries)-named))
	}
	text := widgets.Column(2,
		widgets.NewText(h.T("life.offer", c.Sheet.Name)).Strong().In(theme.Warning).Truncated(),
		widgets.NewText(strings.Join(words, " · ")).Truncated())
	buttons := widgets.Row(6,
		widgets.NewButton(h.T("life.offer.decline"), nil, o.decline),
		widgets.NewButton(h.T("life.offer.apply"), nil, o.apply).Primary())
	o.view.Add(widgets.Pad(4, 0, widgets.NewCard(container.NewBorder(nil, nil, nil, container.NewCenter(buttons), text))))
}

func (o *offer) decline() {
	o.host.Flush()
	c, _ := o.host.Campaign.Roster().Get(o.id)
	o.answered = &c.Sheet
	o.host.Changed()
}

func (o *offer) apply() {
	h := o.host
	h.Flush()
	c, carries := o.edits()
	if len(carries) == 0 {
		return
	}
	err := o.play(carries)
	h.Fail(err)
	if err == nil {
		o.answered = &c.Sheet
		h.Changed()
		h.Notify(h.T("life.offer.applied"), nil)
	}
}

// play makes one edit step of the carries.
func (o *offer) play(carries []campaign.Carry) error {
	f, err := o.host.Campaign.Resume(o.number)
	if err != nil {
		return err
	}
	state := f.State()
	old := state.Combatants[o.who].Sheet
	edited, errs := o.host.Campaign.Roster().Carried(campaign.Character{ID: o.id, Sheet: old}, carries)
	if len(errs) > 0 {
		return errs[0].Located()
	}
	return f.Do(fight.NewEdit(state.Ruleset.Schema(), old, edited.Sheet), fight.NoDice)
}
