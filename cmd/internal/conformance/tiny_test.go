package conformance

import (
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
)

// tiny is a system that exists only here. Its game names the numbers on a
// sheet and a die; a strike costs the target the die plus all those numbers.
type tiny struct {
	die   int
	rules *game.Rules
}

type tinyGame struct {
	Die    int               `json:"die"`
	Fields []sheet.GameField `json:"fields"`
	Tables []game.Table      `json:"tables,omitempty"`
}

var tinyGames = &game.System{Schema: sheet.NewSchema("tiny", func() sheet.Stats { return new(tinyStats) }, nil, nil, func(*sheet.Sheet) []sheet.FieldError { return nil })}

var (
	tinySystem   = must(tiny{}.Bind(fight.Rulings{}))
	tinySwitches = []fight.Switch{{Key: "wounds", Values: []string{"whole", "half"}}}
	newTinyStep  = fight.StepMaker(strike{})
)

func (tiny) Takes() []string { return []string{fight.GameKey} }

func (tiny) Bind(r fight.Rulings) (fight.Ruleset, error) {
	g := &tinyGame{Die: 6}
	if r.Game != nil {
		if err := strict.Unmarshal(r.Game, g); err != nil {
			return nil, problem.AtKey(err, fight.GameKey)
		}
	}
	if g.Die < 1 {
		return nil, problem.New("tiny.no_die")
	}
	if r.Game == nil {
		return tiny{g.Die, tinyGames.Plain()}, nil
	}
	rules, err := tinyGames.Bind(game.Game{Fields: g.Fields, Tables: g.Tables}.JSON())
	return tiny{g.Die, rules}, err
}

func (tiny) Key() string                  { return "tiny" }
func (t tiny) Schema() *sheet.Schema      { return t.rules.Schema }
func (t tiny) Game() *game.Rules          { return t.rules }
func (tiny) Switches() []fight.Switch     { return tinySwitches }
func (tiny) Tables() []sheet.TableRow     { return nil }
func (tiny) NewStatus() fight.Status      { return new(tinyStatus) }
func (tiny) NewBoard() fight.Board        { return new(tinyBoard) }
func (tiny) NewStep(do string) fight.Step { return newTinyStep(do) }

func (tiny) RollType(string) fight.RollType { return fight.RollType{} }

var tinyStrike = fight.Declare("tiny.strike", fight.Vaguely, fight.OpensBlow, fight.Amount).Judged(fight.Verdict{Key: "hit", Tone: fight.Harmful})

// tinyStats is empty, since all its numbers are the game's.
type tinyStats struct{}

func (*tinyStats) CopyFrom(sheet.Stats)      {}
func (*tinyStats) Equal(sheet.Stats) bool    { return true }
func (*tinyStats) Derived() []sheet.Derived  { return nil }
func (*tinyStats) ArmourValue() int          { return 0 }
func (*tinyStats) Cautions() []sheet.Caution { return nil }
func (*tinyStats) Rest()                     {}
func (*tinyStats) Repair()                   {}

type tinyStatus struct{}

func (*tinyStatus) Cushion() *int           { return nil }
func (*tinyStatus) CopyFrom(fight.Status)   {}
func (*tinyStatus) Equal(fight.Status) bool { return true }
