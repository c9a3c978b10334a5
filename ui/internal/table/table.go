package table

import (
	"slices"
	"strconv"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Table is a fight with the dialog that is open on it.
type Table struct {
	Fight    *fight.Fight
	Tr       *locale.Printer
	System   System
	ShowOdds bool
	// Seed gives each action its dice.
	Seed func() uint64
	// End is offered once a side has nobody standing, and Add when nobody fights.
	End, Add func()
	// Between is the dialog of an interlude.
	Between Dialog
	// Unfocus, if set, takes the keyboard from the page's fields.
	Unfocus func()
	// Saved learns how each write went, for the window's mark.
	Saved func(error) bool
	// Wake has the page asked for again. It is called from other goroutines; if
	// it is nil, long work is waited for.
	Wake func()

	dialog  Dialog
	at      moment
	overlay Dialog
	opened  int
	failure error
	// undone holds the entries that the latest undo took back, until the next commit.
	undone []fight.Entry
	// playsOn is set once the GM has declined to end a fight that one side has won.
	playsOn   bool
	showsSums bool
	units     units
	// unfolded holds the groups that the GM has opened.
	unfolded map[groupKey]bool
	folds    int
	// stray holds digits that were typed on a page, strayOn, that asks for none.
	stray, strayOn string
	// chosen counts the keys that have chosen something, to tell when their hint is known.
	chosen int
}

// moment identifies what the fight is waiting for. A dialog, with its rolls,
// outlives the GM's steps so long as that stays the same.
type moment struct {
	Turn  int          `json:"turn"`
	Time  sheet.Tenths `json:"time"`
	Who   int          `json:"who"`
	Phase string       `json:"phase"`
}

func (t *Table) moment() moment {
	s := t.State()
	now, _ := s.Board.Clock()
	cue := s.Next()
	return moment{s.Turn, now, cue.Who, cue.Phase}
}

// isNow reports whether the fight is still at a moment. With a clock, one
// dialog serves all who act in the same instant.
func (t *Table) isNow(m moment) bool {
	now := t.moment()
	if _, timed := t.State().Board.Clock(); timed {
		m.Who = now.Who
	}
	return m == now
}

// State returns the fight's present state.
func (t *Table) State() *fight.State { return t.Fight.State() }

// Name returns a combatant's name.
func (t *Table) Name(who int) string { return t.State().Combatants[who].Name }

// Page returns what the screen shows.
func (t *Table) Page() Page {
	page := t.topPage()
	page.ID += "#" + strconv.Itoa(t.opened)
	if page.ID != t.strayOn {
		t.stray = ""
	}
	t.Hold(&page, &t.stray)
	if t.failure != nil {
		page.Rows = append(page.Rows, Say(Warning, t.Tr.T("fight.not_done", t.Tr.Error(t.failure))))
	}
	return page
}

// Current returns the dialog for what the fight is waiting for.
func (t *Table) Current() Dialog {
	if t.dialog == nil || !t.isNow(t.at) {
		t.at, t.dialog = t.moment(), idle{t}
		if t.at.Phase != "" {
			t.dialog = t.System.Dialog(t)
		} else if t.Between != nil {
			t.dialog = t.Between
		}
		t.opened++
	}
	return t.dialog
}

func (t *Table) topPage() Page {
	if work, waits := t.overlay.(*playing); waits && work.job.Done() {
		work.finish()
	}
	dialog := t.Current()
	if t.overlay != nil {
		page := t.overlay.Page()
		if page.Back == nil {
			page.Back = t.Close
		}
		return page
	}
	if beaten, over := t.beaten(); !over {
		t.playsOn = false
	} else if !t.playsOn {
		return t.victory(beaten)
	}
	page := dialog.Page()
	if t.State().StandingOn(sheet.PC) > 0 {
		page.Switch = new(t.PlayersRoll())
	}
	if t.playsOn {
		page.More = append(page.More, Action("end", "", t.Tr.T("fight.end"), t.End))
	}
	return page
}

// Open puts one of the GM's dialogs over the action in progress, which is kept.
func (t *Table) Open(d Dialog) {
	t.overlay, t.failure = d, nil
	t.opened++
}

// Covered reports whether one is open.
func (t *Table) Covered() bool { return t.overlay != nil }

// Close goes back to the action in progress.
func (t *Table) Close() { t.Open(nil) }

// Report shows an error on the page, and reports whether there was none.
func (t *Table) Report(err error) bool {
	t.failure = err
	return err == nil
}

// Failure returns the error that the page shows, if any.
func (t *Table) Failure() error { return t.failure }

func (t *Table) saved(err error) bool {
	t.Saved(err)
	return t.Report(err)
}

// Undo takes back the latest commit.
func (t *Table) Undo() {
	if !t.Fight.CanUndo() {
		return
	}
	// One commit is at most a declaration and an order for everyone, and what followed from them.
	log := t.Fight.Log()
	from := max(0, len(log)-6*len(t.State().Combatants))
	own := func(log []fight.Entry) []fight.Entry {
		return slices.DeleteFunc(slices.Clone(log[min(from, len(log)):]), func(e fight.Entry) bool { return e.TakesUp() })
	}
	tail := own(log)
	t.Rewrite(t.Fight.Undo)
	if kept := len(own(t.Fight.Log())); len(t.Fight.Log()) >= from && kept < len(tail) {
		t.undone = tail[kept:]
	}
}

// Undone returns the entries that were just taken back, for a dialog to start from.
func (t *Table) Undone() []fight.Entry { return t.undone }

// Redo restores the last commit undone.
func (t *Table) Redo() {
	if t.Fight.CanRedo() {
		t.Rewrite(t.Fight.Redo)
	}
}

// Rewrite changes the fight's past. An action that is to be played again gets
// fresh dice, as a GM who undoes it expects.
func (t *Table) Rewrite(change func() error) {
	before := t.moment()
	if !t.saved(change()) {
		return
	}
	t.undone = nil
	t.Close()
	if t.moment() != before && t.Fight.Draft() != nil {
		t.saved(t.Fight.SaveDraft(nil))
	}
}
