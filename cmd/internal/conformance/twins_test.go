package conformance

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/store"
)

// Twins are two campaigns that differ in secrets alone. Every secret text of
// the first has firstWord where the second has secondWord, and only the second
// has the lurkers. To add a secret, plant it in sheet, step, game or finish.
const firstWord, secondWord = "Aaron", "Zoltan"

// lurkers are hidden throughout, and share a name with those in sight.
var lurkers = []string{"Bandit 51", "Bandit 52"}

const firstLurker = 101

type twin struct {
	*store.Campaign
	word string
	// size scales the secret numbers.
	size  int
	fight *fight.Fight
	// ids has the roster's ID of each sheet, by its name in the recipe.
	ids map[string]string
}

type twins struct {
	t      *testing.T
	both   [2]*twin
	random *enginetest.Random
	seed   uint64
	// steps counts those that both played, and unseen those of the lurkers.
	steps, unseen int
	// lurking is the second fight while a lurker was to act, if they did so amid the last step's turn and unnoticed.
	lurking fight.Snapshot
}

type object = map[string]any

func objectOf(data []byte) (o object) {
	if err := json.Unmarshal(data, &o); err != nil {
		panic(err)
	}
	return o
}

func (w *twin) secret(text string) string { return w.word + "'s " + text }

func (w *twin) portrait() string {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4*w.size, 4))); err != nil {
		panic(err)
	}
	return must(w.AddPortrait(&picture))
}

// sheet plants secrets in the nth sheet of a recipe.
func (w *twin) sheet(data []byte, n int, seed uint64) json.RawMessage {
	s, choose := objectOf(data), rand.New(rand.NewPCG(seed, uint64(n)))
	// As among copies, the bandits in sight have no gap in their numbers.
	isBandit := n == 1 || n == 3 || n >= firstLurker
	s["name"], s["side"] = "W"+strings.Repeat("o", n)+"lf", "npc"
	if isBandit {
		s["name"] = fmt.Sprint("Bandit ", (n+1)/2)
	}
	s["notes"], s["tags"] = w.secret("plan"), []string{w.secret("band")}
	if s["group"] != nil {
		s["group"] = w.secret("horde")
	}
	if n%2 == 0 {
		s["name"], s["side"] = fmt.Sprint("Hero", strings.Repeat("o", n)), "pc"
	} else {
		s["hp"], s["extras"] = 5000*w.size, []object{{"name": "Lair", "value": w.secret("cave")}}
		s["resources"] = append(s["resources"].([]any), object{"name": w.secret("vials"), "value": w.size})
		w.plantEffects(s)
		if s["armour"] != nil {
			s["armour"] = w.size - 1
		}
	}
	if !isBandit && choose.IntN(3) > 0 {
		s["name"], s["alias"] = w.secret(fmt.Sprint("twin ", n)), []string{"Stranger", "Bandit", "Monk"}[choose.IntN(3)]
		if s["side"] == "npc" {
			s["portrait"] = w.portrait()
			w.renameOwnThings(s)
		}
	}
	if n >= firstLurker {
		s["hidden"], s["group"], s["conditions"] = true, nil, nil
	}
	return must(json.Marshal(s))
}

func (w *twin) renameOwnThings(sheet object) {
	for _, part := range []string{"weapons", "abilities"} {
		rows, _ := sheet[part].([]any)
		for _, row := range rows {
			row.(object)["name"] = w.secret(row.(object)["name"].(string))
		}
	}
}

// step plants secrets in a step that was made for the first twin.
func (w *twin) step(step fight.Step, joined int, seed uint64) fight.Step {
	data := must(fight.MarshalStep(step))
	s := objectOf(bytes.ReplaceAll(data, []byte(firstWord), []byte(w.word)))
	state := w.fight.State()
	if actor, _ := s["actor"].(string); strings.HasPrefix(actor, w.word) && state.Combatants[state.Index(actor)].Side == sheet.NPC {
		for _, key := range []string{"weapon", "ability"} {
			if name, _ := s[key].(string); name != "" && name[0] <= 'Z' {
				s[key] = w.secret(name)
			}
		}
	}
	switch {
	case s["do"] == "rulings":
		s["game"] = w.game(state.Ruleset, must(json.Marshal(s["game"])))
	case s["do"] == "group" && s["name"] != nil:
		s["name"] = w.secret("squad")
	case s["do"] == "join":
		s["sheet"], s["wave"] = w.sheet(must(json.Marshal(s["sheet"])), joined, seed), w.word
	case s["secret"] == true && s["text"] != nil:
		s["text"] = w.secret("whisper")
	}
	return must(fight.UnmarshalStep(state.Ruleset, must(json.Marshal(s))))
}

// ownDice gives each combatant a stream of their own, so that the lurkers' rolls change nobody else's.
type ownDice struct {
	names   []string
	seed    uint64
	streams map[string]*dice.Random
}

func (d ownDice) Roll(req dice.Request) (dice.Roll, error) {
	name := ""
	if req.Who >= 0 && req.Who < len(d.names) {
		name = d.names[req.Who]
	}
	if d.streams[name] == nil {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		d.streams[name] = dice.NewRandom(d.seed, hash.Sum64())
	}
	return d.streams[name].Roll(req)
}

func commonName(name string) string { return strings.Replace(name, secondWord, firstWord, 1) }

func try(state *fight.State, step fight.Step, seed uint64) (fight.Trial, error) {
	d := ownDice{seed: seed, streams: map[string]*dice.Random{}}
	for _, name := range state.Names() {
		d.names = append(d.names, commonName(name))
	}
	return state.Try(step, d)
}

func isLurker(state *fight.State, who int) bool {
	return state.Has(who) && slices.Contains(lurkers, state.Combatants[who].Name)
}

func moment(state *fight.State) string {
	now, _ := state.Board.Clock()
	return fmt.Sprint(state.Turn, now, state.Next().Phase)
}

// course is what happened at the table in plain sight, judged without the code that is under test.
func course(before *fight.State, trials []fight.Trial) string {
	after := trials[len(trials)-1].After
	text := moment(after)
	for _, trial := range trials {
		for _, e := range trial.Entry.Events {
			if e.Is(fight.TurnEvent) { // By CTB's rules the slowest sets its length, hidden or not.
				text += fmt.Sprint(e.Args)
			}
			if e.HP > 0 && !isLurker(after, e.Actor) { // Amid a volley, a lurker who has yet to declare holds the clock.
				text += fmt.Sprint(" wound at ", max(trial.Entry.Time, e.Later))
			}
		}
	}
	for _, who := range after.Board.Lineup(after) {
		c := after.Combatants[who]
		if isLurker(after, who) {
			continue
		}
		hp := fmt.Sprint(c.HP)
		if c.Side == sheet.NPC {
			hp = fmt.Sprint(c.HP < c.MaxHP, c.HP*2 > c.MaxHP, before.Has(who) && c.HP == before.Combatants[who].HP)
		}
		text += fmt.Sprint("\n", commonName(c.Name), hp, who == after.Next().Who, c.Down, c.Left, c.At, len(c.Conditions), len(after.Marks(who)))
	}
	return text
}

// lurk lets the lurkers act on each other alone, until somebody else is next.
func (w *twins) lurk(state *fight.State) (trials []fight.Trial) {
	for tries := 0; tries < 200 && isLurker(state, state.Next().Who); tries++ {
		step := w.random.Step(state)
		data := must(fight.MarshalStep(step))
		inSight := func(name string) bool {
			return !slices.Contains(lurkers, name) && bytes.Contains(data, []byte(`"`+name+`"`))
		}
		systems := state.Ruleset.NewStep(step.Do()) != nil && step.Do() != "reorder"
		if !systems || objectOf(data)["actor"] != state.Combatants[state.Next().Who].Name || slices.ContainsFunc(state.Names(), inSight) {
			continue
		}
		if trial, err := try(state, step, w.seed+uint64(tries)); err == nil {
			trials, state = append(trials, trial), trial.After
		}
	}
	return trials
}

// play tries one step on both twins, and keeps it if it takes the same course in both.
func (w *twins) play(n uint64) bool {
	first := w.both[0].fight.State()
	step := w.random.Step(first)
	if n%4 == 3 && first.Ruleset.Key() != tinySystem.Key() {
		step = secretEffects(first, n/4+w.seed)
	}
	w.lurking = fight.Snapshot{}
	if step.Do() == "edit" && bytes.Contains(must(fight.MarshalStep(step)), []byte(`"side"`)) {
		return false // It would give an NPC's numbers away.
	}
	var trials [2][]fight.Trial
	var courses [2]string
	for i, one := range w.both {
		state := one.fight.State()
		trial, err := try(state, one.step(step, len(first.Combatants), w.seed), w.seed<<16+n)
		if err != nil {
			return false
		}
		trials[i] = append([]fight.Trial{trial}, w.lurk(trial.After)...)
		courses[i] = course(state, trials[i])
	}
	if courses[0] != courses[1] {
		return false
	}
	for i, one := range w.both {
		check(w.t, one.fight.Commit(trials[i]...))
	}
	if second := w.both[1].fight.Share(); len(trials[1]) > 1 && moment(trials[1][0].After) == moment(second.State) {
		w.lurking = fight.Snapshot{State: trials[1][0].After, Log: second.Log[:len(second.Log)-len(trials[1])+1]}
	}
	w.steps, w.unseen = w.steps+1, w.unseen+len(trials[1])-1
	if n%7 == 0 {
		check(w.t, w.both[1].fight.Do(fight.Note{Text: secondWord, Secret: true}, fight.NoDice))
	}
	return true
}

func newTwins(t *testing.T, rs fight.Ruleset, seed uint64) *twins {
	w := &twins{t: t, seed: seed, random: enginetest.NewRandom(rs, recipeOf(rs), seed).OnPlaces()}
	setup := w.random.Setup()
	for i, word := range []string{firstWord, secondWord} {
		one := &twin{word: word, size: i + 1, ids: map[string]string{}}
		rulings := setup.Rulings
		rulings.Game = one.game(rs, rulings.Game)
		one.Campaign = newCampaign(t, store.New(t.TempDir()), one.secret("war"), rs, rulings)
		var all []json.RawMessage
		for n, data := range append(setup.Combatants, setup.Combatants[:2]...) {
			all = append(all, one.sheet(data, n, seed))
		}
		if i == 1 && seed%4 != 0 {
			all = slices.Insert(all, int(seed%5), one.sheet(setup.Combatants[0], firstLurker, seed), one.sheet(setup.Combatants[1], firstLurker+2, seed))
		}
		one.start(t, all, setup.Setting, seed)
		w.both[i] = one
	}
	second := w.both[1].fight
	if trials := w.lurk(second.State()); trials != nil {
		check(t, second.Commit(trials...))
	}
	return w
}

func (w *twin) start(t *testing.T, all []json.RawMessage, setting fight.Setting, seed uint64) {
	var sheets []sheet.Sheet
	check(t, w.Change(func(r *campaign.Roster) error {
		for _, data := range all {
			sh := must(r.Ruleset().Schema().Read(data, w.Rulings().Rows(r.Ruleset())))
			sh.Origin = must(r.Put(campaign.Character{Sheet: sh}))
			sheets, w.ids[commonName(sh.Name)] = append(sheets, sh), sh.Origin
		}
		if w.word == secondWord {
			lost := sheets[0]
			lost.Name, lost.Side, lost.Hidden = w.secret("lost heir"), sheet.PC, true
			w.ids["heir"] = must(r.Put(campaign.Character{Sheet: lost}))
		}
		return nil
	}))
	e := campaign.Encounter{Name: w.secret("ambush"), PlayersTitle: []string{"", "At the ford"}[seed%2], Setting: setting}
	w.fight = must(w.StartFight(e, must(e.Setup(w.Rulings(), sheets))))
}

// finish ends the fight, and writes up the evening.
func (w *twin) finish(t *testing.T) {
	pay := campaign.Payout{Reason: w.secret("defeat")}
	for _, c := range w.Roster().Characters() {
		share := campaign.Share{Owner: c.ID, Reward: campaign.Reward{Experience: 10}}
		if !c.IsPC() || c.Sheet.Hidden {
			share.Money = w.size
		}
		pay.Shares = append(pay.Shares, share)
	}
	check(t, w.EndFight(1, pay))
	check(t, w.Change(func(r *campaign.Roster) error {
		at := time.Date(2020, 2, 2, 20, 0, 0, 0, time.UTC)
		for i, reason := range []string{"", "A toll"} {
			check(t, r.Record(campaign.Line{Owner: campaign.TheParty, Ledger: campaign.Money, Amount: -3, At: at.Add(time.Duration(i)), Reason: w.secret("bribe"), PlayersReason: reason}))
		}
		if w.word == secondWord {
			check(t, r.PutEvening(campaign.Evening{Day: "2019-01-01", Title: w.secret("plot"), Secret: w.word}))
			check(t, r.Record(campaign.Line{Owner: w.ids["heir"], Ledger: campaign.Money, Amount: 9, At: at.AddDate(0, 0, 1)}))
		}
		return r.PutEvening(campaign.Evening{Day: "2020-02-02", Title: w.secret("night"), Notes: "They crossed.", Secret: w.secret("lie")})
	}))
	w.playBetween(t)
}
