package dcrs

import (
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Family is a kind of weapon, and the Just skill that goes with it.
type Family string

const (
	clubAxe Family = "club_axe"
	sword   Family = "sword"
	spear   Family = "spear"
)

// Unarmed names the weapon that everyone has.
const Unarmed = "unarmed"

var bareHands = Weapon{Name: Unarmed, Table: "blunt"}

// Stats is the system's part of a sheet.
type Stats struct {
	Skill     int      `json:"skill"`
	Agility   int      `json:"agility"`
	Accuracy  int      `json:"accuracy"`
	Body      int      `json:"body"`
	Armour    int      `json:"armour"`
	Shield    string   `json:"shield,omitempty"`
	JustSkill Family   `json:"just_skill,omitempty"`
	Weapons   []Weapon `json:"weapons"`
}

// Weapon is a row of a sheet.
type Weapon struct {
	Name   string `json:"name"`
	Damage int    `json:"damage"`
	Table  string `json:"table"`
	Family Family `json:"family,omitempty"`
	sheet.Arms
}

// StatsOf returns the stats of a sheet of this system.
func StatsOf(s *sheet.Sheet) *Stats { return s.Stats.(*Stats) }

// CopyFrom implements sheet.Stats.
func (s *Stats) CopyFrom(from sheet.Stats) {
	weapons := s.Weapons[:0]
	*s = *from.(*Stats)
	s.Weapons = append(weapons, s.Weapons...)
}

// Equal implements sheet.Stats.
func (s *Stats) Equal(other sheet.Stats) bool {
	o := other.(*Stats)
	return s.Skill == o.Skill && s.Agility == o.Agility && s.Accuracy == o.Accuracy && s.Body == o.Body &&
		s.Armour == o.Armour && s.Shield == o.Shield && s.JustSkill == o.JustSkill && slices.EqualFunc(s.Weapons, o.Weapons, Weapon.equal)
}

func (w Weapon) equal(o Weapon) bool {
	return w.Name == o.Name && w.Damage == o.Damage && w.Table == o.Table && w.Family == o.Family && w.Equal(&o.Arms)
}

// Derived implements sheet.Stats.
func (s *Stats) Derived() []sheet.Derived {
	return []sheet.Derived{
		{Key: "dcrs.initiative", Value: max(1, s.Skill+s.Agility)},
		{Key: "dcrs.attack", Value: max(1, s.Skill+s.Accuracy)},
		{Key: "dcrs.evade", Value: max(1, s.Skill+s.Agility)},
		{Key: "dcrs.guard", Value: max(1, s.Skill+s.Body)},
	}
}

// ArmourValue implements sheet.Stats.
func (s *Stats) ArmourValue() int { return s.Armour }

// Rest implements sheet.Stats. The system tracks nothing but HP.
func (*Stats) Rest() {}

// Repair implements sheet.Stats. Nothing breaks in this system.
func (*Stats) Repair() {}

func (s *Stats) weapon(name string) *Weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	return nil
}

var families = []Family{clubAxe, sword, spear}

var schema = sheet.NewSchema("dcrs",
	func() sheet.Stats { return &Stats{Weapons: []Weapon{}} },
	[]sheet.Field{
		sheet.ScoreOf("skill", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Skill }).In("abilities"),
		sheet.ScoreOf("agility", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Agility }).In("abilities"),
		sheet.ScoreOf("accuracy", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Accuracy }).In("abilities"),
		sheet.ScoreOf("body", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Body }).In("abilities"),
		sheet.ScoreOf("armour", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Armour }).In("combat"),
		sheet.ChoiceOf("shield", "dcrs.row", nil, func(s *sheet.Sheet, _ int) *string { return &StatsOf(s).Shield }).FromTable(shieldRows).In("combat"),
		sheet.ChoiceOf("just_skill", "dcrs.family", families, func(s *sheet.Sheet, _ int) *Family { return &StatsOf(s).JustSkill }).In("combat"),
	},
	[]sheet.Part{sheet.WeaponsOf(
		[]sheet.Field{
			sheet.NameOf("name", func(s *sheet.Sheet, i int) *string { return &StatsOf(s).Weapons[i].Name }).Needed(),
			sheet.ScoreOf("damage", func(s *sheet.Sheet, i int) *int { return &StatsOf(s).Weapons[i].Damage }),
			sheet.ChoiceOf("table", "dcrs.row", nil, func(s *sheet.Sheet, i int) *string { return &StatsOf(s).Weapons[i].Table }).FromTable(weaponRows).Needed(),
			sheet.ChoiceOf("family", "dcrs.family", families, func(s *sheet.Sheet, i int) *Family { return &StatsOf(s).Weapons[i].Family }),
		},
		func(s *sheet.Sheet, i int) *sheet.Arms { return &StatsOf(s).Weapons[i].Arms },
		func(s *sheet.Sheet) int { return len(StatsOf(s).Weapons) },
		func(s *sheet.Sheet) { StatsOf(s).Weapons = append(StatsOf(s).Weapons, Weapon{}) },
	)},
	checkWeapons,
).WithAbilityFields(
	sheet.ChoiceOf("check", "dcrs.ability", Abilities(), func(s *sheet.Sheet, i int) *string { return &s.Abilities[i].Check }).Seldom(),
	sheet.FlagOf("skill", func(s *sheet.Sheet, i int) *bool { return &s.Abilities[i].Skill }).Seldom(),
	sheet.WholeOf("needs", 0, valid.MaxScore, func(s *sheet.Sheet, i int) *int { return &s.Abilities[i].Needs }).Seldom(),
)

func checkWeapons(s *sheet.Sheet) (errs []sheet.FieldError) {
	for i, w := range StatsOf(s).Weapons {
		if w.Name == Unarmed {
			errs = append(errs, sheet.FieldError{Path: sheet.Path{Part: sheet.WeaponsPart, Row: i + 1, Key: "name"}, Err: problem.New("dcrs.unarmed_name")})
		}
	}
	return errs
}
