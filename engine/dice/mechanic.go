package dice

import (
	"sync"
	"sync/atomic"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
)

// MaxResult is where the result of a table's own formula is held, either side of 0.
const MaxResult = 999_999

// maxCheckDice ends a check whose "until" never holds, and is the most dice of one roll.
const maxCheckDice = 1000

// The places of a check's names in a throw.
const (
	atTarget = iota
	atSum
	atCount
	atFirst
	atLast
	atHigh
	atLow
)

var checkNames = [...]string{"target", "sum", "count", "first", "last", "high", "low"}

// CheckNames lists what a check's formulas may use. Its roll may use only the first.
func CheckNames() []string { names := checkNames; return names[:] }

// CheckRule is a table's own way to roll a check, as the GM wrote it.
type CheckRule struct {
	Roll        string `json:"roll"`
	Until       string `json:"until,omitempty"`
	Achievement string `json:"achievement"`
	LN          string `json:"ln"`
	Just        string `json:"just"`
	// Choice lets a player stop when they like; Until is then only how the app plays.
	Choice bool `json:"choice,omitempty"`
}

// Mechanic is a CheckRule that is ready to roll. Any goroutine may use it.
type Mechanic struct {
	CheckRule
	*program
}

type program struct {
	sides                        int
	count                        Arithmetic
	until, achievement, ln, just Arithmetic
	repeats                      bool

	routes  [routedTargets]atomic.Pointer[routes]
	lock    sync.Mutex
	counted map[int]listing
}

// maxPrograms keeps the editor's drafts from piling up in programs.
const maxPrograms = 64

// programs spares a log from compiling the rule of each of its rolls, and lets
// the copies of a fight share the outcomes that have been counted.
var programs = struct {
	sync.Mutex
	of map[CheckRule]*program
}{of: map[CheckRule]*program{}}

// Compile fails with the key, the place and the cause of a bad formula.
func (r CheckRule) Compile() (*Mechanic, error) {
	programs.Lock()
	defer programs.Unlock()
	if known := programs.of[r]; known != nil {
		return &Mechanic{r, known}, nil
	}
	p, err := r.compile()
	if err != nil {
		return nil, err
	}
	if len(programs.of) >= maxPrograms {
		clear(programs.of)
	}
	programs.of[r] = p
	return &Mechanic{r, p}, nil
}

func (r CheckRule) compile() (*program, error) {
	p := &program{repeats: r.Until != "", counted: map[int]listing{}}
	var err error
	p.count, p.sides, err = parseGroup(r.Roll, checkNames[:atSum])
	if err != nil {
		return nil, problem.AtKey(err, "roll")
	}
	for _, part := range []struct {
		key, text string
		into      *Arithmetic
	}{{"until", r.Until, &p.until}, {"achievement", r.Achievement, &p.achievement}, {"ln", r.LN, &p.ln}, {"just", r.Just, &p.just}} {
		if part.into == &p.until && !p.repeats {
			continue
		}
		*part.into, err = ParseArithmetic(part.text, checkNames[:])
		if err != nil {
			return nil, problem.AtKey(err, part.key)
		}
	}
	return p, nil
}

// MarshalJSON writes the rule.
func (m Mechanic) MarshalJSON() ([]byte, error) { return json.Marshal(m.CheckRule) }

// UnmarshalJSON reads and compiles it.
func (m *Mechanic) UnmarshalJSON(data []byte) error {
	var rule CheckRule
	if err := json.Unmarshal(data, &rule); err != nil {
		return err
	}
	read, err := rule.Compile()
	if err == nil {
		*m = *read
	}
	return err
}

// Dice returns the dice of one roll against a target.
func (m *Mechanic) Dice(target int) Group {
	return Group{Count: m.diceIn(&throw{atTarget: target}), Sides: m.sides}
}

// throw is a check being rolled: the values of checkNames. With the three
// methods of program below it is the whole mechanic: the app's dice, typed
// faces and the odds all go through them.
type throw [len(checkNames)]int

func (t *throw) add(face int) {
	if t[atCount] == 0 {
		t[atFirst], t[atLow] = face, face
	}
	t[atSum] += face
	t[atCount]++
	t[atLast], t[atHigh], t[atLow] = face, max(t[atHigh], face), min(t[atLow], face)
}

func (p *program) diceIn(t *throw) int { return min(max(p.count.Of(t[:atSum]), 1), maxCheckDice) }

// stops is asked after each whole roll.
func (p *program) stops(t *throw) bool {
	return !p.repeats || t[atCount] >= maxCheckDice || p.until.Of(t[:]) != 0
}

func (p *program) result(t *throw) Check {
	return Check{
		Count: min(max(p.achievement.Of(t[:]), 0), MaxResult),
		Last:  min(max(p.ln.Of(t[:]), 1), checkSides),
		Just:  p.just.Of(t[:]) != 0,
	}
}

// Play rolls as the app does. It ends at once if a face is 0.
func (p *program) Play(target int, face func(sides int) int) Check {
	t := &throw{atTarget: target}
	dice := p.diceIn(t)
	for {
		for range dice {
			drawn := face(p.sides)
			if drawn == 0 {
				return Check{}
			}
			t.add(drawn)
		}
		if p.stops(t) {
			return p.result(t)
		}
	}
}

func throwOf(target int, faces []int) *throw {
	t := &throw{atTarget: target}
	for _, face := range faces {
		t.add(face)
	}
	return t
}
