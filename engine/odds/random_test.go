package odds_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

// maker makes random fights, and random steps in them.
type maker struct {
	*rand.Rand
	// most bounds a DCRS skill and ability, since brute force rolls every face.
	most int
}

func pick[T any](m maker, from ...T) T { return from[m.IntN(len(from))] }

func (m maker) in(least, most int) int { return least + m.IntN(most-least+1) }
func (m maker) oneIn(n int) bool       { return m.IntN(n) == 0 }

// seldom is 0 more often than not.
func (m maker) seldom(least, most int) int { return pick(m, 0, 0, m.in(least, most)) }

// smallMechanics roll few enough faces for brute force.
var smallMechanics = map[string][]string{
	"dcrs": {
		`{"check": {"roll": "2d3", "achievement": "target - sum + 3", "ln": "low", "just": "first = last"}}`,
		`{"check": {"roll": "d3", "until": "sum >= target or count = 3", "achievement": "if(sum > target, 0, count)", "ln": "high + last", "just": "sum = target"}}`,
	},
	"ctb": {`{"roll": "2d3+8"}`, `{"roll": "d8+7", "wound": "weapon * (10 + mr) / 10R + weight / 40"}`},
}

var cast = []string{"A", "B", "C"}

func (m maker) start(t *testing.T, rs fight.Ruleset, stats func() string) *fight.State {
	t.Helper()
	var setup fight.Setup
	for _, s := range rs.Switches() {
		setup.Rulings = setup.With(s, pick(m, s.Values[0], pick(m, s.Values...), pick(m, s.Values...)))
	}
	if m.oneIn(3) {
		setup.Mechanics = json.RawMessage(pick(m, smallMechanics[rs.Key()]...))
	}
	for _, name := range cast {
		sheet := fmt.Sprintf(`{"name":%q,"side":%q,"hp":%d,"armour":%d,%s}`, name, pick(m, "pc", "npc"), m.in(3, 40), m.in(0, 3), stats())
		setup.Combatants = append(setup.Combatants, json.RawMessage(sheet))
	}
	f, err := fight.Start(rs, setup, nil)
	must(t, err)
	return f.State().Clone()
}

func (m maker) dcrsStats() string {
	family := func() string { return pick(m, "club_axe", "sword", "spear") }
	weapon := func(name string) string {
		return fmt.Sprintf(`{"name":%q,"damage":%d,"table":%q,"family":%q}`, name, m.in(0, 6), pick(m, "axe", "slash", "pierce", "magic"), family())
	}
	return fmt.Sprintf(`"skill":%d,"agility":%d,"accuracy":%d,"body":%d,"just_skill":%q%s,"weapons":[%s,%s]`,
		m.in(0, m.most), m.in(0, m.most), m.in(0, m.most), m.in(0, m.most), family(), pick(m, "", `,"shield":"large"`, `,"shield":"small"`), weapon("W1"), weapon("W2"))
}

func (m maker) ctbStats() string {
	weapon := func(name, state string) string {
		return fmt.Sprintf(`{"name":%q,"state":%q,"damage":%q,"ra":%d,"ff":%d,"thrust":true,"length":%q,"an":%d,"ar":%d,"piq":%d,"pcs":%d,"ds":%d,"pr":%d,"pn":%d}`,
			name, state, pick(m, "4", "d3", "1d4-2", "2d2+2", "d3-d2+4", "d4+3"), m.in(1, 5), m.in(0, 4), pick(m, "normal", "long"),
			m.in(8, 22), m.in(8, 22), m.in(8, 22), m.in(8, 22), m.in(8, 22), m.in(1, 7), m.in(2, 9))
	}
	second, shield := "second", ""
	if m.oneIn(2) {
		sp := m.in(0, 4)
		second, shield = "stowed", fmt.Sprintf(`,"shield":{"bn":%d,"ff":%d,"sp":%d,"sd":%d.5}`, m.in(3, 12), m.in(0, 3), sp, sp+m.in(0, 3))
	}
	return fmt.Sprintf(`"base":%d,"weight":%d,"ec0":%d,"reflex":%d,"fall":%d,"fc":%d,"es":%d,"weapons":[%s,%s]%s`,
		m.in(1, 3), m.in(50, 110), m.in(5, 25), m.in(8, 21), m.in(12, 21), m.in(1, 5), m.in(3, 8), weapon("W1", "first"), weapon("W2", second), shield)
}

func (m maker) overrule() *fight.Overrule {
	if !m.oneIn(6) {
		return nil
	}
	return pick(m, &fight.Overrule{Hit: new(m.oneIn(2))}, &fight.Overrule{Damage: new(m.in(0, 9))},
		&fight.Overrule{Penalty: new(m.in(0, 3))}, &fight.Overrule{Breakage: new(m.oneIn(2))})
}

func (m maker) dcrsStep(s *fight.State) fight.Step {
	who := s.Next().Who
	if who == fight.Nobody {
		return dcrs.Initiative{}
	}
	strike := dcrs.Strike{Actor: cast[who], Weapon: pick(m, "", "W1", "W2", "unarmed"), Modifier: m.seldom(-3, 1), Bonus: m.seldom(-2, 4)}
	defender := dcrs.Defender{Target: pick(m, cast...)}
	if m.oneIn(6) {
		return dcrs.Feint{Strike: strike, Defender: defender, Sustain: true}
	}
	defender.Defence, defender.DefenceText = pick(m, dcrs.Evade, dcrs.Guard, dcrs.Evade, dcrs.Guard, dcrs.NoDefence, dcrs.Described), "ducks"
	defender.DefenceModifier, defender.DefenceBonus, defender.Overrule = m.seldom(-3, 1), m.seldom(-2, 2), m.overrule()
	return pick[fight.Step](m, dcrs.Attack{Strike: strike, Defender: defender}, &dcrs.Feint{Strike: strike, Defender: defender})
}

func (m maker) ctbStep(s *fight.State) fight.Step {
	cue := s.Next()
	if cue.Who == fight.Nobody {
		return ctb.Wait{}
	}
	by := ctb.Declarer{Actor: cast[cue.Who]}
	switch {
	case cue.Phase == ctb.PhaseLand:
		defence := pick(m, "", "", "", ctb.PN2, ctb.PR2, pick(m, ctb.Reactions()...), pick(m, ctb.Stances()...))
		return &ctb.Land{Actor: by.Actor, BMC: m.seldom(-4, 40), Defence: defence, Waive: m.oneIn(2), Overrule: m.overrule()}
	case m.oneIn(3):
		return ctb.Stance{Declarer: by, Kind: pick(m, ctb.Stances()...)}
	}
	return ctb.Attack{
		Declarer: by, Kind: pick(m, ctb.AR, pick(m, ctb.Kinds()...), pick(m, ctb.Kinds()...)), Target: pick(m, cast...), TwoWeapons: !m.oneIn(3),
		Height: new(float64(m.in(1, 5))), RunUp: new(10.0), Pace: pick(m, ctb.Paces()...), Bare: m.oneIn(15),
	}
}

// eachStep plays random fights, and visits each step with odds before it is taken.
func eachStep(t *testing.T, fights, most int, visit func(t *testing.T, s *fight.State, step fight.Step, actor, target int)) {
	for _, rs := range []fight.Ruleset{dcrs.Ruleset{}, ctb.Ruleset{}} {
		t.Run(rs.Key(), func(t *testing.T) {
			visited := 0
			for seed := range uint64(fights) {
				m := maker{rand.New(rand.NewPCG(seed, 7)), most}
				stats, next, steps := m.dcrsStats, m.dcrsStep, 12
				if rs.Key() == "ctb" {
					stats, next, steps = m.ctbStats, m.ctbStep, 50
				}
				p := fight.Play{State: m.start(t, rs, stats), Dice: dice.NewRandom(seed, 0)}
				for range steps {
					step := next(p.State)
					if m.oneIn(10) {
						step = fight.Afflict{Condition: effect.Condition{Name: strings.Repeat("x", m.in(1, 2)), Modifier: m.in(-2, 2), Applies: pick(m, effect.OnAll, effect.OnAttack, effect.OnDefence)}, Actor: pick(m, cast...), Ends: pick(m, fight.WhenRemoved, fight.AtActionStart)}
					}
					if p.Allows(step) != nil {
						continue
					}
					if target := targetOf(p.State, step); target != fight.Nobody {
						visit(t, p.State, step, p.Next().Who, target)
						visited++
					}
					must(t, p.Do(step))
				}
			}
			if visited < fights {
				t.Errorf("only %d steps had odds", visited)
			}
		})
	}
}

func targetOf(s *fight.State, step fight.Step) int {
	switch step := step.(type) {
	case dcrs.Attack:
		return s.Index(step.Target)
	case *dcrs.Feint:
		return s.Index(step.Target)
	case *ctb.Land:
		return ctb.StatusOf(&s.Combatants[s.Index(step.Actor)]).Action.Target
	}
	return fight.Nobody
}
