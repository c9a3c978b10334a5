package sheet

import (
	"riposte/engine/effect"
	"riposte/engine/ground"
)

// WeaponsPart is the Column of a system's weapons.
const WeaponsPart = "weapon"

// Arms is what a weapon has in every system, beside the system's own values.
type Arms struct {
	// Fields are the game's.
	Fields Values `json:"fields,omitempty"`
	// Uses names the resource that pays for an attack; see Price.
	Uses string `json:"uses,omitempty"`
	Cost int    `json:"cost,omitempty"`
	// Range may be absent; see ground.ReachOf.
	Range *ground.Length `json:"range,omitempty"`
	// Type is that of its damage, and Effects follow every hit.
	Type    string      `json:"type,omitempty"`
	Effects effect.List `json:"effects,omitempty"`
}

// Price is how much of its resource one attack takes.
func (a *Arms) Price() int { return Price(a.Uses, a.Cost) }

// PaidBy reports whether someone can pay for one attack.
func (a *Arms) PaidBy(p *Profile) bool { return a.Uses == "" || p.CanPay(a.Uses, a.Price()) }

// Equal reports whether others hold the same.
func (a *Arms) Equal(o *Arms) bool {
	return a.Uses == o.Uses && a.Cost == o.Cost && ground.Same(a.Range, o.Range) && a.Type == o.Type && a.Effects == o.Effects && a.Fields.Equal(o.Fields)
}

// WeaponsOf describes a system's weapons. Its own fields start with their name.
func WeaponsOf(fields []Field, arms Ref[Arms], count func(*Sheet) int, add func(*Sheet)) Part {
	uses := func(s *Sheet, row int) *string { return &arms(s, row).Uses }
	return Part{
		Key: "weapons", Column: WeaponsPart, Most: 50, Len: count, Add: add, Arms: arms,
		Fields: append(fields,
			lengthOf("range", func(s *Sheet, row int) **ground.Length { return &arms(s, row).Range }),
			usesOf(uses), costOf(uses, func(s *Sheet, row int) *int { return &arms(s, row).Cost }),
			NameOf("type", func(s *Sheet, row int) *string { return &arms(s, row).Type }).Seldom().yielding(),
			effectsOf("effects", func(s *Sheet, row int) *effect.List { return &arms(s, row).Effects }),
		),
	}
}

// WeaponNames lists those of a sheet's weapons.
func (s *Schema) WeaponNames(sh *Sheet) (names []string) {
	if weapons := s.Part(WeaponsPart); weapons != nil {
		for row := range weapons.Len(sh) {
			names = append(names, weapons.Fields[0].get(sh, row))
		}
	}
	return names
}
