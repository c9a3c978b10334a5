package store

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

func (c *Campaign) parseRoster(content disk.Content) (*campaign.Roster, error) {
	return c.parseRosterWith(content, c.stories)
}

func (c *Campaign) parseRosterWith(content disk.Content, stories func() []byte) (*campaign.Roster, error) {
	if upgrade.Needed(content.Version) {
		numbers, _ := c.fightNumbers() // Listing the fights reports it.
		return upgrade.Roster(c.Ruleset(), withoutLineage(content.Data), upgrade.Beside{Stories: stories(), Rulings: c.Rulings(), Starts: c.starts(), Fights: numbers, Beaten: c.beaten})
	}
	r, err := campaign.Decode(c.Ruleset(), withoutLineage(content.Data))
	if problem.Has(err, "unknown_key") {
		err = notUnderstood(err)
	}
	return r, err
}

// rosterUnder returns the roster as another binding of the ruleset reads it.
func (c *Campaign) rosterUnder(rs fight.Ruleset) (*campaign.Roster, error) {
	if rs.Schema() == c.Ruleset().Schema() {
		return c.roster.Under(rs), nil
	}
	data, err := c.roster.Encode()
	if err != nil {
		return nil, err
	}
	return campaign.Decode(rs, data)
}

func (c *Campaign) loadRoster() {
	r, doc, found := load(c.folder, rosterFile, func(content disk.Content) (*campaign.Roster, error) {
		return c.parseOwnRoster(content, c.stories)
	})
	if !found {
		r = campaign.NewRoster(c.Ruleset())
	}
	c.roster, c.rosterDoc = r, doc
	c.behind.unwritten, c.behind.failure = false, nil
	c.matchEndings()
	c.undo, c.redo, c.run, c.plainGame = nil, nil, "", nil
	c.read, c.followed, c.unkept = nil, nil, false
}

// RosterDamage is not nil if the roster's file cannot be read. Roster is then
// its last good copy, or empty, and cannot be changed until it is repaired.
func (c *Campaign) RosterDamage() error { return c.unusable(rosterFile, c.rosterDoc.damage) }

// Change lets edit work on a copy of the roster, and saves that as one thing to
// undo. If edit or the disk fails, nothing has changed.
func (c *Campaign) Change(edit func(*campaign.Roster) error) error { return c.ChangeRun("", edit) }

// ChangeRun is like Change, but changes in a row that have the same key, such
// as edits to one field, are undone together.
func (c *Campaign) ChangeRun(key string, edit func(*campaign.Roster) error) error {
	return c.change(key, false, edit)
}

// change is told whether edit undoes an earlier one, which then leaves the characters' stories.
func (c *Campaign) change(key string, undoing bool, edit func(*campaign.Roster) error) error {
	next := c.Roster().Clone()
	if err := edit(next); err != nil {
		return err
	}
	back := next.PatchTo(c.roster)
	if back.Empty() {
		return nil
	}
	next.NoteScores(c.roster, back, c.store.now(), undoing, c.fought())
	if err := c.commit(next, back); err != nil {
		return err
	}
	if key != "" && key == c.run {
		back, c.undo = back.Then(c.undo[len(c.undo)-1]), c.undo[:len(c.undo)-1]
	}
	c.undo, c.redo, c.run = append(c.undo, back), nil, key
	return nil
}

// commit makes next the roster, and has the open scene follow. Next must have grown from Roster, and back leads there.
func (c *Campaign) commit(next *campaign.Roster, back campaign.Patch) error {
	if err := c.writable(); err != nil {
		return err
	}
	if err := c.RosterDamage(); err != nil {
		return err
	}
	step, err := c.owed(next)
	if err != nil {
		return err
	}
	// A scene that is ahead of the roster's file must not hold half of a change.
	if c.rosterCanWait(next) && (len(step.Sheets) == 0 || back.Len() == 1) {
		c.behind.unwritten = true
	} else if err := c.saveRoster(next); err != nil {
		return err
	}
	c.roster, c.endingsMoved = next, false
	if c.Scene() == 0 {
		c.release()
	} else if len(step.Sheets) > 0 && c.live != nil && c.takeUp(c.live, step) != nil {
		c.abandon(c.live.number) // The change is saved, and resuming takes it up.
	}
	return nil
}

// CanUndo reports whether the roster has changed since the campaign was opened.
func (c *Campaign) CanUndo() bool { return len(c.undo) > 0 }

// Changes counts what there is to undo.
func (c *Campaign) Changes() int { return len(c.undo) }

// CanRedo reports whether there is a change to redo.
func (c *Campaign) CanRedo() bool { return len(c.redo) > 0 }

// Undo takes back the latest change to the roster, the end of a fight included.
func (c *Campaign) Undo() error {
	if !c.CanUndo() {
		return problem.New("nothing_to_undo")
	}
	if err := c.travel(&c.undo, &c.redo); err != nil {
		return err
	}
	return c.RetractGame()
}

// Redo restores the last change undone.
func (c *Campaign) Redo() error {
	if !c.CanRedo() {
		return problem.New("nothing_to_redo")
	}
	return c.travel(&c.redo, &c.undo)
}

func (c *Campaign) travel(from, to *[]campaign.Patch) error {
	last, next := len(*from)-1, c.Roster().Clone()
	if clashing := next.Apply((*from)[last]); len(clashing) > 0 {
		return problem.New("life.played_since", slices.Min(clashing))
	}
	back := next.PatchTo(c.roster)
	next.NoteScores(c.roster, back, c.store.now(), true, c.fought())
	if err := c.commit(next, back); err != nil {
		return err
	}
	*from, *to, c.run = (*from)[:last], append(*to, back), ""
	return nil
}

// ExtendGame gives the campaign a game with more fields, for the sake of the
// roster's next change: undoing that change takes the fields away too.
func (c *Campaign) ExtendGame(game json.RawMessage) error {
	before, after := c.Rulings(), c.Rulings()
	after.Game = game
	if err := c.SetRulings(after); err != nil {
		return err
	}
	c.plainGame, c.plainDepth = &before, len(c.undo)
	return nil
}

// RetractGame takes back ExtendGame, unless a change to the roster rests on it.
func (c *Campaign) RetractGame() error {
	if c.plainGame == nil || len(c.undo) > c.plainDepth {
		return nil
	}
	rulings := c.Rulings()
	rulings.Game = c.plainGame.Game
	return c.SetRulings(rulings)
}
