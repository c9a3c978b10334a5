package conformance

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// tiny is a system that exists only here. Its game names the numbers on a
// sheet and a die; a strike costs the target the die plus all those numbers.
type tiny struct{ *game }

type game struct {
	Die    int         `json:"die"`
	Fields []gameField `json:"fields"`
	schema *engine.Schema
}

type gameField struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Default string `json:"default"`
}

var (
	tinySystem   = must(tiny{}.Bind(engine.Rulings{}))
	tinySwitches = []engine.Switch{{Key: "wounds", Values: []string{"whole", "half"}}}
	newTinyStep  = engine.StepMaker(strike{})
)

func (tiny) Takes() []string { return []string{engine.GameKey} }

func (tiny) Bind(r engine.Rulings) (engine.Ruleset, error) {
	g := &game{Die: 6}
	if r.Game != nil {
		if err := engine.UnmarshalStrictly(r.Game, g); err != nil {
			return nil, problem.At(err, "at_key", engine.GameKey)
		}
	}
	if g.Die < 1 {
		return nil, problem.New("tiny.no_die")
	}
	g.schema = g.newSchema()
	return tiny{g}, nil
}

func (tiny) Key() string                   { return "tiny" }
func (t tiny) Schema() *engine.Schema      { return t.schema }
func (tiny) Switches() []engine.Switch     { return tinySwitches }
func (tiny) Tables() []engine.TableRow     { return nil }
func (tiny) LeastHP() int                  { return -engine.MaxHP }
func (tiny) NewStatus() engine.Status      { return new(tinyStatus) }
func (tiny) NewBoard() engine.Board        { return new(tinyBoard) }
func (tiny) NewStep(do string) engine.Step { return newTinyStep(do) }

func (tiny) RollType(string) engine.RollType { return engine.RollType{} }

var tinyStrike = engine.Declare("tiny.strike", engine.Vaguely, engine.OpensBlow, engine.Amount).Judged(engine.Verdict{Key: "hit", Tone: engine.Harmful})

func (g *game) newSchema() *engine.Schema {
	var fields []engine.Field
	for i, f := range g.Fields {
		value := func(s *engine.Sheet, _ int) *int { return &s.Stats.(*tinyStats).values[i] }
		fields = append(fields, engine.ScoreOf(f.Key, value).Labelled(f.Label).Under("fields").Or(f.Default).In("scores"))
	}
	newStats := func() engine.Stats { return &tinyStats{game: g, values: make([]int, len(g.Fields))} }
	return engine.NewSchema("tiny", newStats, fields, nil, func(*engine.Sheet) []engine.FieldError { return nil })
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

func (s *tinyStats) CopyFrom(from engine.Stats) {
	o := from.(*tinyStats)
	s.game, s.values = o.game, append(s.values[:0], o.values...)
}

func (s *tinyStats) Equal(other engine.Stats) bool {
	o := other.(*tinyStats)
	return slices.Equal(s.game.Fields, o.game.Fields) && slices.Equal(s.values, o.values)
}

func (*tinyStats) Derived(_, _ int) []engine.Derived { return nil }
func (*tinyStats) ArmourValue() int                  { return 0 }
func (*tinyStats) Cautions() []engine.Caution        { return nil }
func (*tinyStats) Rest()                             {}
func (*tinyStats) Repair()                           {}

type tinyStatus struct{}

func (*tinyStatus) Cushion() *int            { return nil }
func (*tinyStatus) CopyFrom(engine.Status)   {}
func (*tinyStatus) Equal(engine.Status) bool { return true }
