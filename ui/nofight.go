package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/storage/store"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/systems/editors"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// The Journal page lists the paused fights beyond these.
const pausedShown = 6

// noFight is the Fight page without a fight: start one, or resume one.
func noFight(h *host.Host) fyne.CanvasObject {
	column := widgets.Column(20, invitation(h))
	fights, err := h.Campaign.Fights()
	h.Fail(err)
	paused := widgets.Column(6)
	for _, info := range slices.Backward(fights) {
		if info.Ended.IsZero() && len(paused.Objects) < pausedShown {
			paused.Add(pausedRow(h, info))
		}
	}
	if len(paused.Objects) > 0 {
		column.Add(widgets.NewPanel(h.T("nofight.paused"), paused))
	}
	return container.NewVScroll(widgets.Centre(520, column))
}

func invitation(h *host.Host) fyne.CanvasObject {
	empty := len(h.Campaign.Roster().Characters()) == 0
	if empty && editors.For(h.Campaign.Ruleset()) != nil {
		return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.names"),
			widgets.NewButton(h.T("encounters.quick")+"…", theme.IconSword, func() { encounters.QuickFight(h) }).Primary(),
			widgets.NewButton(h.T("nofight.define"), theme.IconBook, func() { h.GoTo(host.RulesPage) }))
	}
	if empty {
		return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.nobody"),
			widgets.NewButton(h.T("nofight.roster"), theme.IconParty, func() { h.GoTo(host.RosterPage) }).Primary())
	}
	return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.advice"),
		widgets.NewButton(h.T("encounters.quick")+"…", theme.IconSword, func() { encounters.QuickFight(h) }).Primary(),
		widgets.NewButton(h.T("nofight.prepared"), theme.IconFlag, func() { h.GoTo(host.EncountersPage) }))
}

func pausedRow(h *host.Host, info store.FightInfo) fyne.CanvasObject {
	resume := widgets.NewButton(h.T("nofight.resume"), icons.MediaPlayIcon(), func() { h.Fail(h.OpenFight(info.Number)) })
	return container.NewBorder(nil, nil, nil, container.NewCenter(resume), widgets.Column(0,
		widgets.NewText(h.FightTitle(info)).Strong().Truncated(),
		widgets.NewMuted(h.T("nofight.summary", info.Started.Local().Format(time.DateOnly), max(1, info.Turn), len(info.Cast))).Truncated()))
}
