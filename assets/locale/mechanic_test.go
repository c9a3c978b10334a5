package locale_test

import (
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/systems"
)

func TestPresetsInWords(t *testing.T) {
	p := locale.New(locale.English)
	want := map[string]struct{ typed, ask, read string }{
		"reach": {"3 6", "roll d6 until you reach 9", "d6 [3 6] → 2, LN 6, Just (count) (typed)"},
		"push":  {"3", "roll d6 as long as you dare, without passing 9", "d6 [3] → 1, LN 3 (if(sum > target, 0, count) = if(3 > 9, 0, 1)) (typed)"},
		"under": {"3 4", "roll 2d6 under 9", "2d6 [3 4] → 2, LN 3 (target-sum = 9-7) (typed)"},
		"add":   {"4 4", "roll 2d6, to add to 9", "2d6 [4 4] → 8, LN 4, Just ((sum+target)/2 = (8+9)/2) (typed)"},
		"d20":   {"13", "roll a d20, for 12 or less", "[13] for 12 or less on a d20 → no (typed)"},
		"d100":  {"00", "roll a d100, for 12 or less", "[100] for 12 or less on a d100 → no (typed)"},
		"2d10":  {"7 5", "roll 2d10 for 12 or less", "[7 5] → 12 for 12 or less on 2d10 → yes (typed)"},
		"3d6":   {"=13", "roll 3d6 for 12 or less", "13 for 12 or less on 3d6 → no (typed)"},
	}
	wounds := map[string]int{"full": 10, "half": 8, "none": 6, "strength": 12, "scaled": 8}
	for _, rs := range systems.All() {
		for _, m := range fight.MechanicsOf(rs, fight.Rulings{}) {
			for i, preset := range m.Presets {
				if !p.Has(m.Label + ".preset." + preset.Key + ".about") {
					t.Errorf("%s has no text", preset.Key)
				}
				r, err := m.With(fight.Rulings{}, preset.Form)
				form, defined := m.Form(r)
				if err != nil || r.Check(rs) != nil || defined != (i > 0) || m.PresetOf(form) != preset.Key {
					t.Errorf("%s is stored as %s: %v", preset.Key, r.Mechanics, err)
				}
				e, err := m.Try(form)
				if err != nil || e.Value != wounds[preset.Key] {
					t.Errorf("%s gives %+v: %v", preset.Key, e, err)
				}
				if e.Request.Kind == "" {
					continue
				}
				roll, err := e.Request.Read(want[preset.Key].typed)
				if w := want[preset.Key]; err != nil || p.WhatToRoll(e.Request) != w.ask || p.Roll(roll) != w.read {
					t.Errorf("%s asks %q and reads %q: %v", preset.Key, p.WhatToRoll(e.Request), p.Roll(roll), err)
				}
			}
		}
	}
}
