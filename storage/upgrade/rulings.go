package upgrade

import (
	"maps"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"
)

// defaults holds what each switch meant where formats 1 and 2 did not state it.
var defaults = map[string]map[string]string{
	"dcrs": {
		"count": "all", "penalty_rounding": "up", "protection_rounding": "down", "sustain_target": "same", "penalty_on": "achievement",
		"penalty_ends": "after_action", "penalty_initiative": "no", "sword_just": "all", "feint_block": "anyone",
	},
	"ctb": {
		"die": "d20", "rounding": "nearest", "margin_damage": "full", "speaking": "slowest_first", "two_weapon_an": "one_base",
		"failed_impact": "defender", "overflow": "wind", "failed_counter": "rc", "declaring": "when_free",
	},
}

// Switches states every switch of an older format, or of version 1 of a file
// of rulings, so that it keeps its meaning whatever today's defaults are.
func Switches(system string, stated map[string]string) map[string]string {
	all := maps.Clone(defaults[system])
	if all == nil {
		return stated
	}
	maps.Copy(all, stated)
	return all
}

// pinned is Switches for JSON, which may be missing. What cannot be read is left for reading to refuse.
func pinned(system string, stored []byte) []byte {
	var stated map[string]string
	if len(stored) > 0 && json.Unmarshal(stored, &stated) != nil {
		return stored
	}
	all, _ := json.Marshal(Switches(system, stated)) // Text cannot fail.
	return all
}

// pinnedIn pins the rulings of a campaign, a fight's start or a "rulings" step.
func pinnedIn(system string, object []byte) []byte {
	if defaults[system] == nil {
		return object
	}
	return with(object, "rulings", pinned(system, []byte(gjson.GetBytes(object, "rulings").Raw)))
}
