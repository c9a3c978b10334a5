package campaign

import (
	"strings"
	"testing"

	"riposte/engine/sheet"
)

func gear(part, name string, pairs ...string) sheet.Thing {
	g := sheet.Thing{Name: name, Count: 1, Part: part, Values: map[string]string{"name": name}}
	for i := 0; i < len(pairs); i += 2 {
		g.Values[pairs[i]] = pairs[i+1]
	}
	return g
}

func TestGearFindsItsPlaceOnASheet(t *testing.T) {
	schema := rules.Schema()
	bow := gear("weapon", "Bow", "uses", "Arrows")
	bow.Resource = map[string]string{"max": "12"}
	for _, c := range []struct {
		held string
		gear sheet.Thing
		row  int
		want string
	}{
		{`"weapons": []`, bow, 0, "weapon1_state=first resource1_name=Arrows resource1_value=12"},
		{`"weapons": [{"name": "Bow"}]`, bow, 1, "weapon1_state=first weapon2_state=stowed weapon2_name=Bow_2"},
		{`"weapons": [{"name": "Axe", "state": "stowed"}]`, bow, 1, "weapon1_state=stowed weapon2_state=first"},
		{`"resources": [{"name": "ARROWS", "value": 3}]`, bow, 0, "weapon1_uses=ARROWS resource1_value=3 resource2_name="},
		{`"weapons": [{"name": "A", "state": "first"}, {"name": "B", "state": "second"}]`, gear("shield", "Targe", "sd", "9"), 0,
			"weapon1_state=first weapon2_state=stowed shield_max_sd=9"},
	} {
		before := must(schema.Read([]byte(`{"name": "Aya", "hp": 9, "base": 2, `+c.held+`}`), nil))
		_, sheet, errs := c.gear.Equip(schema, nil, schema.Form(before), c.row)
		if errs != nil {
			t.Fatal(c.held, errs)
		}
		for pair := range strings.FieldsSeq(c.want) {
			column, want, _ := strings.Cut(pair, "=")
			path, _ := schema.ParsePath(column)
			if got := schema.Form(sheet)[path]; got != strings.ReplaceAll(want, "_", " ") {
				t.Errorf("with %s, %s is %q, want %q", c.held, column, got, want)
			}
		}
	}
}

func TestGearIsKeptAsNew(t *testing.T) {
	schema := rules.Schema()
	sheet := must(schema.Read([]byte(`{"name": "Aya", "hp": 9, "base": 2, "shield": {"name": "Targe", "sd": 2, "max_sd": 9, "broken": true}}`), nil))
	got := schema.GearOf(sheet, schema.Part("shield"), 0)
	if !got.Same(gear("shield", "Targe", "bn", "0", "ff", "0", "sp", "0", "sd", "9")) {
		t.Error(got)
	}
}

func TestAnEmptiedArmouryStaysEmpty(t *testing.T) {
	r := NewRoster(rules)
	if strings.Contains(string(must(r.Encode())), "armoury") {
		t.Error("it is stored before any change")
	}
	ok(t, r.SetArmoury(nil))
	if must(Decode(rules, must(r.Encode()))).Armoury() == nil {
		t.Error("the examples would come back")
	}
}

func TestTakingBackGearLeavesLaterEdits(t *testing.T) {
	before := Armoury{gear("weapon", "Axe", "ra", "5"), gear("weapon", "Pike")}
	after := before.With(gear("weapon", "axe", "ra", "6"), gear("weapon", "Bow")).Without(before[1])
	now := after.With(gear("shield", "Targe"))
	if got := now.takeBack(before, after); !got.equal(Armoury{before[0], now[2], before[1]}) {
		t.Error(got)
	}
}

func TestUnmeantValuesAreDoubted(t *testing.T) {
	costly := gear(sheet.AbilitiesPart, "Storm", "uses", "MP", "cost", "9")
	costly.Count = 0
	costly.Resource = map[string]string{"max": "8"}
	for want, g := range map[string]sheet.Thing{
		"ctb.always_breaks no_damage ctb.no_scores": gear("weapon", "Stick"),
		"ctb.cannot_shoot":                          gear("weapon", "Bow", "ranged", "true", "damage", "1d6", "pn", "3"),
		"ctb.no_thrust":                             gear("weapon", "Pike", "ra", "5", "damage", "2", "piq", "9"),
		"ctb.no_bn ctb.no_sd":                       gear("shield", "Lid"),
		"cost_above_maximum":                        costly,
		"":                                          gear("weapon", "Main-gauche", "ra", "5", "damage", "1d4", "pn", "4"),
	} {
		sheet, errs := g.Alone(rules.Schema(), nil)
		var keys []string
		for _, caution := range rules.Schema().Cautions(sheet) {
			keys = append(keys, caution.Key)
		}
		if got := strings.Join(keys, " "); got != want || errs != nil {
			t.Errorf("%s: %q, %v", g.Name, got, errs)
		}
	}
}
