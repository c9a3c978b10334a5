package upgrade

import (
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/assets/gear"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// carried is what a character had beside their sheet.
type carried struct {
	ID    string
	Items []sheet.Thing
}

// unpackItems takes the items of characters and of the party out of an older roster.
func unpackItems(data []byte) (_ []byte, all []carried) {
	var holdings []string
	for _, h := range gjson.GetBytes(data, "holdings").Array() {
		var c carried
		if json.Unmarshal([]byte(h.Raw), &c) == nil && len(c.Items) > 0 {
			all = append(all, c)
			h.Raw = gjson.Get(h.Raw, "{id,lines,reward}").Raw
		}
		holdings = append(holdings, h.Raw)
	}
	if all == nil {
		return data, nil
	}
	return with(data, "holdings", []byte("["+strings.Join(holdings, ",")+"]")), all
}

// packBags makes things of the armoury's gear, and puts items in their owners' bags.
func packBags(r *campaign.Roster, all []carried, rulings fight.Rulings) error {
	schema := r.Ruleset().Schema()
	if armoury := slices.Clone(r.Armoury()); armoury != nil {
		for i, g := range armoury {
			if g.Name == "" {
				g.Name = g.Values["name"]
				armoury[i], _ = schema.Tidy(g, nil) // What the rules no longer allow stays as it was.
			}
		}
		if err := r.SetArmoury(armoury); err != nil {
			return err
		}
	}
	known := sync.OnceValue(func() campaign.Armoury { return gear.Known(r, rulings) })
	for _, c := range all {
		for _, t := range r.Identify(known(), nil, asThings(c.Items)...) {
			if r.Give(c.ID, t) == nil {
				continue
			}
			if err := r.Give(campaign.TheParty, t); err != nil { // Its owner's sheet cannot take it.
				return err
			}
		}
	}
	return nil
}

func asThings(items []sheet.Thing) []sheet.Thing {
	for i := range items {
		switch it := &items[i]; it.Part {
		case sheet.ResourcesPart:
			it.Part = ""
		case sheet.AbilitiesPart: // Even a spell could be given away. It now spends itself.
			delete(it.Values, "cost")
			delete(it.Values, "uses")
		}
	}
	return items
}
