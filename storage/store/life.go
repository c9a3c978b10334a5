package store

import (
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
)

// While a scene is open, its file has the state of the characters in it, and the roster's file may be behind.
// Each way in or out orders its two writes so that a crash between them leaves one state:
//
//	a change to the roster   the roster, with a Lead; then the scene takes it up
//	leaving a scene          the roster; then campaign.json
//	resuming one             the scene takes up the roster; then campaign.json

// Roster returns the characters and encounters as they are now, in the open scene too.
// It must not be changed, and never changes, so any goroutine may read it.
func (c *Campaign) Roster() *campaign.Roster {
	if scene := c.holder(c.Scene()); scene != nil {
		state := scene.fight.State()
		if c.follow(scene, state.Combatants); !slices.Equal(state.Counters, c.roster.Counters) {
			c.roster, c.unkept = new(*c.roster), true
			c.roster.Counters = state.Counters
		}
	}
	return c.roster
}

// holder returns the scene with this number, unless it cannot be read or holds no characters.
func (c *Campaign) holder(number int) *liveFight {
	scene := c.live
	if number == 0 {
		return nil
	}
	if !c.playing(number) {
		if c.read == nil || c.read.number != number {
			c.read = &liveFight{number: number}
			if read, err := c.openFight(number, false); err == nil { // Resuming it says why not.
				c.read = read
			}
		}
		scene = c.read
	}
	if scene.fight == nil || scene.Scripted {
		return nil
	}
	return scene
}

// follow lays a scene's combatants over the roster, unless that is ahead of them.
func (c *Campaign) follow(scene *liveFight, combatants []fight.Combatant) {
	if len(combatants) > 0 && len(combatants) == len(c.followed) && &combatants[0] == &c.followed[0] {
		return
	}
	if c.settle(scene); c.leads(scene) {
		return
	}
	var changed []fight.Combatant
	for who := range combatants {
		if now := &combatants[who]; now.Origin != "" && (who >= len(c.followed) || !now.Sheet.Equal(&c.followed[who].Sheet)) {
			changed = append(changed, *now)
		}
	}
	c.show(c.roster.Following(changed))
	c.followed = combatants
}

// show adopts a roster that follows from the files, and so need not be written yet.
func (c *Campaign) show(next *campaign.Roster, back campaign.Patch) {
	if next != c.roster {
		next.NoteScores(c.roster, back, c.store.now(), true, func(string) bool { return true })
		c.roster, c.unkept = next, true
	}
}

// settle gives the roster what a fight of an older format has done.
func (c *Campaign) settle(scene *liveFight) {
	if e, _ := c.roster.Ending(scene.number); e.Apart {
		if next := c.roster.Clone(); next.Settle(scene.number, scene.fight.Snapshot()) == nil {
			lead(next, scene)
			c.show(next, next.PatchTo(c.roster))
		}
	}
}

func lead(r *campaign.Roster, scene *liveFight) {
	r.Lead = campaign.Lead{Fight: scene.number, Began: scene.identity(), Revision: max(r.Lead.Revision, scene.fight.Revision()) + 1}
}

func (c *Campaign) leads(scene *liveFight) bool {
	l := c.roster.Lead
	return l.Fight == scene.number && l.Began == scene.identity() && l.Revision > scene.fight.Revision()
}

// keep puts the roster on disk as it is now, before another file relies on that.
func (c *Campaign) keep() error {
	if err := c.writable(); err != nil {
		return err
	}
	if c.Roster(); !c.unkept {
		return c.Settle()
	}
	if err := c.RosterDamage(); err != nil {
		return err
	}
	return c.saveRoster(c.roster)
}

// enter brings a scene that is about to be played into line with the roster.
func (c *Campaign) enter(scene *liveFight) error {
	leave := c.keep
	if e, _ := c.roster.Ending(scene.number); e.Apart {
		leave = c.Pause // After a crash, the scene that is open would hide what is settled.
	}
	if scene.number == c.Scene() {
		c.read = scene
		c.Roster()
	} else if err := leave(); err != nil {
		return err
	}
	if scene.Scripted {
		return nil
	}
	if c.settle(scene); c.leads(scene) {
		if err := c.keep(); err != nil {
			return err
		}
	}
	step, err := c.roster.TakeUp(scene.number, scene.fight.State().Combatants, c.roster)
	if err != nil {
		return err
	}
	step.Counters = fight.Recount(scene.fight.State().Counters, c.roster.Counters)
	return c.takeUp(scene, step)
}

func (c *Campaign) takeUp(scene *liveFight, step fight.TakeUp) error {
	if step.Empty() && !c.leads(scene) {
		return nil
	}
	step.Revision = max(c.roster.Lead.Revision, scene.fight.Revision())
	return scene.fight.TakeUp(step)
}

// recast keeps the state of those whose joining is undone, and gives the roster's to those who join.
func (c *Campaign) recast(before *fight.State) {
	scene := c.holder(c.Scene())
	if scene == nil {
		return
	}
	was, now := before.Combatants, scene.fight.State().Combatants
	if len(now) < len(was) {
		c.follow(scene, slices.Concat(now, was[len(now):]))
		_ = c.keep() // The roster has it, and its next write tries again.
		return
	}
	c.follow(scene, now[:len(was)])
	step, err := c.roster.TakeUp(scene.number, now[len(was):], c.roster)
	if err != nil || c.takeUp(scene, step) != nil {
		c.roster = c.roster.Clone()
		lead(c.roster, scene)
		c.abandon(scene.number)
	}
}

// owed returns the step by which the open scene is to follow the next roster, and gives that the lead if there is one.
func (c *Campaign) owed(next *campaign.Roster) (step fight.TakeUp, err error) {
	if _, ended := next.Ending(c.head.Current); ended {
		return step, nil
	}
	scene := c.holder(c.head.Current)
	if scene == nil {
		return step, nil
	}
	state := scene.fight.State()
	if step, err = next.TakeUp(scene.number, state.Combatants, c.roster); err != nil || len(step.Sheets) == 0 {
		return step, err
	}
	lead(next, scene)
	return step, state.Allows(step)
}
