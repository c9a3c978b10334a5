package table_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/screen/byhand"
	"riposte/ui/internal/table"
)

var fights = flag.Int("fights", 8, "how many random fights each system plays")

// So many inputs make a fight.
const inputs = 400

// evening is one random fight. Its sheets, and the steps that go round the dialogs, come from
// the system's recipe, so whatever is added there is played here. A new input is a line of moves.
type evening struct {
	*gm
	random *rand.Rand
	recipe *enginetest.Random
	// strict is set if the GM never has the app roll for a player.
	strict bool
	// seen counts what the fights came to, to show that the test tests something.
	seen map[string]int
}

var moves = []struct {
	weight int
	name   string
	play   func(*evening, table.Page)
}{
	{30, "enter", (*evening).enter},
	{22, "call", (*evening).call},
	{3, "mistype", func(e *evening, _ table.Page) {
		e.press(pick(e, "0", "7", "99", " 3", "+", "=", "-", "4/6!", "yn", "３", "⌫", "1 1 1"))
	}},
	{4, "escape", func(e *evening, _ table.Page) { e.Escape() }},
	{5, "arrow", func(e *evening, _ table.Page) { e.press(pick(e, "←", "→", "↑", "↓")) }},
	{4, "letter", func(e *evening, _ table.Page) {
		e.press(pick(e, "a", "b", "c", "d", "e", "*", "③", "③", "/", ">", ">", "&", "!"))
	}},
	{7, "control", (*evening).control},
	{1, "click", func(e *evening, page table.Page) {
		if page.Aim != nil {
			page.Aim(e.anyone())
		}
	}},
	{2, "ground", func(e *evening, page table.Page) {
		if places := len(e.State().Places); places > 0 && page.Place != nil && e.random.IntN(2) == 0 {
			page.Place(e.random.IntN(places))
		} else if places > 0 {
			e.Report(e.Send([]int{e.anyone()}, e.random.IntN(places)))
		}
	}},
	{3, "command", (*evening).anyCommand},
	{1, "palette", func(e *evening, _ table.Page) { e.command(pick(e, "…", ":", "will", "road", "dex")) }},
	{3, "any step", (*evening).anyStep},
	{1, "wave", (*evening).wave},
	{2, "undo", func(e *evening, _ table.Page) { pick(e, e.Undo, e.Undo, e.Redo)() }},
	{1, "correct", func(e *evening, _ table.Page) {
		if !e.strict {
			e.byHand().Correct(e.random.IntN(len(e.Fight.Log())))
		}
	}},
	{1, "restart", (*evening).reopen},
}

// Whatever the GM does, nothing panics, every page is worded, what was previewed is what is stored, no
// player's dice are rolled unasked, a restart changes nothing, and the fight can go on and be replayed.
func TestRandomFightsThroughTheDialogs(t *testing.T) {
	for _, rs := range systems.All() {
		recipe := must(os.ReadFile("../../../engine/systems/" + rs.Key() + "/testdata/random.json"))
		seen := map[string]int{}
		for seed := range uint64(*fights) {
			t.Run(fmt.Sprint(rs.Key(), "/", seed), func(t *testing.T) {
				e := &evening{random: rand.New(rand.NewPCG(seed, 1)), recipe: enginetest.NewRandom(rs, recipe, seed).OnPlaces(), strict: seed%4 < 2, seen: seen}
				e.gm = newGM(t, rs, e.recipe.Setup(), locale.Languages()[seed%3])
				e.play(inputs)
			})
		}
		for _, what := range []string{"preview", "typed roll", "nobody's roll", "volley", "correct", "ability", "move"} {
			if seen[what] == 0 && seen["fight"] == *fights {
				t.Errorf("the fights of %s had no %s, only %v", rs.Key(), what, seen)
			}
		}
	}
}

// The same holds where blows, abilities and conditions have effects: under every preset, and in DCRS and CTB with a game.
func TestRandomFightsWithEffects(t *testing.T) {
	for name, text := range fightsWithEffects() {
		seen := map[string]int{}
		for seed := range uint64(max(*fights/4, 1)) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				s := must(script.Parse([]byte(text)))
				e := &evening{random: rand.New(rand.NewPCG(seed, 2)), strict: seed%2 == 0, seen: seen}
				e.gm = newGM(t, s.Ruleset, s.Setup, locale.Languages()[seed%3])
				e.play(inputs / 2)
			})
		}
		if seen["checks"] == 0 && seen["fight"] == *fights/4 && strings.Contains(text, `"do": "check"`) {
			t.Errorf("the fights of %s had no grid of checks, only %v", name, seen)
		}
	}
}

// And between fights, where the party's buttons take the place of the turns.
func TestRandomInterludes(t *testing.T) {
	seen := map[string]int{}
	for name, text := range fightsWithEffects() {
		for seed := range uint64(max(*fights/8, 1)) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				s := must(script.Parse([]byte(text)))
				s.Setup.Interlude = true
				e := &evening{random: rand.New(rand.NewPCG(seed, uint64(len(text)))), strict: len(text)%2 == 0, seen: seen}
				e.gm = newGM(t, s.Ruleset, s.Setup, locale.Languages()[len(text)%3])
				if e.play(inputs / 2); e.State().Turn != 0 {
					t.Errorf("it has reached turn %d", e.State().Turn)
				}
			})
		}
	}
	if (seen["checks"] == 0 || seen["step"] == 0 || seen["ability"] == 0) && seen["fight"] >= len(fightsWithEffects()) {
		t.Errorf("the interludes had only %v", seen)
	}
}

// fightsWithEffects returns scripts. Under a preset, everyone has a weapon and an ability that call for its first check and put on its conditions.
func fightsWithEffects() map[string]string {
	all := map[string]string{}
	for _, name := range []string{"d20", "dcrs", "ctb"} {
		all[name] = scriptOf(name)
	}
	for _, preset := range (custom.Ruleset{}).Presets(locale.New(locale.English).T) {
		g, effects := must(game.Parse(preset.Game)), `{"do": "damage", "amount": "1d4"}`
		for i, c := range g.Conditions {
			effects += fmt.Sprintf(`, {"do": "condition", "if": "target.hp = %d", "name": %q}`, i+1, c.Key)
		}
		if len(g.Checks) > 0 {
			c := g.Checks[0]
			effects = fmt.Sprintf(`%s, {"do": "check", "check": %q, "score": "2", "needs": "1", "then": {%q: [%[1]s]}}`, effects, c.Key, c.Outcomes[len(c.Outcomes)-1].Key)
		}
		var cast []string
		for i, side := range []string{"pc", "pc", "npc", "npc"} {
			cast = append(cast, fmt.Sprintf(`{"name": "N%d", "side": %q, "hp": 20, "weapons": [{"name": "W", "effects": [%s]}],
			 "abilities": [{"name": "Blast", "several": true, "effects": [%[3]s]}]}`, i, side, effects))
		}
		all["preset "+preset.Key] = fmt.Sprintf(`{"ruleset": "custom", "game": %q, "combatants": [%s]}`, preset.Key, strings.Join(cast, ","))
	}
	return all
}

// anyStep takes one that goes round the dialogs.
func (e *evening) anyStep(table.Page) {
	name, listed := e.Name(e.anyone()), e.State().Ruleset.Game().Conditions
	switch {
	case e.recipe != nil:
		e.Do(e.recipe.Step(e.State()))
	case len(listed) > 0 && e.random.IntN(3) > 0:
		e.afflict(name, pick(e, listed...).Key, pick(e, 1, 2, 12))
	default:
		e.Do(fight.Damage{Actors: []string{name}, Amount: pick(e, 3, 20, 60)})
	}
}

func (e *evening) play(inputs int) {
	for range inputs {
		e.move()
	}
	e.goesOn()
	enginetest.Replay(e.T, e.Fight)
	e.seen["fight"]++
}

func over(page table.Page) bool {
	return strings.HasPrefix(page.ID, "victory") || strings.HasPrefix(page.ID, "idle")
}

func pick[T any](e *evening, among ...T) T { return among[e.random.IntN(len(among))] }

func (e *evening) anyone() int { return e.random.IntN(len(e.State().Combatants)) }

var unworded = regexp.MustCompile(`\b(between|fight|play|hand|error|event|ask|roll|odds|verdict|dcrs|ctb|custom|ground)\.[a-z_]{2,}|\{\d|%!`)

func (e *evening) move() {
	page := e.Page()
	if key := unworded.FindString(e.words(page)); key != "" {
		e.Fatalf("%q is not worded on:\n%s", key, e.words(page))
	}
	if over(page) {
		e.wave(page)
		return
	}
	total := 0
	for _, m := range moves {
		total += m.weight
	}
	n, from, undone := e.random.IntN(total), len(e.Fight.Log()), e.Fight.CanRedo()
	before := e.State()
	for _, m := range moves {
		if n -= m.weight; n < 0 {
			e.Logf("%s on %s: %s", m.name, page.ID, page.Title)
			m.play(e, page)
			if len(e.Fight.Log()) > from && (m.name != "undo" || !undone) {
				e.checkRollers(before, e.Fight.Log()[from])
			}
			return
		}
	}
}

func (e *evening) checkRollers(before *fight.State, entry fight.Entry) {
	if strings.HasPrefix(string(entry.Step), `{"do":"use"`) {
		e.seen["ability"]++
	}
	if strings.Contains(string(entry.Step), `{"do":"move"`) {
		e.seen["move"]++
	}
	for _, roll := range entry.Rolls() {
		_, certain := roll.Certain()
		switch {
		case roll.Typed:
			e.seen["typed roll"]++
		case !before.Has(roll.Who):
			e.seen["nobody's roll"]++
		case e.strict && !certain && !overruled(entry) && before.Combatants[roll.Who].RollsAtTable() && !e.changedRollers():
			e.Fatalf("the app rolled %+v for a player", roll)
		}
	}
}

// overruled reports whether the GM has given an outcome, which spares the player that roll.
func overruled(entry fight.Entry) bool {
	return slices.ContainsFunc(entry.Rolls(), func(r dice.Roll) bool { return r.Outcome != "" })
}

// changedRollers reports whether a roll may have been made while it was still the app's.
func (e *evening) changedRollers() bool {
	return slices.ContainsFunc(e.records, func(record []byte) bool {
		return strings.Contains(string(record), `"values":{"roller"`) || strings.Contains(string(record), `"values":{"side"`)
	})
}

// enter holds what it stores to what the page showed.
func (e *evening) enter(page table.Page) {
	from, version, before := len(e.Fight.Log()), e.Fight.Version(), e.State()
	e.Enter()
	if e.Fight.Version() == version {
		return
	}
	kind := strings.TrimRight(page.ID, "#0123456789")
	e.seen[kind]++
	if kind == "correct" || len(e.Fight.Log()) <= from {
		return
	}
	entry := e.Fight.Log()[from]
	for _, later := range e.Fight.Log()[from+1:] {
		if kind == "checks" { // It may take several steps.
			entry.Details = slices.Concat(entry.Details, later.Details)
		}
	}
	if page.Result != nil {
		e.seen["preview"]++
		e.checkResult(page, e.Fight.Log()[from])
	}
	shown := page.Participants
	if page.Attacker != nil {
		shown = append(shown, *page.Attacker)
	}
	for _, p := range shown {
		for _, roll := range p.Dice {
			if !slices.ContainsFunc(entry.Rolls(), func(r dice.Roll) bool { return r.Ask == roll.Ask && slices.Equal(r.Faces, roll.Faces) }) {
				e.Fatalf("%+v was shown, but %+v is stored", roll, entry.Rolls())
			}
		}
		if loss := (table.Attempt{Trial: fight.Trial{Entry: entry}}).Loss(p.Who); (kind == "volley" && p.Loss != 0 || kind == "checks" && len(e.Fight.Log()) == from+1) && p.Verdict != "" && p.Loss != loss {
			e.Fatalf("%s was to lose %d HP, but lost %d", before.Combatants[p.Who].Name, p.Loss, loss)
		}
	}
}

// checkResult lets an attack on several show one of its blows at a time.
func (e *evening) checkResult(page table.Page, entry fight.Entry) {
	shown, stored := page.Result, e.ResultOf(entry)
	if len(page.Participants) > 1 && len(shown.Blows) == 1 {
		blow := shown.Blows[0]
		for _, other := range e.Tr.Blows(story.TellEntry(entry).Blows(), e.State().Names()) {
			if other.Target == blow.Target && (other.Verdict != blow.Verdict || other.Loss != blow.Loss) {
				e.Fatalf("%+v was shown, but %+v is stored", blow, other)
			}
		}
	} else if shown.Text != stored.Text {
		e.Fatalf("%q was shown, but %q is stored", shown.Text, stored.Text)
	}
}

// call answers the question as a player would: by the total, by the faces, or by the pad.
func (e *evening) call(page table.Page) {
	q := page.Question
	switch {
	case q == nil || q.Request.Kind == "" || q.Full:
		e.enter(page)
	case q.Remark.Color == table.Caution:
		e.Erase()
	case e.random.IntN(5) == 0:
		q.Press(pick(e, q.Pad...))
	default:
		roll := must(dice.NewRandom(e.random.Uint64(), 0).Roll(q.Request))
		text := q.Request.Text(roll)
		if len(roll.Faces) > 0 && !q.Request.AsksFaces() && e.random.IntN(3) == 0 {
			text = strings.ReplaceAll(strings.Trim(fmt.Sprint(roll.Faces), "[]"), " ", "+") + "+"
		}
		q.Edit(strings.TrimLeft(q.Typed+" "+text+" ", " "))
	}
}

func (e *evening) control(page table.Page) {
	controls := page.Controls()
	if len(controls) == 0 {
		return
	}
	switch c := pick(e, controls...); {
	case e.strict && c.ID == "for_them":
	case c.Edit != nil:
		c.Edit(pick(e, "", "", "3", "1", "-2", "x", "1d4", "4/6!", "2 1d4 fire"))
	case c.Options != nil:
		table.Cycle(c.Options(), 1)
	default:
		c.Use()
	}
	for _, card := range page.Choices.Cards {
		if q := card.Query; q != nil && card.On && !strings.HasPrefix(page.ID, "volley") { // With effects, a volley's take long.
			if r, err := odds.Of(e.Context(), q.State, q.Step, q.Known); err == nil {
				card.Words(r)
			}
		}
	}
}

func (g *gm) byHand() byhand.GM {
	nothing := func(int) {}
	return byhand.GM{
		Table: g.Table, General: func() []table.Command { return nil }, ReadSheet: nothing, EditSheet: nothing, Promote: nothing,
		Conditions: func() []fight.Afflict { return nil }, SaveCondition: func(fight.Afflict) {},
	}
}

func (e *evening) anyCommand(table.Page) {
	who := e.anyone()
	commands := e.byHand().Commands(who)
	if e.State().Interlude {
		commands = append(commands, table.Command{Run: func() { e.byHand().Count(pick(e, "", "Alarm")) }})
	} else {
		commands = append(commands, e.System.Commands(e.Table, fight.Nobody)...)
	}
	if e.Group(who) != nil && !e.State().Interlude {
		commands = append(commands, e.byHand().GroupCommands(who)...)
	}
	pick(e, commands...).Run()
}

// wave brings in a group of copies, or a PC if none stands.
func (e *evening) wave(table.Page) {
	sh, count := e.State().Combatants[e.random.IntN(4)].Sheet, 3
	sh.HP, sh.Roller, sh.Side, sh.Group = sh.MaxHP, "", sheet.NPC, fmt.Sprint("Wave ", len(e.State().Combatants))
	stem := sh.Group
	if e.State().StandingOn(sheet.PC) == 0 {
		sh.Side, sh.Group, count = sheet.PC, "", 1
	} else if e.State().StandingOn(sheet.NPC) > 4 {
		return
	}
	sheets := slices.Repeat([]sheet.Sheet{sh}, count)
	for i := range sheets {
		sheets[i].Name = fmt.Sprint(stem, "-", i)
	}
	e.Do(must(fight.NewJoin(sheets...)))
}

func (e *evening) reopen(table.Page) {
	before := enginetest.Dump(e.State())
	typing, _ := (&table.Typist{Table: e.Table}).Typing(e.Page())
	defer func() { (&table.Typist{Table: e.Table}).Retype(typing, e.byHand().Reopen) }()
	if e.restart(); enginetest.Dump(e.State()) != before {
		e.Fatalf("the state was\n%s\nand after a restart is\n%s", before, enginetest.Dump(e.State()))
	}
}

// goesOn fails if the fight is where Enter and the app's dice lead nowhere.
func (e *evening) goesOn() {
	e.restart()
	e.Report(e.Fight.SaveDraft(nil))
	version := e.Fight.Version()
	for range 40 {
		page := e.Page()
		if over(page) || e.Fight.Version() != version || e.State().Interlude && page.Bar != nil {
			return
		}
		if page.Accept.Refusal == "" {
			e.Enter()
		} else if !e.Press("?") {
			e.Arrow(1, 0)
		}
	}
	e.Fatalf("the fight is stuck: %s\n%s", cmp.Or(e.Tr.Error(e.Failure()), "no error"), e.words(e.Page()))
}
