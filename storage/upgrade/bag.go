package upgrade

import (
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/campaign"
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
func packBags(r *campaign.Roster, all []carried) error {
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
	for _, c := range all {
		for _, t := range c.Items {
			if err := pack(r, c.ID, t); err != nil {
				return err
			}
		}
	}
	return nil
}

func pack(r *campaign.Roster, owner string, t sheet.Thing) error {
	if t.Part == sheet.ResourcesPart {
		t.Part = ""
	}
	if t.Part == sheet.AbilitiesPart { // Even a spell could be given away. It is now a scroll of sorts.
		t.Values = maps.Clone(t.Values)
		delete(t.Values, "cost")
		delete(t.Values, "uses")
	}
	known := r.Identify(r.Armoury(), nil, t)
	if r.Give(owner, known...) == nil {
		return nil
	}
	return r.Give(campaign.TheParty, known...) // Its sheet cannot take it.
}
