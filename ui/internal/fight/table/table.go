package table

import (
	"slices"
	"strconv"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/fight/gist"
)

// System is a combat system's side of the fight screen.
type System interface {
	gist.Reader
	// Dialog returns the dialog for what the fight is waiting for.
	Dialog(t *Table) Dialog
	// Interruption returns a question that comes before that, or nil.
	Interruption(t *Table) Dialog
	// Follow returns the step that standing orders give in s, or nil. The GM's
	// own step was taken in from.
	Follow(from, s *engine.State) engine.Step
	// Commands lists the system's own commands for a combatant, or for Nobody.
	Commands(t *Table, who int) []Command
	// Abilities lists what a free check can be made against, and Check is that step.
	Abilities() []string
	Check(actor, ability string, modifier int, text string) engine.Step
	// Revisable lists the keys of a step that a correction offers.
	Revisable(t *Table, before *engine.State, step engine.Step) []StepKey
}

// Command is something that the GM can do, from the palette or a menu.
type Command struct {
	Label string
	// Shortcut is shown beside it.
	Shortcut string
	Run      func()
}

// StepKey is a key of a script's step. With no Values it is typed.
type StepKey struct {
	Name   string
	Values []string
	// Set labels the values: Set + "." + value.
	Set string
}

// Table is a fight with the dialog that is open on it.
type Table struct {
	Fight    *engine.Fight
	Tr       *locale.Printer
	System   System
	ShowOdds bool
	// Seed gives each action its dice.
	Seed func() uint64
	// End is offered once a side has nobody standing, and Add when nobody fights.
	End, Add func()
	// Saved learns how each write went, for the window's mark.
	Saved func(error) bool

	dialog  Dialog
	at      moment
	overlay Dialog
	opened  int
	failure error
}

// moment identifies what the fight is waiting for. A dialog, with its rolls,
// outlives the GM's steps so long as that stays the same.
type moment struct {
	Turn  int           `json:"turn"`
	Time  engine.Tenths `json:"time"`
	Who   int           `json:"who"`
	Phase string        `json:"phase"`
}

func (t *Table) moment() moment {
	s := t.State()
	now, _ := s.Board.Clock()
	cue := s.Next()
	return moment{s.Turn, now, cue.Who, cue.Phase}
}

// State returns the fight's present state.
func (t *Table) State() *engine.State { return t.Fight.State() }

// Name returns a combatant's name.
func (t *Table) Name(who int) string { return t.State().Combatants[who].Name }

// Page returns what the dock shows.
func (t *Table) Page() Page {
	if at := t.moment(); t.dialog == nil || at != t.at {
		t.at, t.dialog = at, idle{t}
		if at.Phase != "" {
			t.dialog = t.System.Dialog(t)
		}
		t.opened++
	}
	page := t.topPage()
	page.ID += "#" + strconv.Itoa(t.opened)
	if t.failure != nil {
		page.Rows = append(page.Rows, Say(Warning, t.Tr.T("fight.not_done", t.Tr.Error(t.failure))))
	}
	return page
}

func (t *Table) topPage() Page {
	if t.overlay != nil {
		page := t.overlay.Page()
		if page.Back == nil {
			page.Back = t.Close
		}
		return page
	}
	dialog := t.dialog
	if question := t.System.Interruption(t); question != nil {
		dialog = question
	}
	page := dialog.Page()
	page.Rows = slices.Concat(t.victory(), page.Rows)
	return page
}

// Open puts one of the GM's dialogs over the action in progress, which is kept.
func (t *Table) Open(d Dialog) {
	t.overlay, t.failure = d, nil
	t.opened++
}

// Close goes back to the action in progress.
func (t *Table) Close() { t.Open(nil) }

// Do commits steps that roll nothing, as one thing to undo.
func (t *Table) Do(steps ...engine.Step) bool {
	var trials []engine.Trial
	state := t.State()
	for _, step := range steps {
		trial, err := state.Try(step, engine.NoDice)
		if err != nil {
			return t.Report(err)
		}
		trials, state = append(trials, trial), trial.After
	}
	return t.Commit(trials...)
}

// Commit saves trials, and then whatever standing orders add without the
// table's dice. If that fails, the dialog stays as it was typed.
func (t *Table) Commit(trials ...engine.Trial) bool {
	for from, n := t.State(), len(trials); n > 0; n++ {
		state := trials[n-1].After
		step := t.System.Follow(from, state)
		if step == nil {
			break
		}
		attempt := t.NewRolls().Try(state, step, AppOnly)
		if !attempt.Complete() {
			break
		}
		trials = append(trials, attempt.Trial)
	}
	if !t.saved(t.Fight.Commit(trials...)) {
		return false
	}
	t.Close()
	return true
}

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

// Restart drops the dialog in progress, for one that has committed without
// moving the fight on.
func (t *Table) Restart() { t.dialog = nil }

// Undo takes back the latest commit.
func (t *Table) Undo() {
	if t.Fight.CanUndo() {
		t.Rewrite(t.Fight.Undo)
	}
}

// Redo restores it.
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
	t.Close()
	if t.moment() != before && t.Fight.Draft() != nil {
		t.saved(t.Fight.SaveDraft(nil))
	}
}

// Revisable lists the keys of one of the system's steps that a correction offers.
func (t *Table) Revisable(before *engine.State, step engine.Step) []StepKey {
	return t.System.Revisable(t, before, step)
}
