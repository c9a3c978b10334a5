package conformance

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/storage/exchange"
	"riposte/storage/store"
)

// account is one number: what someone has, or whether a foe of a fight is "beaten".
type account struct{ owner, what string }

// posting is what one action adds to some accounts.
type posting map[account]int

// history is the postings that can be undone and redone.
type history struct{ done, undone []posting }

// life is a campaign played at random, beside a plain ledger of what must be true of it.
type life struct {
	*store.Campaign
	*rand.Rand
	t      *testing.T
	data   *store.Store
	ledger posting
	// scenes has the history of each fight and interlude, and roster the roster's.
	scenes map[int]*history
	roster history
	// paid is what each ending gave, and claimed the fight that has had the chief's or the encounter's reward.
	paid    map[int]posting
	claimed map[string]int
	// ringKept is set once an undone ending could not take the ring back.
	ringKept bool
	fights   int
	oldFile  []byte
}

const (
	fullHP = 5000
	hp     = "hp"
	coins  = "coins"
	potion = "Potion"
	ring   = "Ring"
)

var (
	rations = account{campaign.TheParty, "Rations"}
	pcs     = []string{"aya", "bo"}
	owners  = []string{"aya", "bo", campaign.TheParty}
)

func newLife(t *testing.T, rs fight.Ruleset, seed uint64) *life {
	l := &life{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, data: store.New(t.TempDir()), ledger: posting{},
		scenes: map[int]*history{}, paid: map[int]posting{}, claimed: map[string]int{}}
	l.Campaign = must(l.data.Create("Life", rs))
	t.Cleanup(func() { check(t, l.Close()) })
	check(t, l.Change(func(r *campaign.Roster) error {
		for _, id := range []string{"aya", "bo", "chief", "goblin"} {
			s := must(rs.Schema().Read(fmt.Appendf(nil, `{"name": %q, "hp": %d, "max_hp": %d%s}`, id, fullHP/2, fullHP, needed(rs)), rs.Tables()))
			if slices.Contains(pcs, id) {
				s.Side = sheet.PC
				l.post(posting{{id, hp}: fullHP / 2, {id, potion}: 2}, 1)
			}
			must(r.Put(campaign.Character{ID: id, Sheet: s, Template: id == "goblin"}))
		}
		must(r.PutEncounter(campaign.Encounter{ID: "den", Name: "Den"}))
		for _, id := range pcs {
			check(t, r.Give(id, thing(potion, 2)))
		}
		check(t, r.SetReward("goblin", campaign.Reward{Money: 3}))
		check(t, r.SetReward("den", campaign.Reward{Money: 20}))
		return r.SetReward("chief", campaign.Reward{Money: 100, Items: []sheet.Thing{thing(ring, 1)}})
	}))
	return l
}

// needed gives a value to each number that a system's sheet must have.
func needed(rs fight.Ruleset) (members string) {
	for _, f := range rs.Schema().Fields {
		if f.Required && f.Key != "name" && f.Key != hp {
			members += fmt.Sprintf(`, %q: 2`, f.Key)
		}
	}
	return members
}

func thing(name string, count int) sheet.Thing {
	t := sheet.Thing{Name: name, Count: count}
	if name == potion {
		t.Part, t.Values = sheet.AbilitiesPart, map[string]string{"name": name, "uses": name, "healing": "4", "free": "true"}
	}
	return t
}

func (l *life) pick(from []string) string { return from[l.IntN(len(from))] }

func (l *life) post(p posting, sign int) {
	for a, n := range p {
		l.ledger[a] += sign * n
	}
}

// covers reports whether a posting would leave nobody with fewer than none of a thing.
func (l *life) covers(p posting, sign int) bool {
	for a, n := range p {
		if a.what != coins && l.ledger[a]+sign*n < 0 {
			return false
		}
	}
	return true
}

func (l *life) did(h *history, p posting) {
	l.post(p, 1)
	h.done, h.undone = append(h.done, p), nil
}

// travel undoes or redoes the latest posting, if there is one. One that is not covered must be refused.
func (l *life) travel(from, to *[]posting, sign int, do func() error) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	if p := (*from)[last]; !l.covers(p, sign) {
		if p[rations] == 0 && do() == nil {
			l.t.Fatalf("%d times %v was allowed, with %v", sign, p, l.ledger)
		}
		return
	}
	check(l.t, do())
	l.post((*from)[last], sign)
	*from, *to = (*from)[:last], append(*to, (*from)[last])
}

func (l *life) scene() *fight.Fight { return must(l.InPlay()) }

func (l *life) history() *history {
	if l.scenes[l.Scene()] == nil {
		l.scenes[l.Scene()] = &history{}
	}
	return l.scenes[l.Scene()]
}

// play takes a step that one of the PCs is named in, if they are in the scene.
func (l *life) play(step func(id, name string) (fight.Step, posting)) {
	f, id := l.scene(), l.pick(pcs)
	for _, c := range f.State().Combatants {
		if s, p := step(id, c.Name); c.Origin == id && l.covers(p, 1) {
			check(l.t, f.Do(s, fight.NoDice))
			l.did(l.history(), p)
		}
	}
}

func (l *life) change(p posting, edit func(*campaign.Roster) error) {
	if before := l.Roster(); l.covers(p, 1) {
		if check(l.t, l.Change(edit)); l.Roster() != before {
			l.did(&l.roster, p)
		}
	}
}

func (l *life) edit(id string, p posting, edit func(*sheet.Sheet)) {
	l.change(p, func(r *campaign.Roster) error {
		c, _ := r.Get(id)
		edit(&c.Sheet)
		_, err := r.Put(c)
		return err
	})
}

func foe(number, who int) account { return account{fmt.Sprint(number, "/", who), "beaten"} }

func (l *life) start() {
	den, _ := l.Roster().Encounter("den")
	picks := []campaign.Pick{{ID: "chief", Count: 1}, {ID: "goblin", Count: 2}, {ID: "aya", Count: 1}, {ID: "bo", Count: l.IntN(2)}}
	must(l.StartFight(den, must(fight.NewSetup(l.Rulings(), must(l.Roster().Muster(picks, nil))))))
	l.fights++
}

func (l *life) join() {
	if f := l.scene(); !campaign.Playing(f)["bo"] {
		check(l.t, f.Do(must(fight.NewJoin(must(l.Roster().Muster([]campaign.Pick{{ID: "bo", Count: 1}}, f))...)), fight.NoDice))
		l.did(l.history(), nil)
	}
}

// beat has the chief yield, or fells a goblin.
func (l *life) beat() {
	number, who := l.Current(), l.IntN(3)
	if number == 0 || l.ledger[foe(number, who)] > 0 {
		return
	}
	name := l.scene().State().Combatants[who].Name
	step := fight.Step(fight.Set{Actor: name, HP: new(0)})
	if who == 0 {
		step = fight.Leave{Actor: name, How: "yield"}
	}
	check(l.t, l.scene().Do(step, fight.NoDice))
	l.did(l.history(), posting{foe(number, who): 1})
}

// correct makes an earlier wound 1 worse.
func (l *life) correct() {
	f := l.scene()
	index := l.IntN(len(f.Log()))
	step, _ := fight.UnmarshalStep(l.Ruleset(), f.Log()[index].Step) // The first entry is no step.
	wound, ok := step.(*fight.Damage)
	if !ok {
		return
	}
	wound.Amount++
	quiet := func(int, int) {}
	past := must(must(f.Revise(index)).Rewind(l.t.Context(), quiet))
	check(l.t, f.Correct(must(past.Rework(l.t.Context(), must(past.State.Try(wound, fight.NoDice)), fight.Amends{}, quiet))))
	l.did(l.history(), posting{{past.State.Combatants[past.State.Index(wound.Actors[0])].Origin, hp}: -1})
}

// end gives a PC all that the ending proposes. The ledger works out for itself what that should be.
func (l *life) end() {
	number, taker := l.Current(), l.pick(pcs)
	if number == 0 {
		return
	}
	spoils := must(l.Roster().Spoils(number, l.scene().Snapshot(), "den"))
	spoils.Items = spoils.Unclaimed(spoils.Items)
	check(l.t, l.EndFight(number, campaign.Payout{Shares: []campaign.Share{{Owner: taker, Reward: spoils.Reward}}, Paid: spoils.Paid}))
	chief, goblins := l.ledger[foe(number, 0)] > 0, l.ledger[foe(number, 1)]+l.ledger[foe(number, 2)]
	p := posting{{taker, coins}: 3 * goblins}
	claims := func(id string) bool {
		if l.claimed[id] == 0 {
			l.claimed[id] = number
		}
		return l.claimed[id] == number
	}
	if chief && claims("chief") {
		if p[account{taker, coins}] += 100; !l.ringKept {
			p[account{taker, ring}] = 1
		}
	}
	if chief && goblins == 2 && claims("den") {
		p[account{taker, coins}] += 20
	}
	l.post(p, 1)
	l.paid[number], l.roster = p, history{}
}

// resume goes on with any fight, once its ending is undone if it has one.
func (l *life) resume() {
	if l.fights == 0 {
		return
	}
	number := 1 + l.IntN(l.fights)
	if p := l.paid[number]; p != nil {
		must(l.UndoEnd(number))
		for a := range p {
			if a.what == ring && l.ledger[a] == 0 {
				p[a], l.ringKept = 0, true
			}
		}
		l.post(p, -1)
		if !l.ringKept || l.claimed["chief"] != number {
			maps.DeleteFunc(l.claimed, func(_ string, by int) bool { return by == number })
		}
		l.paid[number], l.roster = nil, history{}
	}
	must(l.Resume(number))
}

func (l *life) export() {
	var out bytes.Buffer
	cast := must(exchange.Gather(l.Campaign, l.Roster().Search(campaign.Query{Kind: campaign.PCs}), exchange.JSON, true))
	format := []exchange.Format{exchange.JSON, exchange.CSV}[l.IntN(2)]
	check(l.t, exchange.Export{Ruleset: l.Ruleset(), Rulings: l.Rulings(), Characters: cast, Printer: locale.New(locale.English)}.Write(&out, format))
	l.oldFile = out.Bytes()
}

// update imports an older export, which must change no number.
func (l *life) update() {
	veterans := l.Veterans()
	if l.oldFile == nil || !veterans["aya"] || !veterans["bo"] {
		return
	}
	im := exchange.NewImport(must(exchange.Read(l.oldFile, exchange.Options{})), l.Roster(), l.Rulings())
	im.OnClash, im.Veterans = exchange.Update, veterans
	quiet := func(int, int) {}
	if preview := must(im.Preview(l.t.Context(), quiet)); preview.Count(exchange.Add) == 0 {
		l.change(nil, must(preview.Stage(l.t.Context(), l.Campaign, quiet)))
	}
}

func (l *life) restart() {
	check(l.t, l.Close())
	l.Campaign, l.roster = must(l.data.Open(l.ID())), history{}
}

func (l *life) actions() map[string]func() {
	n, id, what, from, to := 1+l.IntN(9), l.pick(pcs), l.pick([]string{potion, ring}), l.pick(owners), l.pick(owners)
	wound := func() {
		l.play(func(id, name string) (fight.Step, posting) {
			return fight.Damage{Actors: []string{name}, Amount: n}, posting{{id, hp}: -n}
		})
	}
	return map[string]func(){
		"start": l.start, "join": l.join, "beat": l.beat, "beat again": l.beat, "beat more": l.beat, "correct": l.correct, "end": l.end,
		"resume": l.resume, "export": l.export, "update": l.update, "restart": l.restart, "wound": wound, "wound again": wound,
		"pause": func() { check(l.t, l.Pause()) },
		"drink": func() {
			l.play(func(id, name string) (fight.Step, posting) {
				return fight.Use{Actor: name, Ability: potion, Targets: []string{name}}, posting{{id, hp}: 4, {id, potion}: -1}
			})
		},
		"rest": func() {
			l.play(func(id, name string) (fight.Step, posting) {
				return fight.Rest{Actors: []string{name}, Amount: new(must(dice.ParseFormula(fmt.Sprint(n))))}, posting{{id, hp}: n}
			})
		},
		"count": func() {
			by := []int{n, -1}[n%2]
			l.play(func(string, string) (fight.Step, posting) {
				return fight.Count{Name: rations.what, By: by}, posting{rations: by}
			})
		},
		"undo": func() {
			for f := l.scene(); n > 0; n -= 3 {
				l.travel(&l.history().done, &l.history().undone, -1, f.Undo)
			}
		},
		"redo":        func() { f := l.scene(); l.travel(&l.history().undone, &l.history().done, 1, f.Redo) },
		"roster undo": func() { l.travel(&l.roster.done, new([]posting), -1, l.Undo) },
		"edit":        func() { l.edit(id, posting{{id, hp}: n}, func(s *sheet.Sheet) { s.HP += n }) },
		"rename":      func() { l.edit(l.pick([]string{id, "goblin", "chief"}), nil, func(s *sheet.Sheet) { s.Name += "x" }) },
		"give": func() {
			if count := max(min(l.ledger[account{from, what}], n), 1); from != to {
				l.change(posting{{from, what}: -count, {to, what}: count}, func(r *campaign.Roster) error { return r.Move(from, to, thing(what, count)) })
			}
		},
		"buy": func() {
			price := min(max(l.ledger[account{id, coins}], 0), n)
			l.change(posting{{id, potion}: 1, {id, coins}: -price}, func(r *campaign.Roster) error {
				return r.Buy(campaign.Deal{Owner: id, Thing: thing(potion, 1), Price: price})
			})
		},
	}
}

// disagreement compares the ledger with a campaign's roster, and with the scene that it is playing.
func (l *life) disagreement(c *store.Campaign) string {
	got, r := posting{}, c.Roster()
	for _, id := range owners {
		if character, ok := r.Get(id); ok {
			got[account{id, hp}] = character.Sheet.HP
		}
		got[account{id, coins}] = r.Balance(id, campaign.Money).Left()
		for _, t := range r.Bag(id) {
			if got[account{id, t.Name}] += t.Count; t.Name == potion && t.Count > 0 && t.Use() == "" {
				return id + " has a potion that cannot be drunk"
			}
		}
		for _, what := range []string{hp, coins, potion, ring} {
			if a := (account{id, what}); got[a] != l.ledger[a] {
				return fmt.Sprintf("%v is %d, want %d", a, got[a], l.ledger[a])
			}
		}
	}
	left := func(counters []fight.Meter) int { return append(slices.Clone(counters), fight.Meter{})[0].Value }
	if n := left(r.Counters); n != l.ledger[rations] || c.Live() != nil && left(c.Live().State().Counters) != n {
		return fmt.Sprintf("the counters are %v, want %d there and in the scene", r.Counters, l.ledger[rations])
	}
	if f := c.Live(); f != nil {
		for _, k := range f.State().Combatants {
			if slices.Contains(pcs, k.Origin) && (k.HP != got[account{k.Origin, hp}] || k.ResourceValues()[potion] != got[account{k.Origin, potion}]) {
				return fmt.Sprintf("in the scene, %s has %d HP and %v, want %v", k.Origin, k.HP, k.ResourceValues(), got)
			}
		}
	}
	return ""
}

func TestEveryHPCountAndCoinIsWhatAPlainLedgerSays(t *testing.T) {
	for i, rs := range systems.All() {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(rs.Key(), seed), func(t *testing.T) {
				t.Parallel()
				l := newLife(t, rs, seed+100*uint64(i))
				var story []string
				for n := range 150 {
					actions := l.actions()
					story = append(story, l.pick(slices.Sorted(maps.Keys(actions))))
					actions[story[n]]()
					// Some steps go unseen by the roster, and at others the files alone must tell, as after a crash.
					seen := []*store.Campaign{l.Campaign, l.Campaign, nil, nil}[l.IntN(4)]
					if n%10 == 9 {
						seen = must(l.data.Read(l.ID()))
					}
					if seen == nil {
						continue
					}
					if fault := l.disagreement(seen); fault != "" {
						t.Fatalf("%s after %q", fault, story[max(n-25, 0):])
					}
				}
			})
		}
	}
}
