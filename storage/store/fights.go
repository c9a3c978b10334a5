package store

import (
	"cmp"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/storage/disk"
)

// liveFight is the current fight, once it has been opened.
type liveFight struct {
	number int
	opening
	fight   *fight.Fight
	journal *journal
}

// StartFight saves a new fight and makes it the current one. The one that was current
// stands paused. It is named after an encounter, which may be no more than a name, or empty.
func (c *Campaign) StartFight(e campaign.Encounter, setup fight.Setup) (*fight.Fight, error) {
	timed := c.timed()
	setup.Counters = c.Roster().Counters
	f, err := c.start(e, setup, false)
	if err != nil {
		return nil, err
	}
	return f, f.Bring(timed)
}

// StartScript is StartFight for a script's sheets. The fight changes nobody on the roster.
func (c *Campaign) StartScript(e campaign.Encounter, setup fight.Setup) (*fight.Fight, error) {
	return c.start(e, setup, true)
}

func (c *Campaign) start(e campaign.Encounter, setup fight.Setup, scripted bool) (*fight.Fight, error) {
	if err := cmp.Or(valid.Text(e.Name, valid.MaxText), valid.Text(e.PlayersTitle, valid.MaxName)); err != nil {
		return nil, err
	}
	first := opening{Title: tidy(e.Name), PlayersTitle: tidy(e.PlayersTitle), Encounter: e.ID, Interlude: setup.Interlude, Scripted: scripted}
	live, err := c.begin(first, func(j *journal) (*fight.Fight, error) { return fight.Start(c.Ruleset(), setup, j) })
	if err != nil {
		return nil, err
	}
	return live.fight, nil
}

// begin gives a new journal to start, and makes the fight that it writes there the current one.
func (c *Campaign) begin(first opening, start func(*journal) (*fight.Fight, error)) (*liveFight, error) {
	if err := c.writable(); err != nil {
		return nil, err
	}
	number, err := c.nextNumber(first.Interlude)
	if err != nil {
		return nil, err
	}
	first.Started = c.store.now()
	line, err := json.Marshal(first)
	if err != nil {
		return nil, err
	}
	j := &journal{folder: c.folder, name: journalFile(number), path: c.path(journalFile(number)), saving: true, count: 1}
	j.unwritten, j.sum = disk.Seal(line, 0)
	live := &liveFight{number: number, opening: first, journal: j}
	if live.fight, err = start(j); err == nil {
		err = c.enter(live)
	}
	if err == nil {
		err = c.makeCurrent(live)
	}
	if err != nil && j.size > 0 {
		_ = c.disk.Remove(j.path) // If it stays, it is a paused fight.
		_ = c.disk.Remove(c.path(spare(j.name)))
	}
	return live, err
}

// Encounter returns the encounter of the fight that has been started or resumed.
// A fight that remembers none has the one that its title names, if any.
func (c *Campaign) Encounter() (campaign.Encounter, bool) {
	if c.live == nil || c.live.Interlude {
		return campaign.Encounter{}, false
	}
	if c.live.Encounter != "" {
		return c.roster.Encounter(c.live.Encounter)
	}
	for _, e := range c.roster.Encounters() {
		if e.Name == c.live.Title {
			return e, true
		}
	}
	return campaign.Encounter{}, false
}

// Current returns the number of the fight being played, or 0. Resume opens it.
func (c *Campaign) Current() int {
	if IsInterlude(c.head.Current) {
		return 0
	}
	return c.Scene()
}

// Scene is Current, or else the number of the interlude in which something has been done, or 0.
func (c *Campaign) Scene() int {
	if c.ended(c.head.Current) {
		return 0
	}
	return c.head.Current
}

// Live returns the current fight if it has been started or resumed, or else nil.
func (c *Campaign) Live() *fight.Fight {
	if c.live == nil {
		return nil
	}
	return c.live.fight
}

func (c *Campaign) playing(number int) bool { return c.live != nil && c.live.number == number }

func (c *Campaign) ended(number int) bool {
	_, ended := c.roster.Ending(number)
	return ended
}

// Resume makes a fight that has not ended the current one, and returns it with
// its undo and redo. It saves each step until it is paused or ended, or another
// becomes current; after that it refuses steps.
func (c *Campaign) Resume(number int) (*fight.Fight, error) {
	if c.playing(number) {
		return c.live.fight, nil
	}
	if err := c.writable(); err != nil {
		return nil, err
	}
	if c.ended(number) || IsInterlude(number) && number != c.Scene() {
		return nil, problem.New("campaign.fight_ended", number)
	}
	live, err := c.openFight(number, true)
	if err != nil {
		if number == c.Scene() && c.hasFight(number) {
			c.unresumed = document{name: journalFile(number), damage: err}
		}
		return nil, c.unreadableFight(number, err)
	}
	var timed []fight.Afflict
	if !live.Interlude && !live.Scripted {
		timed = c.timed()
	}
	if err := c.enter(live); err != nil {
		c.read = nil
		return nil, err
	}
	if err := c.makeCurrent(live); err != nil {
		return nil, err
	}
	c.redo = nil // To redo an ending now would give rewards for a state that is past.
	return live.fight, live.fight.Bring(timed)
}

func (c *Campaign) makeCurrent(live *liveFight) error {
	if c.head.Current != live.number {
		if err := c.changeHead(func(h *head) { h.Current = live.number }); err != nil {
			return err
		}
	}
	c.release()
	c.live, c.unresumed, c.unbegun = live, document{}, nil
	c.read, c.followed, live.fight.Recast = nil, nil, c.recast
	c.updateCard(live)
	return nil
}

// Pause leaves the campaign with no current fight.
func (c *Campaign) Pause() error {
	if err := c.keep(); err != nil || c.head.Current == 0 {
		return err
	}
	if err := c.changeHead(func(h *head) { h.Current = 0 }); err != nil {
		return err
	}
	c.release()
	return nil
}

func (c *Campaign) release() {
	if c.live != nil {
		c.updateCard(c.live)
		c.abandon(c.live.number)
	}
}

// abandon closes a fight's journal, if that fight is being played.
func (c *Campaign) abandon(number int) {
	c.read, c.followed = nil, nil
	if c.playing(number) {
		_ = c.live.journal.keepShown() // KeepShown is for a caller who can stop at a failure.
		c.live.journal.closed, c.live = true, nil
	}
}

// EndFight ends a fight and gives out its rewards. All is one write, so a crash leaves all or none.
func (c *Campaign) EndFight(number int, pay campaign.Payout) (err error) {
	scene := c.live
	if !c.playing(number) {
		if scene, err = c.openFight(number, false); err != nil {
			return c.unreadableFight(number, err)
		}
	}
	return c.Change(func(r *campaign.Roster) error {
		return r.End(campaign.Ending{Fight: number, At: c.store.now(), Began: scene.identity()}, scene.fight.Snapshot(), pay)
	})
}

// UndoEnd takes back the end of a fight and its rewards, at any later time, so
// that it can be resumed. It returns the loot that its owners no longer have.
func (c *Campaign) UndoEnd(number int) (kept []sheet.Thing, _ error) {
	f, err := c.ReadFight(number)
	if err != nil {
		return nil, err
	}
	err = c.change("", true, func(r *campaign.Roster) (err error) {
		kept, err = r.UndoEnd(number, f.State())
		return err
	})
	return kept, err
}

// ReadFight returns any fight as it is on disk. Steps played on it are not
// saved. Any goroutine may call it.
func (c *Campaign) ReadFight(number int) (*fight.Fight, error) {
	live, err := c.openFight(number, false)
	if err != nil {
		return nil, c.unreadableFight(number, err)
	}
	return live.fight, nil
}

func (c *Campaign) hasFight(number int) bool {
	name := journalFile(number)
	return disk.Exists(c.path(name)) || disk.Exists(c.path(cardFile(number))) || disk.Exists(c.path(spare(name)))
}

func (c *Campaign) unreadableFight(number int, cause error) error {
	if !c.hasFight(number) {
		return problem.New("storage.no_fight", number)
	}
	return c.unusable(journalFile(number), cause)
}

func (c *Campaign) openFight(number int, saving bool) (*liveFight, error) {
	j, l, err := c.readJournal(number)
	if err != nil {
		return nil, err
	}
	live := &liveFight{number: number, journal: j}
	var sink fight.Journal
	if saving {
		sink, j.saving = j, true
	}
	live.opening, live.fight, err = replay(c.Ruleset(), l.data, sink)
	if err == nil && IsInterlude(number) {
		live.fight.Clock = c.Now
	}
	return live, err
}
