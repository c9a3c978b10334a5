package cli

import (
	"cmp"

	"github.com/spf13/pflag"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
)

func setupPlay(c *call, flags *pflag.FlagSet) func() error {
	asJSON := flags.Bool("json", false, c.T("cli.play.json"))
	seed := c.seedFlag(flags)
	c.encodingFlag(flags)
	name := flags.String("campaign", "", c.T("cli.play.campaign"))
	return func() (err error) {
		s, err := c.readScript(c.operands[0])
		if err != nil {
			return err
		}
		// It starts unsaved first, so that a bad sheet leaves no empty campaign behind.
		fight, err := fight.Start(s.Ruleset, s.Setup, nil)
		if err != nil {
			return c.atFile(c.operands[0], err)
		}
		if !flags.Changed("campaign") {
			return c.play(s, fight, *seed, *asJSON)
		}
		stored, err := c.openOrCreate(*name, s.Ruleset, s.Setup.Game)
		if err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, stored.Close()) }()
		if fight, err = stored.StartScript(campaign.Encounter{Name: s.Title, PlayersTitle: s.PlayersTitle}, s.Setup); err != nil {
			return err
		}
		return c.play(s, fight, *seed, *asJSON)
	}
}

// play prints each step once the fight has committed it, and so saved it.
func (c *call) play(s *script.Script, fight *fight.Fight, seed uint64, asJSON bool) error {
	after := func(int) error { return c.printState(fight.State()) }
	if !asJSON {
		n := &narrator{call: c, script: s, fight: fight}
		if err := n.open(); err != nil {
			return err
		}
		after = n.step
	}
	return c.atFile(c.operands[0], s.Play(fight, dice.NewRandom(seed, 0), after))
}

func (c *call) printState(s *fight.State) error {
	report, err := s.Board.Report(s)
	if err == nil {
		_, err = c.stdout.Write(append(report, '\n'))
	}
	return err
}

// narrator prints a fight's log as it is played.
type narrator struct {
	*call
	script *script.Script
	fight  *fight.Fight
	// standing and undone hold the numbers of the steps that undo and redo reach.
	standing, undone []int
}

func (n *narrator) open() error {
	if n.script.Title != "" {
		if err := n.println(n.script.Title); err != nil {
			return err
		}
	}
	return n.latest()
}

func (n *narrator) step(index int) error {
	switch line := n.script.Lines[index]; {
	case line.Refused:
		return n.println("  " + n.T("cli.play.refused", index+1, line.Do))
	case line.Do == "undo":
		step := move(&n.standing, &n.undone)
		return n.println("  " + n.T("cli.play.undone", step+1, n.script.Lines[step].Do))
	case line.Do == "redo":
		step := move(&n.undone, &n.standing)
		if err := n.println("  " + n.T("cli.play.redone", step+1, n.script.Lines[step].Do)); err != nil {
			return err
		}
	default:
		n.standing, n.undone = append(n.standing, index), nil
	}
	return n.latest()
}

func move(from, to *[]int) int {
	top := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, top)
	return top
}

// latest prints the log's last entry.
func (n *narrator) latest() error {
	log, state := n.fight.Log(), n.fight.State()
	for _, line := range n.For(state.Ruleset).Lines(story.TellEntry(log[len(log)-1]), state.Names()) {
		if line.Turn == 0 {
			line.Text = "  " + line.Text
		}
		if err := n.println(line.Text); err != nil {
			return err
		}
	}
	return nil
}
