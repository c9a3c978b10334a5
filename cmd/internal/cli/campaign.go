package cli

import (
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

// openOrCreate opens a campaign of this system for changes. The caller closes it.
func (c *call) openOrCreate(name string, rs fight.Ruleset) (*store.Campaign, error) {
	data := store.New(c.options.Data)
	info, err := data.Find(name)
	switch {
	case isNew(err):
		return data.Create(name, rs)
	case err != nil:
		return nil, err
	case info.Err == nil && info.System != rs.Key():
		return nil, problem.New("cli.other_system", info.Name, info.System, rs.Key())
	}
	return data.Open(info.ID)
}
