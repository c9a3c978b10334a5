package campaign

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// maxThings is how many kinds the stash, or a reward, holds.
const maxThings = 10_000

// Bag lists what a character has on their sheet, or TheParty in its stash.
func (r *Roster) Bag(owner string) []sheet.Thing {
	if c, ok := r.Get(owner); ok {
		return r.rules.Schema().Bag(&c.Sheet)
	}
	return slices.Clone(r.holding(owner).Items)
}

// Give puts things in the bag of a character or of TheParty. What a sheet has no room for goes
// to the stash. After an error, here and below, the roster is to be thrown away.
func (r *Roster) Give(owner string, things ...sheet.Thing) (err error) {
	if err := r.checkOwner(owner); err != nil {
		return err
	}
	c, onSheet := r.Get(owner)
	stash := r.holding(TheParty)
	for _, t := range things {
		t = t.Times(t.Count)
		if err = t.Check(); err == nil && onSheet {
			c.Sheet, t.Count, err = r.rules.Schema().Put(c.Sheet, t)
		}
		if err == nil && t.Count > 0 {
			stash.Items, err = stacked(stash.Items, t)
		}
		if err != nil {
			return err
		}
	}
	if onSheet && len(things) > 0 {
		err = r.putPlayed(c)
	}
	return cmp.Or(err, r.hold(stash))
}

// stacked is sheet.Stack within the limits.
func stacked(have []sheet.Thing, more ...sheet.Thing) ([]sheet.Thing, error) {
	all := sheet.Stack(have, more...)
	if len(all) > maxThings {
		return nil, problem.New("too_many_rows", maxThings)
	}
	for _, t := range all {
		if err := t.Check(); err != nil {
			return nil, problem.At(err, "campaign.at_character", t.Name)
		}
	}
	return all, nil
}

// reclaim takes what an owner has of some things, and returns what was lacking.
func (r *Roster) reclaim(owner string, things ...sheet.Thing) (short []sheet.Thing, err error) {
	c, onSheet := r.Get(owner)
	if !onSheet {
		h := r.holding(owner)
		h.Items, short = without(h.Items, things)
		return short, r.hold(h)
	}
	for _, t := range things {
		if c.Sheet, t.Count, err = r.rules.Schema().Take(c.Sheet, t); err != nil {
			return nil, err
		}
		if t.Count > 0 {
			short = append(short, t)
		}
	}
	return short, r.putPlayed(c)
}

// Had returns what play has done to a character's counts and arms.
func (r *Roster) Had(id string) sheet.Had { return r.had[id] }

// Remember replaces what a character has Had.
func (r *Roster) Remember(id string, had sheet.Had) {
	if !maps.Equal(had, r.had[id]) {
		all := map[string]sheet.Had{}
		maps.Copy(all, r.had)
		all[id], r.had = had, all
	}
}

// putPlayed is Put for one whose counts or arms play has changed.
func (r *Roster) putPlayed(c Character) error {
	r.Remember(c.ID, r.rules.Schema().Note(r.had[c.ID], r.characters[c.ID].Sheet, c.Sheet))
	_, err := r.Put(c)
	return err
}

func without(have, taken []sheet.Thing) (left, short []sheet.Thing) {
	left = slices.Clone(have)
	for _, t := range taken {
		if i := slices.IndexFunc(left, t.Stacks); i >= 0 {
			n := min(t.Count, left[i].Count)
			left[i].Count, t.Count = left[i].Count-n, t.Count-n
		}
		if t.Count > 0 {
			short = append(short, t)
		}
	}
	return slices.DeleteFunc(left, func(t sheet.Thing) bool { return t.Count <= 0 }), short
}

// Take removes a thing from a bag, which must hold that many.
func (r *Roster) Take(owner string, t sheet.Thing) error {
	if err := t.Check(); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.Bag(owner), func(had sheet.Thing) bool { return had.Stacks(t) && had.Count >= t.Count }) {
		return problem.New("rewards.too_few", t.Name, t.Count)
	}
	_, err := r.reclaim(owner, t)
	return err
}

// Move hands a thing from one bag to another.
func (r *Roster) Move(from, to string, t sheet.Thing) error {
	if err := r.Take(from, t); err != nil {
		return err
	}
	return r.Give(to, t)
}

// Find gives money and things that no fight has won.
func (r *Roster) Find(s Share, at time.Time) error {
	return cmp.Or(r.Give(s.Owner, s.Items...), r.pay(Deal{At: at}, s.Owner, s.Money, NewDeed(Found, s.Items...)))
}

// Deal is a purchase or a sale. Price is for the whole of it, and 0 waives it.
type Deal struct {
	Owner string
	Thing sheet.Thing
	Price int
	// At and Reason go in the ledger, where players may read it.
	At     time.Time
	Reason string
}

// Purses says what a buyer pays from their own money, and what the party's makes up. It refuses if both fall short.
func (r *Roster) Purses(buyer string, price int) (own, party int, _ error) {
	have, shared := max(r.Balance(buyer, Money).Left(), 0), 0
	if buyer != TheParty {
		shared = max(r.Balance(TheParty, Money).Left(), 0)
	}
	if have+shared < price {
		return 0, 0, problem.New("rewards.too_dear", price, have+shared)
	}
	return min(have, price), max(price-have, 0), nil
}

// Buy gives a thing and takes its price.
func (r *Roster) Buy(d Deal) error {
	own, party, err := r.Purses(d.Owner, d.Price)
	return cmp.Or(checkAmount(d.Price, 0), err, r.Give(d.Owner, d.Thing), r.pay(d, d.Owner, -own, NewDeed(Bought, d.Thing)), r.pay(d, TheParty, -party, nil))
}

// Sell takes a thing and gives its price.
func (r *Roster) Sell(d Deal) error {
	return cmp.Or(checkAmount(d.Price, 0), r.Take(d.Owner, d.Thing), r.pay(d, d.Owner, d.Price, NewDeed(Sold, d.Thing)))
}

func (r *Roster) pay(d Deal, owner string, amount int, deed *Deed) error {
	if amount == 0 && deed == nil {
		return nil
	}
	return r.Record(Line{Owner: owner, Ledger: Money, Amount: amount, At: d.At, Reason: d.Reason, PlayersReason: d.Reason, Deed: deed})
}

// Identify rolls the counts of loot, and makes what is named like a known thing that thing: the
// armoury's, or else the stash's, a PC's or anyone's. What comes to none is left out.
func (r *Roster) Identify(armoury Armoury, roller dice.Roller, loot ...sheet.Thing) (found []sheet.Thing) {
	var known map[string]sheet.Thing
	for _, t := range loot {
		if f, err := dice.ParseFormula(t.Dice); t.Dice != "" && err == nil {
			t.Count = roller.Total(dice.Ask{}, f)
		}
		if t.Part == "" {
			if known == nil {
				known = r.known(armoury, loot)
			}
			if it, is := known[sheet.Stem(t.Name)]; is {
				t = it.Times(t.Count)
			}
		}
		if t.Count > 0 {
			found = sheet.Stack(found, t.Times(t.Count))
		}
	}
	return found
}

// known has things by the stems of their names. One with a use comes before one without.
func (r *Roster) known(armoury Armoury, sought []sheet.Thing) map[string]sheet.Thing {
	known := map[string]sheet.Thing{}
	learn := func(t sheet.Thing, names ...string) {
		for _, name := range names {
			if old, is := known[sheet.Stem(name)]; !is || old.Part == "" && t.Part != "" {
				known[sheet.Stem(name)] = t
			}
		}
	}
	wares := append(armoury.Wares(), r.Bag(TheParty)...)
	for _, t := range wares {
		learn(t, t.Name)
	}
	for _, t := range wares {
		learn(t, t.Names()...)
	}
	schema, stems := r.rules.Schema(), map[string]string{}
	isSought := func(name string) bool { // A bestiary has the same few names over and over.
		if stems[name] == "" {
			stems[name] = sheet.Stem(name)
		}
		return known[stems[name]].Part == "" && slices.ContainsFunc(sought, func(t sheet.Thing) bool { return stems[t.Name] == stems[name] })
	}
	for _, t := range sought {
		stems[t.Name] = sheet.Stem(t.Name)
	}
	for _, c := range append(r.Search(Query{Kind: PCs, Sort: ByAdded}), r.Characters()...) {
		if slices.ContainsFunc(schema.RowNames(&c.Sheet), isSought) {
			for _, held := range append(schema.Counted(&c.Sheet), schema.Arms(&c.Sheet)...) {
				learn(schema.AsNew(held.Thing), held.Names()...)
			}
		}
	}
	return known
}
