package fight_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
)

func playText(text string) *fight.Fight {
	return must(must(script.Parse([]byte(text))).Run(dice.NewRandom(3, 0)))
}

func correct(f *fight.Fight, index int, step string, aims map[fight.Aiming]string) *fight.Correction {
	line := must(script.Parse([]byte(`{"ruleset":"` + f.State().Ruleset.Key() + `","combatants":[],"steps":[` + step + `]}`))).Lines[0]
	var source dice.Source = dice.NewRandom(1, 0)
	if line.Dice != nil {
		source = &dice.List{Answers: *line.Dice}
	}
	return rework(f, index, line.Step, source, aims)
}

// outline gives each new step as "do actor target", with a + before those that were added.
func outline(f *fight.Fight, c *fight.Correction) string {
	var all []string
	for _, step := range c.Steps {
		var parts []string
		for _, part := range partsOf(f, step.New) {
			var keys struct{ Do, Actor, Target string }
			_ = json.Unmarshal(must(fight.MarshalStep(part)), &keys)
			parts = append(parts, strings.TrimSpace(strings.Join([]string{keys.Do, keys.Actor, keys.Target}, " ")))
		}
		if step.Index == 0 {
			parts[0] = "+" + parts[0]
		}
		all = append(all, strings.Join(parts, " & "))
	}
	return strings.Join(all, ", ")
}

const fellsImp2 = `{"do":"attack","actor":"Aya","target":"Imp 2","overrule":{"damage":30}}`

func impFight() *fight.Fight {
	return playText(string(must(os.ReadFile("../../testdata/faults/correction.json"))))
}

func TestTheFallenLeaveTheirVolleysAndTheRestKeepTheirDice(t *testing.T) {
	f := impFight()
	hp := f.Log()[4].HP
	c := correct(f, 3, fellsImp2, nil)
	same(t, "felling Imp 2", outline(f, c), "attack Aya Imp 2, attack Imp 1 Aya, condition Aya, join, initiative, attack Aya Ogre, "+
		"attack Imp 1 Aya, attack Ogre Aya, initiative, attack Aya Ogre")
	if len(c.Misfits) != 2 || c.Steps[1].New.HP[0] != hp[0] {
		t.Errorf("got misfits %v and the wound %v; want Imp 2's two blows, and %v", c.Misfits, c.Steps[1].New.HP, hp[0])
	}

	// With the group's first member gone, the second leads it with the same initiative, and keeps its own roll.
	c = correct(f, 3, strings.ReplaceAll(fellsImp2, "Imp 2", "Imp 1"), nil)
	if got, want := c.Steps[1].New.Rolls()[0].Faces, f.Log()[4].Rolls()[1].Faces; !slices.Equal(got, want) || len(c.Misfits) != 2 {
		t.Errorf("Imp 2 rolls %v, want %v; misfits %v", got, want, c.Misfits)
	}
}

const duel = `{"ruleset":"dcrs","combatants":[{"name":"Aya","side":"pc","hp":50},{"name":"Imp","hp":9},{"name":"Orc","hp":50}],"steps":[
{"do":"initiative","dice":[{"achievement":9,"ln":1},{"achievement":8,"ln":1},{"achievement":0,"ln":1}]},`

func TestASurvivorGetsAPlaceAndDoesNothing(t *testing.T) {
	f := playText(duel + `{"do":"attack","actor":"Aya","target":"Imp","overrule":{"damage":9}},{"do":"attack","actor":"Orc","target":"Aya"},
		{"do":"initiative","dice":[{"achievement":9,"ln":1},{"achievement":0,"ln":1}]},{"do":"attack","actor":"Aya","target":"Orc"},{"do":"pass","actor":"Orc"}]}`)
	c := correct(f, 2, `{"do":"attack","actor":"Aya","target":"Imp","overrule":{"damage":8}}`, nil)
	same(t, "sparing the imp", outline(f, c), "attack Aya Imp, +pass Imp, attack Orc Aya, initiative, attack Aya Orc, +pass Imp, pass Orc")
}

func TestALostAimIsAskedAgain(t *testing.T) {
	f := playText(duel + `{"do":"attack","actor":"Aya","target":"Imp","overrule":{"damage":8}},{"do":"pass","actor":"Imp"},{"do":"pass","actor":"Orc"},
		{"do":"initiative","dice":[{"achievement":9,"ln":1},{"achievement":8,"ln":1},{"achievement":0,"ln":1}]},
		{"do":"attack","actor":"Aya","target":"Imp","defence":"evade","overrule":{"damage":0}},{"do":"pass","actor":"Imp"},{"do":"attack","actor":"Orc","target":"Aya"}]}`)
	fells, aim := `{"do":"attack","actor":"Aya","target":"Imp","overrule":{"damage":9}}`, fight.Aiming{Actor: "Aya", Target: "Imp"}
	c := correct(f, 2, fells, nil)
	// It is still the same turn, so Aya is asked at the table.
	same(t, "with no answer", outline(f, c), "attack Aya Imp, pass Orc, initiative, +reorder Orc, attack Orc Aya")
	if want := []fight.LostAim{{Aiming: aim}}; !slices.Equal(c.LostAims, want) || c.After.Next().Who != 0 {
		t.Errorf("the lost aims are %v and %d is next, want %v and Aya", c.LostAims, c.After.Next().Who, want)
	}
	c = correct(f, 2, fells, map[fight.Aiming]string{aim: "Orc"})
	same(t, "turned on the orc", outline(f, c), "attack Aya Imp, pass Orc, initiative, attack Aya Orc, attack Orc Aya")
}

func TestAnotherOrderKeepsEveryActionAndTakesNobodysGo(t *testing.T) {
	f := playText(duel + `{"do":"attack","actor":"Aya","target":"Orc"},{"do":"attack","actor":"Imp","target":"Aya"}]}`)
	c := correct(f, 1, `{"do":"initiative","dice":[{"achievement":1,"ln":1},{"achievement":8,"ln":1},{"achievement":5,"ln":1}]}`, nil)
	same(t, "another initiative", outline(f, c), "initiative, attack Imp Aya, +reorder Aya, attack Aya Orc")
	if next := c.After.Next().Who; next != 2 {
		t.Errorf("%d is next, want the orc, who had yet to act", next)
	}
}

func TestEachConditionKeepsItsOwnDiceWhenAnotherBearerFalls(t *testing.T) {
	f := playText(`{"ruleset":"custom","combatants":[{"name":"A","side":"pc","hp":50},{"name":"B","hp":50},{"name":"C","hp":50}],"steps":[
		{"do":"initiative","values":{"A":9,"C":8,"B":7}},{"do":"condition","actors":["B","C"],"name":"Fire","damage":"1d6"},
		{"do":"damage","actors":["B"],"amount":1},{"do":"next"},{"do":"next"},{"do":"next","dice":[1,6]},{"do":"next"}]}`)
	c := correct(f, 3, `{"do":"damage","actors":["B"],"amount":50}`, nil)
	if hp, next := c.After.Combatants[2].HP, c.After.Next().Who; hp != 44 || next != 2 || c.After.Turn != 2 {
		t.Errorf("C has %d HP, and %d is next in turn %d; want 44, and C in turn 2", hp, next, c.After.Turn)
	}
}

const timed = `{"ruleset":"ctb","combatants":[{"name":"A","side":"pc","hp":50,"base":2,"weapons":[{"name":"W","damage":1,"an":20,"ar":20}]},
{"name":"B","hp":50,"base":2,"weapons":[{"name":"W","damage":1,"ar":20}]},{"name":"C","hp":50,"base":2,"weapons":[{"name":"W","damage":1,"ar":20}]}],"steps":[`

func TestOnAClockTheOthersKeepTheirTimes(t *testing.T) {
	strike := func(actor, target string) string {
		return `{"do":"attack","kind":"AR","actor":"` + actor + `","target":"` + target + `"},`
	}
	land := func(actor string) string { return `{"do":"land","actor":"` + actor + `"},` }
	round := strike("A", "C") + strike("C", "A") + land("A") + land("C")
	f := playText(timed + `{"do":"damage","actors":["B"],"amount":50},` + round + round + `{"do":"wait","actor":"A"}]}`)
	c := correct(f, 1, `{"do":"damage","actors":["B"],"amount":49}`, nil)
	same(t, "sparing B", outline(f, c), "damage, attack A C, +wait B, attack C A, land A, land C, attack A C, attack C A, land A, land C, wait A")
	if next := c.After.Next().Who; next != 1 {
		t.Errorf("%d is next, want B, who is free at the present", next)
	}

	round = strike("A", "C") + strike("B", "A") + strike("C", "A") + land("A") + land("B") + land("C")
	f = playText(timed + `{"do":"damage","actors":["B"],"amount":49},` + round + round + `{"do":"wait","actor":"A"}]}`)
	c = correct(f, 1, `{"do":"damage","actors":["B"],"amount":50}`, nil)
	same(t, "felling B", outline(f, c), "damage, attack A C, attack C A, land A, land C, attack A C, attack C A, land A, land C, wait A")

	c = correct(f, 2, `{"do":"attack","kind":"AN","actor":"A","target":"C"}`, nil)
	same(t, "a slower blow", outline(f, c), "attack A C, attack B A, attack C A, land B, land C, attack B A, attack C A, land A, land B, land C, attack A C")
}

func TestTheDifferenceCanBeMadeUpNow(t *testing.T) {
	f := playText(duel + `{"do":"attack","actor":"Aya","target":"Imp","overrule":{"damage":3}},{"do":"damage","actors":["Imp"],"amount":2}]}`)
	past := must(must(f.Revise(2)).Rewind(t.Context(), ignore))
	right := must(fight.UnmarshalStep(f.State().Ruleset, []byte(`{"do":"attack","actor":"Aya","target":"Orc","overrule":{"damage":7}}`)))
	for _, step := range must(past.MakeUp(must(past.State.Try(right, dice.NewRandom(1, 0))), f.State())) {
		if err := f.Do(step, fight.NoDice); err != nil {
			t.Fatal(err)
		}
	}
	if imp, orc := f.State().Combatants[1].HP, f.State().Combatants[2].HP; imp != 7 || orc != 43 {
		t.Errorf("the imp has %d HP and the orc %d, want 7 and 43", imp, orc)
	}
}
