package cli

import (
	"riposte/engine"
	"riposte/engine/problem"
	"riposte/storage"
)

// readCampaign opens a campaign to look at, even while the app has it open.
func (c *call) readCampaign(name string) (*storage.Campaign, error) {
	store := storage.New(c.options.Data)
	info, err := store.Find(name)
	if err != nil {
		return nil, err
	}
	return store.Read(info.ID)
}

func isNew(err error) bool { return problem.Has(err, "storage.no_campaign") }

// openOrCreate opens a campaign of this system for changes. The caller closes it.
func (c *call) openOrCreate(name string, rs engine.Ruleset) (*storage.Campaign, error) {
	store := storage.New(c.options.Data)
	info, err := store.Find(name)
	switch {
	case isNew(err):
		return store.Create(name, rs)
	case err != nil:
		return nil, err
	case info.Err == nil && info.System != rs.Key():
		return nil, problem.New("cli.other_system", info.Name, info.System, rs.Key())
	}
	return store.Open(info.ID)
}
