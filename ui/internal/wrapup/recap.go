package wrapup

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	partsShown = 12
	namesShown = 12
)

// newRecap tells the fight: its outcome, who fell, and each one's damage and HP.
func newRecap(h *host.Host, state *fight.State, parts []part, resized func()) *fyne.Container {
	recap := widgets.Column(6)
	pcs, npcs := state.StandingOn(sheet.PC), state.StandingOn(sheet.NPC)
	outcome := "recap.stopped"
	switch {
	case pcs > 0 && npcs == 0 && parts[len(parts)-1].Side == sheet.NPC:
		outcome = "recap.won"
	case pcs == 0 && npcs > 0 && parts[0].Side == sheet.PC:
		outcome = "recap.lost"
	}
	recap.Add(widgets.NewTitle(h.T(outcome, max(state.Turn, 1))).Wrapped())
	tell := func(key string, color fyne.ThemeColorName, about func(part) bool) {
		if names := namesOf(h, parts, about); names != "" {
			recap.Add(widgets.NewWrapped(h.T(key, names)).In(color))
		}
	}
	tell("recap.fell", theme.Danger, func(p part) bool { return p.Down && p.Side == sheet.PC })
	tell("recap.beaten", theme.Text, func(p part) bool { return p.Down && p.Side != sheet.PC })
	tell("recap.yielded", theme.Text, func(p part) bool { return p.Yielded && !p.Down })
	tell("recap.left", theme.Text, func(p part) bool { return p.Left && !p.Beaten() })
	if !slices.ContainsFunc(parts, func(p part) bool { return p.taken > 0 }) {
		return recap
	}
	if most := slices.MaxFunc(parts, func(a, b part) int { return cmp.Compare(a.dealt, b.dealt) }).dealt; most > 0 {
		recap.Add(widgets.NewWrapped(h.T("recap.most", namesOf(h, parts, func(p part) bool { return p.dealt == most }), most)))
	}
	rows := widgets.Column(4)
	(&widgets.Pager{Size: partsShown}).Fill(rows, h.Printer, len(parts), func(i int) fyne.CanvasObject { return partRow(parts[i]) }, resized)
	head := recapRow(widgets.NewMuted(""), widgets.NewMuted(h.T("report.chart")).Truncated(),
		widgets.NewMuted(h.T("field.hp")), widgets.NewMuted(h.T("recap.dealt")), widgets.NewMuted(h.T("recap.taken")))
	recap.Add(widgets.NewCard(widgets.Column(4, head, rows)))
	return recap
}

func namesOf(h *host.Host, parts []part, about func(part) bool) string {
	var names []string
	for _, p := range parts {
		if about(p) {
			names = append(names, p.Name)
		}
	}
	if len(names) > namesShown {
		return h.T("recap.and_more", h.JoinList(names[:namesShown]), len(names)-namesShown)
	}
	return h.JoinList(names)
}

func partRow(p part) fyne.CanvasObject {
	hp := widgets.NewText(locale.Whole(p.levels[0]) + " → " + locale.Whole(p.HP))
	if p.Down {
		hp.In(theme.Danger)
	}
	name := widgets.NewText(p.Name).In(theme.SideColor(p.Side)).Truncated()
	return recapRow(name, newStrip(p), hp, widgets.NewText(strconv.Itoa(p.dealt)), widgets.NewText(strconv.Itoa(p.taken)))
}

func recapRow(name, chart fyne.CanvasObject, hp, dealt, taken *widgets.Text) fyne.CanvasObject {
	hp.Align, dealt.Align, taken.Align = fyne.TextAlignTrailing, fyne.TextAlignTrailing, fyne.TextAlignTrailing
	figures := widgets.Row(4, widgets.Wide(76, hp), widgets.Wide(56, dealt), widgets.Wide(56, taken))
	return container.NewBorder(nil, nil, nil, figures, container.NewGridWithColumns(2, name, chart))
}

// strip lays out a ground and then a bar for each level, as a share of the highest.
type strip struct {
	levels  []int
	highest int
}

func newStrip(p part) fyne.CanvasObject {
	chart := container.New(strip{p.levels, max(slices.Max(p.levels), p.MaxHP, 1)}, canvas.NewRectangle(theme.Color(theme.Inset)))
	for range p.levels {
		chart.Objects = append(chart.Objects, canvas.NewRectangle(theme.Color(theme.SideColor(p.Side))))
	}
	return chart
}

func (strip) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, theme.Scaled(22)) }

func (s strip) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	width := size.Width / float32(len(s.levels))
	for i, bar := range objects[1:] {
		height := size.Height * float32(max(s.levels[i], 0)) / float32(s.highest)
		bar.Move(fyne.NewPos(width*float32(i), size.Height-height))
		bar.Resize(fyne.NewSize(width+1, height)) // Bars overlap, or rounding leaves seams.
	}
}
