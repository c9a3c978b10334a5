package fight

import (
	"bytes"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/game"
	"riposte/engine/problem"
)

// The keys of the GM's definitions in Rulings.
const (
	MechanicsKey = "mechanics"
	GameKey      = game.Key
)

// Bind returns the ruleset as the definitions shape it. One that it does not
// take is refused. Switches and tables are left to Check.
func (r Rulings) Bind(rs Ruleset) (Ruleset, error) {
	r = r.withoutNulls()
	for _, key := range r.Defined() {
		if !slices.Contains(rs.Takes(), key) {
			return nil, problem.New("takes_no_definition", rs.Key(), key)
		}
	}
	return rs.Bind(r)
}

// Defined lists the keys of the definitions that the rulings carry.
func (r Rulings) Defined() []string {
	var keys []string
	if given(r.Mechanics) {
		keys = append(keys, MechanicsKey)
	}
	if given(r.Game) {
		keys = append(keys, GameKey)
	}
	return keys
}

func given(definition json.RawMessage) bool {
	return len(definition) > 0 && string(definition) != "null"
}

// withoutNulls spares a Ruleset from telling null from absent.
func (r Rulings) withoutNulls() Rulings {
	if !given(r.Mechanics) {
		r.Mechanics = nil
	}
	if !given(r.Game) {
		r.Game = nil
	}
	return r
}

// Redefined lists the keys of the definitions that differ from old's by more than spacing.
func (r Rulings) Redefined(old Rulings) []string {
	var keys []string
	if !bytes.Equal(compact(r.Mechanics), compact(old.Mechanics)) {
		keys = append(keys, MechanicsKey)
	}
	if !bytes.Equal(compact(r.Game), compact(old.Game)) {
		keys = append(keys, GameKey)
	}
	return keys
}

func compact(definition json.RawMessage) []byte {
	var out bytes.Buffer
	if !given(definition) || json.Compact(&out, definition) != nil {
		return nil
	}
	return out.Bytes()
}

// bindAndCheck binds a ruleset, and checks the switches and tables against the bound one.
func (r Rulings) bindAndCheck(rs Ruleset) (Ruleset, error) {
	bound, err := r.Bind(rs)
	if err != nil {
		return nil, err
	}
	return bound, r.checkSettings(bound)
}
