package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/storage/store"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/screen/hand"
	"riposte/ui/internal/show"
	"riposte/ui/internal/table"
)

// between is what the screen has more in an interlude.
type between struct {
	*screen
	party *hand.Party
	// paused are the fights to resume, and foes those whom the text drawn names.
	paused []store.FightInfo
	drawn  string
	foes   []campaign.Pick
	// changes holds, for each commit, how many changes to the roster came before it.
	changes []int
	// redos takes back each undo, of either kind.
	redos []func()
}

func newBetween(s *screen) *between {
	b := &between{screen: s}
	b.party = &hand.Party{Hand: s.hand, Shop: b.shop, Show: b.show, Offer: b.offer}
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
func (b *between) follow() { b.paused, b.drawn, b.foes = b.Paused(), "", nil }

func (b *between) offer(page *table.Page, drawn string) {
	if drawn != b.drawn {
		b.drawn, b.foes = drawn, encounters.Named(b.Campaign.Roster(), drawn)
	}
	if drawn != "" && b.stepIsLatest() { // Once it is taken, it is not offered again.
		page.More = append(page.More, table.Action("loot", "+", b.T("between.loot"), func() { rewards.TakeLoot(b.Host, drawn) }))
	}
	page.Accept = table.Action("improvise", "", b.T("encounters.quick")+"…", b.improvise)
	if len(b.foes) > 0 {
		page.More = append(page.More, page.Accept)
		page.Accept.Text = b.T("between.fight", encounters.Cast(b.Printer, b.Campaign.Roster(), b.foes))
		page.Accept.Press = func() { b.table.Report(encounters.Against(b.Host, b.foes)) }
	}
	page.More = append(page.More, table.Action("prepared", "", b.T("nofight.prepared"), func() { b.GoTo(host.EncountersPage) }))
	for _, info := range b.paused {
		resume := table.Action("resume."+info.Started.String(), "", b.T("nofight.resume"), func() { b.Fail(b.OpenFight(info.Number)) })
		page.Rows = append(page.Rows, table.Line(resume, table.Control{Kind: table.Strong, Text: b.FightTitle(info)}, table.Control{Kind: table.Muted, Text: b.Summary(info)}))
	}
}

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
		fyne.NewMenuItem(b.T("between.counter")+"…", b.then(func() { b.hand.Count("") })),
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
	height := min(b.cardsHeight(room.W), max(cardHead, room.H-top-440))
	p.Place(b.cast, paint.At(room.X, room.Y+top, room.W, height))
	top += height + gutter
	actions, idle := b.party.Actions(), b.shown.Bar != nil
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
