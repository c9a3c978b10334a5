package ctb

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

type tenths = sheet.Tenths

const (
	maxWeight    tenths = 999_990
	maxThreshold tenths = 99_990
)

// The lengths of a weapon, in order; the index is its bonus in an RC.
var lengths = []string{"normal", "long", "very_long"}

func weaponAt(s *sheet.Sheet, i int) *Weapon { return &StatsOf(s).Weapons[i] }
func shieldOf(s *sheet.Sheet) *Shield        { return StatsOf(s).Shield }

var schema = sheet.NewSchema("ctb",
	func() sheet.Stats { return &Stats{Weapons: []Weapon{}} },
	[]sheet.Field{
		sheet.WholeOf("wind", -valid.MaxHP, valid.MaxHP, func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Wind }).In("life").Lasting(),
		sheet.WholeOf("max_wind", -valid.MaxHP, valid.MaxHP, func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).MaxWind }).In("life").OrAs("wind"),
		sheet.DecimalOf("base", 1, fight.MaxSeconds, func(s *sheet.Sheet, _ int) *tenths { return &StatsOf(s).Base }).In("build").Needed().Usually("3"),
		sheet.DecimalOf("weight", 0, maxWeight, func(s *sheet.Sheet, _ int) *tenths { return &StatsOf(s).Weight }).In("build"),
		sheet.ScoreOf("ec0", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).EC0 }).In("build"),
		sheet.ScoreOf("armour", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Armour }).In("build"),
		sheet.ScoreOf("reflex", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Reflex }).In("scores"),
		sheet.ScoreOf("strength", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Strength }).In("scores"),
		sheet.ScoreOf("fall", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).Fall }).In("scores"),
		sheet.ScoreOf("fc", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).FC }).In("scores"),
		sheet.ScoreOf("es", func(s *sheet.Sheet, _ int) *int { return &StatsOf(s).ES }).In("scores"),
	},
	[]sheet.Part{weaponPart, shieldPart},
	finishSheet,
).WithAbilityFields(
	sheet.DecimalOf("seconds", 0, fight.MaxSeconds, func(s *sheet.Sheet, i int) *tenths { return &s.Abilities[i].Seconds }).Seldom(),
	sheet.ChoiceOf("check", "ctb.ability", Abilities(), func(s *sheet.Sheet, i int) *string { return &s.Abilities[i].Check }).Seldom(),
)

var weaponPart = sheet.WeaponsOf(
	[]sheet.Field{
		sheet.NameOf("name", func(s *sheet.Sheet, i int) *string { return &weaponAt(s, i).Name }).Needed(),
		sheet.ChoiceOf("state", "ctb.state", []WeaponState{First, Second, Stowed, Dropped, Lodged, Broken},
			func(s *sheet.Sheet, i int) *WeaponState { return &weaponAt(s, i).State }).Lasting(),
		sheet.FormulaOf("damage", func(s *sheet.Sheet, i int) *dice.Formula { return &weaponAt(s, i).Damage }),
		sheet.WholeOf("ra", 1, valid.MaxScore, func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).RA }).Or("1"),
		sheet.ScoreOf("ff", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).FF }),
		sheet.ChoiceOf("length", "ctb.length", lengths, func(s *sheet.Sheet, i int) *string { return &weaponAt(s, i).Length }).Or(lengths[0]),
		sheet.FlagOf("thrust", func(s *sheet.Sheet, i int) *bool { return &weaponAt(s, i).Thrust }),
		sheet.ScoreOf("an", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).AN }),
		sheet.ScoreOf("ar", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).AR }),
		sheet.ScoreOf("piq", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).PIQ }),
		sheet.ScoreOf("pcs", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).PCS }),
		sheet.ScoreOf("pr", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).PR }),
		sheet.ScoreOf("pn", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).PN }),
		sheet.ScoreOf("ds", func(s *sheet.Sheet, i int) *int { return &weaponAt(s, i).DS }),
		sheet.FlagOf("ranged", func(s *sheet.Sheet, i int) *bool { return &weaponAt(s, i).Ranged }).Seldom(),
	},
	func(s *sheet.Sheet, i int) *sheet.Arms { return &weaponAt(s, i).Arms },
	func(s *sheet.Sheet) int { return len(StatsOf(s).Weapons) },
	func(s *sheet.Sheet) { StatsOf(s).Weapons = append(StatsOf(s).Weapons, Weapon{}) },
)

var shieldPart = sheet.Part{
	Key: "shield", Column: "shield", Most: 1,
	Fields: []sheet.Field{
		sheet.NameOf("name", func(s *sheet.Sheet, _ int) *string { return &shieldOf(s).Name }),
		sheet.ScoreOf("bn", func(s *sheet.Sheet, _ int) *int { return &shieldOf(s).BN }),
		sheet.ScoreOf("ff", func(s *sheet.Sheet, _ int) *int { return &shieldOf(s).FF }),
		sheet.DecimalOf("sp", 0, maxThreshold, func(s *sheet.Sheet, _ int) *tenths { return &shieldOf(s).SP }).Lasting(),
		sheet.DecimalOf("sd", 0, maxThreshold, func(s *sheet.Sheet, _ int) *tenths { return &shieldOf(s).SD }).Lasting(),
		sheet.DecimalOf("max_sp", 0, maxThreshold, func(s *sheet.Sheet, _ int) *tenths { return &shieldOf(s).MaxSP }).OrAs("sp"),
		sheet.DecimalOf("max_sd", 0, maxThreshold, func(s *sheet.Sheet, _ int) *tenths { return &shieldOf(s).MaxSD }).OrAs("sd"),
		sheet.FlagOf("broken", func(s *sheet.Sheet, _ int) *bool { return &shieldOf(s).Broken }).Lasting(),
		sheet.FlagOf("dropped", func(s *sheet.Sheet, _ int) *bool { return &shieldOf(s).Dropped }).Lasting(),
	},
	Len: func(s *sheet.Sheet) int {
		if shieldOf(s) == nil {
			return 0
		}
		return 1
	},
	Add: func(s *sheet.Sheet) { StatsOf(s).Shield = new(Shield) },
}

func finishSheet(s *sheet.Sheet) (errs []sheet.FieldError) {
	stats := StatsOf(s)
	if len(stats.Weapons) > 0 && !slices.ContainsFunc(stats.Weapons, func(w Weapon) bool { return w.State != "" }) {
		stats.Weapons[0].State = First
	}
	for i := range stats.Weapons {
		w := &stats.Weapons[i]
		if w.State == "" {
			w.State = Stowed
		}
		if w.State.InHand() && stats.inHand(w.State) != w || w.State == Second && stats.HasShield() {
			errs = append(errs, sheet.FieldError{Path: weaponPart.Path(i, "state"), Err: problem.New("ctb.hand_full")})
		}
	}
	if sh := stats.Shield; sh != nil && sh.SP > sh.SD {
		errs = append(errs, sheet.FieldError{Path: shieldPart.Path(0, "sp"), Err: problem.New("ctb.sp_above_sd", sh.SP, sh.SD)})
	} else if sh != nil && max(sh.SP, sh.MaxSP) > max(sh.SD, sh.MaxSD) {
		errs = append(errs, sheet.FieldError{Path: shieldPart.Path(0, "max_sp"), Err: problem.New("ctb.sp_above_sd", sh.MaxSP, sh.MaxSD)})
	}
	return errs
}
