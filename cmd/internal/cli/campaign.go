package cli

import (
	"errors"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/store"
)

// readCampaign opens a campaign to look at, even while the app has it open.
func (c *call) readCampaign(name string) (*store.Campaign, error) {
	data := store.New(c.options.Data)
	info, err := data.Find(name)
	if err != nil {
		return nil, err
	}
	return data.Read(info.ID)
}

func isNew(err error) bool { return problem.Has(err, "storage.no_campaign") }

// create makes a campaign of a game, which may be nil. The caller closes it.
func (c *call) create(name string, rs fight.Ruleset, game json.RawMessage) (*store.Campaign, error) {
	stored, err := store.New(c.options.Data).Create(name, rs)
	if err != nil || game == nil {
		return stored, err
	}
	if err := stored.SetRulings(fight.Rulings{Game: game}); err != nil {
		return nil, errors.Join(err, stored.Close())
	}
	return stored, nil
}

// openOrCreate opens a campaign of this system for changes, and gives the game only to a new one. The caller closes it.
func (c *call) openOrCreate(name string, rs fight.Ruleset, game json.RawMessage) (*store.Campaign, error) {
	data := store.New(c.options.Data)
	info, err := data.Find(name)
	switch {
	case isNew(err):
		return c.create(name, rs, game)
	case err != nil:
		return nil, err
	case info.Err == nil && info.System != rs.Key():
		return nil, problem.New("cli.other_system", info.Name, info.System, rs.Key())
	}
	return data.Open(info.ID)
}
