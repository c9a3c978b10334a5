// Package sample makes the campaigns that a first start offers.
//
// In their files, a string that starts with "sample." or "SYSTEM.label." is a key of the catalogues.
package sample

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/assets"
	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/storage/store"
)

type file struct {
	Name string
	fight.Rulings
	Characters []struct {
		Key      string
		Template bool
		Reward   campaign.Reward
		Sheet    json.RawMessage
	}
	// Encounters pick characters by their keys. The party meets the first at once.
	Encounters []struct {
		campaign.Encounter
		Reward campaign.Reward
	}
}

// purse is what the party sets out with.
const purse = 60

var textKey = regexp.MustCompile(`"(sample|\w+\.label)\.[\w.]+"`)

func read(p *locale.Printer, rs fight.Ruleset) (f file, _ error) {
	data, err := assets.Sample(rs.Key())
	if err != nil {
		return f, err
	}
	data = textKey.ReplaceAllFunc(data, func(key []byte) []byte {
		text, _ := json.Marshal(p.T(string(key[1 : len(key)-1]))) // A string always encodes.
		return text
	})
	err = json.Unmarshal(data, &f)
	return f, err
}

// Examples returns the armed characters of one side of a system's sample, as far as a campaign's rules can make them.
func Examples(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings, side sheet.Side) (examples []sheet.Sheet) {
	f, _ := read(p, rs) // A system need not have any.
	for _, c := range f.Characters {
		s, err := rs.Schema().Read(c.Sheet, rulings.Rows(rs))
		if err != nil || s.Side != side || rs.Schema().WeaponNames(&s) == nil {
			continue
		}
		if mechanics, has := rs.(fight.SupportsMechanics); has {
			mechanics.Rescale(&s, rulings)
		}
		examples = append(examples, s)
	}
	return examples
}

// Create makes and opens a system's sample in the printer's language, with a fight ready to play.
func Create(into *store.Store, p *locale.Printer, rs fight.Ruleset) (*store.Campaign, error) {
	f, err := read(p, rs)
	if err != nil {
		return nil, err
	}
	if f.Rulings, err = f.WithPreset(rs, p.T); err != nil {
		return nil, err
	}
	if err := f.addTable(p); err != nil {
		return nil, err
	}
	c, err := into.Create(FreeName(into, f.Name), rs)
	if err != nil {
		return nil, err
	}
	if err := f.furnish(c); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

// addTable gives the game a table to roll on between fights, on which the first template roams.
func (f *file) addTable(p *locale.Printer) (err error) {
	var foe string
	for _, c := range slices.Backward(f.Characters) {
		if c.Template {
			foe = gjson.GetBytes(c.Sheet, "name").Str
		}
	}
	var g game.Game
	if f.Game != nil {
		err = json.Unmarshal(f.Game, &g)
	}
	g.Tables = append(g.Tables, game.Table{Key: "road", Label: p.T("sample.road"), Roll: "1d6", Rows: []game.Row{
		{To: 1, Text: p.T("sample.road.quiet")}, {To: 3, Text: p.T("sample.road.pack", "{2d6}")}, {To: 6, Text: p.T("sample.road.foes", foe, "{1d3+1}", "{2d6}")},
	}})
	if err == nil {
		f.Game, err = json.Marshal(g)
	}
	return err
}

// furnish sets the rulings first, since they shape the sheets.
func (f *file) furnish(c *store.Campaign) error {
	if err := c.SetRulings(f.Rulings); err != nil {
		return err
	}
	money := campaign.Line{Owner: campaign.TheParty, Ledger: campaign.Money, Amount: purse, At: c.Now()}
	if err := c.Change(func(r *campaign.Roster) error { return errors.Join(f.fill(r), r.Record(money)) }); err != nil {
		return err
	}
	return start(c, f.Encounters[0].Encounter)
}

// FreeName returns a name that no campaign has: base, or base and a number.
func FreeName(in *store.Store, base string) string {
	all, _ := in.Campaigns() // Create reports a folder that cannot be read.
	name := base
	for n := 2; slices.ContainsFunc(all, func(info store.Info) bool { return info.Name == name }); n++ {
		name = typed.JoinNumber(base, strconv.Itoa(n))
	}
	return name
}

// fill also turns the encounters' keys into the roster's IDs.
func (f *file) fill(r *campaign.Roster) error {
	ids, rs := map[string]string{}, r.Ruleset()
	for _, c := range f.Characters {
		sheet, err := rs.Schema().Read(c.Sheet, f.Rows(rs))
		if err == nil {
			ids[c.Key], err = r.Put(campaign.Character{Sheet: sheet, Template: c.Template})
		}
		if err == nil {
			err = r.SetReward(ids[c.Key], c.Reward)
		}
		if err != nil {
			return err
		}
	}
	for i, e := range f.Encounters {
		identify(e.Picks, ids)
		for _, w := range e.Waves {
			identify(w.Picks, ids)
		}
		id, err := r.PutEncounter(e.Encounter)
		if err == nil {
			err = r.SetReward(id, e.Reward)
		}
		if err != nil {
			return err
		}
		f.Encounters[i].ID = id
	}
	return nil
}

// identify turns the file's keys into the roster's IDs.
func identify(picks []campaign.Pick, ids map[string]string) {
	for i := range picks {
		picks[i].ID = ids[picks[i].ID]
	}
}

func start(c *store.Campaign, e campaign.Encounter) error {
	var picks []campaign.Pick
	for _, id := range c.Roster().Party() {
		if !slices.ContainsFunc(e.Picks, func(p campaign.Pick) bool { return p.ID == id }) {
			picks = append(picks, campaign.Pick{ID: id, Count: 1})
		}
	}
	sheets, err := c.Roster().Muster(append(picks, e.Picks...), nil)
	if err != nil {
		return err
	}
	setup, err := e.Setup(c.Rulings(), sheets)
	if err == nil {
		_, err = c.StartFight(e, setup)
	}
	return err
}
