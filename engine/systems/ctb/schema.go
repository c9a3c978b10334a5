package ctb

import (
	"slices"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
)

type (
	sheet  = engine.Sheet
	tenths = engine.Tenths
)

const (
	maxWeight    tenths = 999_990
	maxThreshold tenths = 99_990
)

// The lengths of a weapon, in order; the index is its bonus in an RC.
var lengths = []string{"normal", "long", "very_long"}

func weaponAt(s *sheet, i int) *Weapon   { return &StatsOf(s).Weapons[i] }
func weaponUses(s *sheet, i int) *string { return &weaponAt(s, i).Uses }
func shieldOf(s *sheet) *Shield          { return StatsOf(s).Shield }

var schema = engine.NewSchema("ctb",
	func() engine.Stats { return &Stats{Weapons: []Weapon{}} },
	[]engine.Field{
		engine.WholeOf("wind", -engine.MaxHP, engine.MaxHP, func(s *sheet, _ int) *int { return &StatsOf(s).Wind }).In("life").Lasting(),
		engine.WholeOf("max_wind", -engine.MaxHP, engine.MaxHP, func(s *sheet, _ int) *int { return &StatsOf(s).MaxWind }).In("life").OrAs("wind"),
		engine.DecimalOf("base", 1, engine.MaxSeconds, func(s *sheet, _ int) *tenths { return &StatsOf(s).Base }).In("build").Needed().Usually("3"),
		engine.DecimalOf("weight", 0, maxWeight, func(s *sheet, _ int) *tenths { return &StatsOf(s).Weight }).In("build"),
		engine.ScoreOf("ec0", func(s *sheet, _ int) *int { return &StatsOf(s).EC0 }).In("build"),
		engine.ScoreOf("armour", func(s *sheet, _ int) *int { return &StatsOf(s).Armour }).In("build"),
		engine.ScoreOf("reflex", func(s *sheet, _ int) *int { return &StatsOf(s).Reflex }).In("scores"),
		engine.ScoreOf("strength", func(s *sheet, _ int) *int { return &StatsOf(s).Strength }).In("scores"),
		engine.ScoreOf("fall", func(s *sheet, _ int) *int { return &StatsOf(s).Fall }).In("scores"),
		engine.ScoreOf("fc", func(s *sheet, _ int) *int { return &StatsOf(s).FC }).In("scores"),
		engine.ScoreOf("es", func(s *sheet, _ int) *int { return &StatsOf(s).ES }).In("scores"),
	},
	[]engine.Part{weaponPart, shieldPart},
	finishSheet,
).WithAbilityFields(
	engine.DecimalOf("seconds", 0, engine.MaxSeconds, func(s *sheet, i int) *tenths { return &s.Abilities[i].Seconds }).Seldom(),
	engine.ChoiceOf("check", "ctb.ability", Abilities(), func(s *sheet, i int) *string { return &s.Abilities[i].Check }).Seldom(),
)

var weaponPart = engine.Part{
	Key: "weapons", Column: "weapon", Most: 50,
	Fields: []engine.Field{
		engine.NameOf("name", func(s *sheet, i int) *string { return &weaponAt(s, i).Name }).Needed(),
		engine.ChoiceOf("state", "ctb.state", []WeaponState{First, Second, Stowed, Dropped, Lodged, Broken},
			func(s *sheet, i int) *WeaponState { return &weaponAt(s, i).State }).Lasting(),
		engine.FormulaOf("damage", func(s *sheet, i int) *dice.Formula { return &weaponAt(s, i).Damage }),
		engine.WholeOf("ra", 1, engine.MaxScore, func(s *sheet, i int) *int { return &weaponAt(s, i).RA }).Or("1"),
		engine.ScoreOf("ff", func(s *sheet, i int) *int { return &weaponAt(s, i).FF }),
		engine.ChoiceOf("length", "ctb.length", lengths, func(s *sheet, i int) *string { return &weaponAt(s, i).Length }).Or(lengths[0]),
		engine.FlagOf("thrust", func(s *sheet, i int) *bool { return &weaponAt(s, i).Thrust }),
		engine.ScoreOf("an", func(s *sheet, i int) *int { return &weaponAt(s, i).AN }),
		engine.ScoreOf("ar", func(s *sheet, i int) *int { return &weaponAt(s, i).AR }),
		engine.ScoreOf("piq", func(s *sheet, i int) *int { return &weaponAt(s, i).PIQ }),
		engine.ScoreOf("pcs", func(s *sheet, i int) *int { return &weaponAt(s, i).PCS }),
		engine.ScoreOf("pr", func(s *sheet, i int) *int { return &weaponAt(s, i).PR }),
		engine.ScoreOf("pn", func(s *sheet, i int) *int { return &weaponAt(s, i).PN }),
		engine.ScoreOf("ds", func(s *sheet, i int) *int { return &weaponAt(s, i).DS }),
		engine.FlagOf("ranged", func(s *sheet, i int) *bool { return &weaponAt(s, i).Ranged }).Seldom(),
		engine.UsesOf(weaponUses),
		engine.CostOf(weaponUses, func(s *sheet, i int) *int { return &weaponAt(s, i).Cost }),
	},
	Len: func(s *sheet) int { return len(StatsOf(s).Weapons) },
	Add: func(s *sheet) { StatsOf(s).Weapons = append(StatsOf(s).Weapons, Weapon{}) },
}

var shieldPart = engine.Part{
	Key: "shield", Column: "shield", Most: 1,
	Fields: []engine.Field{
		engine.NameOf("name", func(s *sheet, _ int) *string { return &shieldOf(s).Name }),
		engine.ScoreOf("bn", func(s *sheet, _ int) *int { return &shieldOf(s).BN }),
		engine.ScoreOf("ff", func(s *sheet, _ int) *int { return &shieldOf(s).FF }),
		engine.DecimalOf("sp", 0, maxThreshold, func(s *sheet, _ int) *tenths { return &shieldOf(s).SP }).Lasting(),
		engine.DecimalOf("sd", 0, maxThreshold, func(s *sheet, _ int) *tenths { return &shieldOf(s).SD }).Lasting(),
		engine.DecimalOf("max_sp", 0, maxThreshold, func(s *sheet, _ int) *tenths { return &shieldOf(s).MaxSP }).OrAs("sp"),
		engine.DecimalOf("max_sd", 0, maxThreshold, func(s *sheet, _ int) *tenths { return &shieldOf(s).MaxSD }).OrAs("sd"),
		engine.FlagOf("broken", func(s *sheet, _ int) *bool { return &shieldOf(s).Broken }).Lasting(),
		engine.FlagOf("dropped", func(s *sheet, _ int) *bool { return &shieldOf(s).Dropped }).Lasting(),
	},
	Len: func(s *sheet) int {
		if shieldOf(s) == nil {
			return 0
		}
		return 1
	},
	Add: func(s *sheet) { StatsOf(s).Shield = new(Shield) },
}

func finishSheet(s *sheet) (errs []engine.FieldError) {
	stats := StatsOf(s)
	if len(stats.Weapons) > 0 && !slices.ContainsFunc(stats.Weapons, func(w Weapon) bool { return w.State != "" }) {
		stats.Weapons[0].State = First
	}
	var names []string
	for i := range stats.Weapons {
		w := &stats.Weapons[i]
		names = append(names, w.Name)
		if w.State == "" {
			w.State = Stowed
		}
		if (w.State == First || w.State == Second) && stats.inHand(w.State) != w || w.State == Second && stats.hasShield() {
			errs = append(errs, engine.FieldError{Path: weaponPart.Path(i, "state"), Err: problem.New("ctb.hand_full")})
		}
	}
	if sh := stats.Shield; sh != nil && sh.SP > sh.SD {
		errs = append(errs, engine.FieldError{Path: shieldPart.Path(0, "sp"), Err: problem.New("ctb.sp_above_sd", sh.SP, sh.SD)})
	} else if sh != nil && max(sh.SP, sh.MaxSP) > max(sh.SD, sh.MaxSD) {
		errs = append(errs, engine.FieldError{Path: shieldPart.Path(0, "max_sp"), Err: problem.New("ctb.sp_above_sd", sh.MaxSP, sh.MaxSD)})
	}
	return append(errs, engine.RepeatedNames(weaponPart.Column, names)...)
}
