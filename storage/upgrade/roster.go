package upgrade

import (
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/disk"
)

// StoriesFile held the changes of scores, which are now in the roster.
const StoriesFile = "stories.json"

// Beside is what an older roster relied on in the campaign's other files.
type Beside struct {
	// Stories is a sound StoriesFile, or nil.
	Stories []byte
	// Starts tells when the fight of this number began, and then its conflicted copies.
	Starts  func(fight int) []time.Time
	Rulings fight.Rulings
	// Fights has the numbers of all fights.
	Fights []int
	// Beaten gives the IDs of the characters whom a fight has beaten, and of its encounter if it was won.
	Beaten func(fight int) []string
}

// Roster reads roster.json of an older format. Keys that it carried along with no meaning are dropped.
func Roster(rs fight.Ruleset, data []byte, beside Beside) (*campaign.Roster, error) {
	if scores := gjson.GetBytes(beside.Stories, "data.scores"); scores.IsArray() {
		data = with(data, "scores", []byte(scores.Raw))
	}
	data, items := unpackItems(data)
	r, err := campaign.Decode(rs, data)
	if r == nil {
		return nil, err
	}
	endings := map[int]campaign.Ending{}
	for _, e := range r.Endings() {
		for i := range e.Written {
			c := &e.Written[i]
			if unpack(c); c.Part == sheet.ResourcesPart && c.Key == "value" {
				r.Remember(c.Character, r.Had(c.Character).Noting(c.Part, c.Row, c.From, c.To))
			}
		}
		if len(e.Shared) > 0 {
			e.Paid = beside.Beaten(e.Fight)
		}
		if e.Began == "" {
			e.Began = campaign.Identity(likeliest(e.At, beside.Starts(e.Fight)))
		}
		endings[e.Fight] = e
	}
	for _, number := range beside.Fights {
		// A fight gave the roster nothing until its end.
		if _, known := endings[number]; !known {
			endings[number] = campaign.Ending{Fight: number, Began: campaign.Identity(beside.Starts(number)[0]), Open: true, Apart: true}
		}
	}
	r.ReplaceEndings(endings)
	return r, packBags(r, items, beside.Rulings)
}

// Conditions reads the list to pick from that an older roster held, and that is now the game's.
func Conditions(roster disk.Content) (conditions []fight.Afflict) {
	if Needed(roster.Version) {
		_ = json.Unmarshal([]byte(gjson.GetBytes(roster.Data, "conditions").Raw), &conditions) // Most have none.
	}
	return conditions
}

// unpack reads a written value that is neither HP nor wear. It had no key, and
// "part/key/row" as its row; a row that was gained or lost stood in place of "true".
func unpack(c *campaign.Change) {
	words := strings.SplitN(c.Row, "/", 3)
	if c.Key != "" || len(words) < 3 {
		return
	}
	if c.Part, c.Key, c.Row = words[0], words[1], words[2]; c.Key == sheet.KeptKey {
		c.From, c.To = strconv.FormatBool(c.From != "false"), strconv.FormatBool(c.From == "false")
	}
}

// likeliest gives an ending that names no fight to the last that began before it.
func likeliest(ended time.Time, starts []time.Time) time.Time {
	best := starts[0]
	for _, rival := range starts[1:] {
		if !rival.IsZero() && !rival.After(ended) && (best.After(ended) || rival.After(best)) {
			best = rival
		}
	}
	return best
}
