package store

import (
	"errors"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/engine/systems/dcrs"
)

// shaped is a system whose every binding has a schema of its own.
type shaped struct {
	dcrs.Ruleset
	game   string
	schema *sheet.Schema
}

func init() { systems.Register(shaped{schema: rules.Schema()}) }

func (shaped) Key() string             { return "shaped" }
func (shaped) Takes() []string         { return []string{fight.GameKey} }
func (s shaped) Schema() *sheet.Schema { return s.schema }

func (shaped) Bind(r fight.Rulings) (fight.Ruleset, error) {
	return shaped{game: string(r.Game), schema: new(*rules.Schema())}, nil
}

func TestTheRulesetIsBoundToTheCampaignsRulings(t *testing.T) {
	s := storeAt(tempDir(t))
	c := must(s.Create("Own", must(systems.Find("shaped"))))
	defer c.Close()
	game := fight.Rulings{Game: json.RawMessage(`{"a":1}`)}
	ok(t, errors.Join(c.Change(addCast), c.SetRulings(game)))
	for _, rs := range []fight.Ruleset{c.Ruleset(), c.Roster().Ruleset(), must(s.Read(c.ID())).Roster().Ruleset()} {
		if got := rs.(shaped).game; got != `{"a":1}` {
			t.Errorf("it is bound to %q", got)
		}
	}
	if !c.CanUndo() || len(c.Roster().Characters()) != 2 {
		t.Error("the roster is not read anew, with its undo")
	}
	ok(t, errors.Join(start(c), c.Change(addCast), end(c), c.SetRulings(game)))
	if !c.CanUndo() {
		t.Error("rulings with the same definitions take away undo")
	}
}
