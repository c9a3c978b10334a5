// Package enginetest plays random fights of any system, for tests. Each system
// says what its sheets and steps look like in a recipe, its testdata/random.json.
package enginetest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/strict"
)

// Random makes sheets and steps, many of which the rules refuse. It panics on
// a recipe that gives one that cannot be read.
type Random struct {
	rand      *rand.Rand
	dice      *dice.Random
	rules     fight.Ruleset
	templates map[string]any
	// state is what the step being made is for.
	state  *fight.State
	joined int
	odd    bool
}

// NewRandom returns a maker that repeats for the same seed. See recipe.go for the recipe.
func NewRandom(rs fight.Ruleset, recipe []byte, seed uint64) *Random {
	r := &Random{rand: rand.New(rand.NewPCG(seed, 7)), dice: dice.NewRandom(seed, 0), rules: rs, odd: seed%2 == 1}
	check(json.Unmarshal(sharedRecipe, &r.templates))
	check(json.Unmarshal(recipe, &r.templates))
	if own, has := r.templates["with_effects"].(map[string]any); has && seed%3 > 0 {
		var effects map[string]any
		check(json.Unmarshal(effectsRecipe, &effects))
		maps.Copy(r.templates, effects)
		maps.Copy(r.templates, own)
	}
	return r
}

// OnPlaces makes the fight one with places, if the seed is odd and the system has moves.
func (r *Random) OnPlaces() *Random {
	if r.odd && r.rules.NewStep("move") != nil {
		check(json.Unmarshal(placesRecipe, &r.templates))
	}
	return r
}

// Setup returns rulings and four combatants.
func (r *Random) Setup() fight.Setup {
	var setup fight.Setup
	check(strict.Unmarshal(r.make("setup"), &setup))
	return setup
}

// Step returns a step of the system's, or now and then one of the GM's.
func (r *Random) Step(s *fight.State) fight.Step {
	r.state = s
	name := "step"
	inPhase := "step." + s.Next().Phase
	switch {
	case len(s.Places) > 0 && r.rand.IntN(6) == 0:
		name = "ground_step"
	case r.rand.IntN(5) == 0:
		name = "gm_step"
	case r.templates[inPhase] != nil && r.rand.IntN(8) > 0:
		name = inPhase
	}
	step, err := fight.UnmarshalStep(r.rules, r.make(name))
	check(err)
	return step
}

// Play tries so many steps on a fight, with undo and redo mixed in. It fails
// if so few are accepted that the fight would show nothing.
func (r *Random) Play(f *fight.Fight, tries int) error {
	for range tries {
		switch r.rand.IntN(25) {
		case 0:
			_ = f.Undo() // There may be nothing to undo.
		case 1:
			_ = f.Redo()
		default:
			_ = f.Do(r.Step(f.State()), r.dice) // Many are refused.
		}
	}
	if len(f.Log()) < tries/15 {
		return fmt.Errorf("only %d steps were accepted", len(f.Log()))
	}
	return nil
}

func (r *Random) newName() string {
	r.joined++
	return "Nº" + strconv.Itoa(r.joined)
}

func (r *Random) anyone() string {
	return r.state.Combatants[r.rand.IntN(len(r.state.Combatants))].Name
}

// actor is most often whoever is next.
func (r *Random) actor() string {
	next := r.state.Next().Who
	if next == fight.Nobody || r.rand.IntN(10) == 0 {
		return r.anyone()
	}
	return r.state.Combatants[next].Name
}

func (r *Random) switches() map[string]string {
	var rulings fight.Rulings
	for _, s := range r.rules.Switches() {
		if r.rand.IntN(3) == 0 {
			rulings = rulings.With(s, s.Values[r.rand.IntN(len(s.Values))])
		}
	}
	return rulings.Switched
}

// Dump writes all of a state, not only what scripts see, to compare it with another.
func Dump(s *fight.State) string {
	text := fmt.Sprintf("%d %s %s %s", s.Turn, encode(s.Rulings), encode(s.Setting), encode(s.Board))
	for _, c := range s.Combatants {
		text += fmt.Sprintf("\n%s %s %s", encode(c.Sheet), encode(c.Standing), encode(c.Status))
	}
	return text
}

func encode[T any](v T) []byte {
	data, err := json.Marshal(v)
	check(err)
	return data
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
