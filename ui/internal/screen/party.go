package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/storage/store"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/journal"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/screen/byhand"
	"riposte/ui/internal/show"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// between is what the screen has more in an interlude.
type between struct {
	*screen
	party *byhand.Party
	// paused are the fights to resume, and foes those whom the text drawn names.
	paused  []store.FightInfo
	drawn   string
	foes    []campaign.Pick
	tonight []journal.Line
	// changes holds, for each commit, how many changes to the roster came before it.
	changes []int
	// redos takes back each undo, of either kind.
	redos []func()
}

func newBetween(s *screen) *between {
	b := &between{screen: s}
	b.party = &byhand.Party{GM: s.byHand, Shop: b.shop, Show: b.show, Offer: b.offer}
	s.table.Between = b.party
	return b
}

func (b *between) shop(who int) {
	owner := ""
	if b.table.State().Has(who) {
		owner = b.table.State().Combatants[who].Origin
	}
	rewards.Shop(b.Host, owner)
}

func (b *between) show() (label string, run func()) {
	return show.Toggle(b.Host, b.then(b.openPlayers))
}
func (b *between) improvise() { encounters.QuickFight(b.Host) }

// follow reads again what is the campaign's.
func (b *between) follow() {
	const mostTonight = 8
	b.paused, b.tonight, b.drawn, b.foes = b.Paused(), journal.Tonight(b.Host, mostTonight), "", nil
}

func (b *between) offer(page *table.Page, drawn string) {
	if drawn != b.drawn {
		b.drawn, b.foes = drawn, encounters.Named(b.Campaign.Roster(), drawn)
	}
	if drawn != "" && b.stepIsLatest() { // Once it is taken, it is not offered again.
		page.More = append(page.More, table.Action("loot", "+", b.T("between.loot"), func() { rewards.TakeLoot(b.Host, drawn, b.areFoes) }))
	}
	// Otherwise Enter does nothing, since a GM who plays by it would fall into a fight.
	if len(b.foes) > 0 {
		page.Accept.Text = b.T("between.fight", encounters.Cast(b.Printer, b.Campaign.Roster(), b.foes))
		page.Accept.Press = func() { b.table.Report(encounters.Against(b.Host, b.foes)) }
	}
	page.More = append(page.More, table.Action("improvise", "", b.T("encounters.quick")+"…", b.improvise))
	page.More = append(page.More, table.Action("prepared", "", b.T("nofight.prepared"), func() { b.GoTo(host.EncountersPage) }))
	for _, info := range b.paused {
		resume := table.Action("resume."+info.Started.String(), "", b.T("nofight.resume"), func() { b.Fail(b.OpenFight(info.Number)) })
		page.Rows = append(page.Rows, table.Line(resume, table.Control{Kind: table.Strong, Text: b.FightTitle(info)}, table.Control{Kind: table.Muted, Text: b.Summary(info)}))
	}
}

func (b *between) areFoes(words string) bool { return encounters.AreFoes(b.Campaign.Roster(), words) }

// note keeps the order of the interlude's steps and the roster's changes, such as a purchase, which are undone as one list.
func (b *between) note() {
	commits := b.table.Fight.Commits()
	b.changes = b.changes[:min(len(b.changes), commits)]
	for len(b.changes) < commits {
		b.changes = append(b.changes, b.Campaign.Changes())
	}
}

func (b *between) stepIsLatest() bool {
	b.note()
	return len(b.changes) > 0 && b.changes[len(b.changes)-1] >= b.Campaign.Changes()
}

func (b *between) undo() {
	if b.stepIsLatest() {
		b.redos = append(b.redos, b.table.Redo)
		b.table.Undo()
	} else if b.Campaign.CanUndo() {
		b.redos = append(b.redos, b.Redo)
		b.Undo()
	}
}

func (b *between) redo() {
	switch n := len(b.redos); {
	case n > 0:
		redo := b.redos[n-1]
		b.redos = b.redos[:n-1]
		redo()
	case b.table.Fight.CanRedo():
		b.table.Redo()
	default:
		b.Redo()
	}
}

// items takes the place of the fight's menu.
func (b *between) items() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		host.Item(b.T("encounters.quick")+"…", fyne.KeyJ, b.improvise),
	}
	for _, c := range b.party.Actions() {
		if slices.Contains([]string{"between.rest", "between.shop"}, c.ID) { // The palette has most others by other names.
			items = append(items, fyne.NewMenuItem(c.Text+"…", b.then(c.Press)))
		}
	}
	return items
}

// draw puts the party above its buttons and the dialog. The cards give way to a dialog that needs the room.
func (b *between) draw(p *paint.Painter, r paint.Rect) {
	room := panel(p, r, min(16, p.H/50))
	top := b.drawHead(p, paint.At(room.X, room.Y, room.W-5, headRoom))
	idle, spare := b.shown.Bar != nil, room.H-top-440
	if idle && spare < b.cardsHeight(room.W)*2/3 {
		spare += 200
	}
	height := min(b.cardsHeight(room.W), max(cardHead, spare))
	p.Place(b.cast, paint.At(room.X, room.Y+top, room.W, height))
	top += height + gutter
	actions := b.party.Actions()
	for i := range actions {
		if actions[i].Untabbed = true; !idle {
			actions[i].Key = ""
		}
	}
	if idle || room.H > 560 {
		b.buttons(p, paint.At(room.X, room.Y+top, room.W-5, footRoom), actions...)
		top += footRoom + 14
	}
	p.Place(b.dialog.Canvas, paint.At(room.X, room.Y+top, room.W, room.H-top))
}

// drawTonight puts the evening's latest fights and deals at the top of a place, as many as fit in half of it, and returns the rest.
func (b *between) drawTonight(p *paint.Painter, r paint.Rect) paint.Rect {
	const titleRoom, mostLines = 20, 2
	style, width := paint.Body.Sized(13), r.W-24
	room := func(l journal.Line) float32 {
		return titleRoom*float32(min(len(l.Title), 1)) + float32(len(p.Lines(style.Of(l.Text), width, mostLines)))*style.Leading() + 6
	}
	from, height := len(b.tonight), float32(headRoom+14)
	for ; from > 0 && height+room(b.tonight[from-1]) <= r.H/2; from-- {
		height += room(b.tonight[from-1])
	}
	if from == len(b.tonight) {
		return r
	}
	at := cover(p, paint.At(r.X, r.Y, r.W, height))
	p.Text(paint.At(at.X, at.Y-2, width, headRoom), paint.Heading.Of(b.T("between.tonight")))
	at.Y += headRoom
	for _, l := range b.tonight[from:] {
		if l.Title == "" {
			p.Paragraph(paint.At(at.X, at.Y, width, 0), style.Of(l.Text), mostLines)
		} else {
			p.Text(paint.At(at.X, at.Y, width, titleRoom), paint.Strong.Of(l.Title))
			p.Paragraph(paint.At(at.X, at.Y+titleRoom, width, 0), style.In(theme.Muted).Of(l.Text), mostLines)
		}
		at.Y += room(l)
	}
	return paint.At(r.X, r.Y+height+gutter, r.W, r.H-height-gutter)
}
