package conformance

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// tiny is a system that exists only here. Its game names the numbers on a
// sheet and a die; a strike costs the target the die plus all those numbers.
type tiny struct{ *game }

type game struct {
	Die    int         `json:"die"`
	Fields []gameField `json:"fields"`
	schema *sheet.Schema
}

type gameField struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Default string `json:"default"`
}

var (
	tinySystem   = must(tiny{}.Bind(fight.Rulings{}))
	tinySwitches = []fight.Switch{{Key: "wounds", Values: []string{"whole", "half"}}}
	newTinyStep  = fight.StepMaker(strike{})
)

func (tiny) Takes() []string { return []string{fight.GameKey} }

func (tiny) Bind(r fight.Rulings) (fight.Ruleset, error) {
	g := &game{Die: 6}
	if r.Game != nil {
		if err := strict.Unmarshal(r.Game, g); err != nil {
			return nil, problem.At(err, "at_key", fight.GameKey)
		}
	}
	if g.Die < 1 {
		return nil, problem.New("tiny.no_die")
	}
	g.schema = g.newSchema()
	return tiny{g}, nil
}

func (tiny) Key() string                  { return "tiny" }
func (t tiny) Schema() *sheet.Schema      { return t.schema }
func (tiny) Switches() []fight.Switch     { return tinySwitches }
func (tiny) Tables() []sheet.TableRow     { return nil }
func (tiny) LeastHP() int                 { return -valid.MaxHP }
func (tiny) NewStatus() fight.Status      { return new(tinyStatus) }
func (tiny) NewBoard() fight.Board        { return new(tinyBoard) }
func (tiny) NewStep(do string) fight.Step { return newTinyStep(do) }

func (tiny) RollType(string) fight.RollType { return fight.RollType{} }

var tinyStrike = fight.Declare("tiny.strike", fight.Vaguely, fight.OpensBlow, fight.Amount).Judged(fight.Verdict{Key: "hit", Tone: fight.Harmful})

func (g *game) newSchema() *sheet.Schema {
	var fields []sheet.Field
	for i, f := range g.Fields {
		value := func(s *sheet.Sheet, _ int) *int { return &s.Stats.(*tinyStats).values[i] }
		fields = append(fields, sheet.ScoreOf(f.Key, value).Labelled(f.Label).Under("fields").Or(f.Default).In("scores"))
	}
	newStats := func() sheet.Stats { return &tinyStats{game: g, values: make([]int, len(g.Fields))} }
	return sheet.NewSchema("tiny", newStats, fields, nil, func(*sheet.Sheet) []sheet.FieldError { return nil })
}

// tinyStats has a value for each of its game's fields.
type tinyStats struct {
	game   *game
	values []int
}

type storedStats struct {
	Fields map[string]int `json:"fields"`
}

func (s *tinyStats) MarshalJSON() ([]byte, error) {
	stored := storedStats{map[string]int{}}
	for i, f := range s.game.Fields {
		stored.Fields[f.Key] = s.values[i]
	}
	return json.Marshal(stored)
}

func (s *tinyStats) UnmarshalJSON(data []byte) error {
	var stored storedStats
	err := json.Unmarshal(data, &stored)
	for i, f := range s.game.Fields {
		s.values[i] = stored.Fields[f.Key]
	}
	return err
}

func (s *tinyStats) CopyFrom(from sheet.Stats) {
	o := from.(*tinyStats)
	s.game, s.values = o.game, append(s.values[:0], o.values...)
}

func (s *tinyStats) Equal(other sheet.Stats) bool {
	o := other.(*tinyStats)
	return slices.Equal(s.game.Fields, o.game.Fields) && slices.Equal(s.values, o.values)
}

func (*tinyStats) Derived(_, _ int) []sheet.Derived { return nil }
func (*tinyStats) ArmourValue() int                 { return 0 }
func (*tinyStats) Cautions() []sheet.Caution        { return nil }
func (*tinyStats) Rest()                            {}
func (*tinyStats) Repair()                          {}

type tinyStatus struct{}

func (*tinyStatus) Cushion() *int           { return nil }
func (*tinyStatus) CopyFrom(fight.Status)   {}
func (*tinyStatus) Equal(fight.Status) bool { return true }
