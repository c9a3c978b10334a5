package reference

import (
	"github.com/goccy/go-json"

	"riposte/assets"
	"riposte/engine/fight"
)

// topic is one item of a system's outline.json. Its texts are "rules.", the
// system's key and its name, and then ".game.1", ".ours.1", ".brief.1" and so on.
type topic struct {
	Name   string        `json:"topic"`
	Tables []tableSource `json:"tables"`
	// Switches are the keys of the rulings that it shows.
	Switches []string `json:"switches"`
	// Written are those of them whose default is the game's own rule, and so no ruling of ours.
	Written []string `json:"written"`
	// SetAside names, by the key of a switch, the texts that no longer hold once a table's own mechanic replaces it.
	SetAside map[string][]string `json:"set_aside"`
	// Shared are the keys of rulings' texts that several systems have.
	Shared []string `json:"shared"`
}

// tableSource says where a table comes from. By default its titles are the
// text of its name, and its rows are numbered under that.
type tableSource struct {
	Name string `json:"name"`
	// Switch is the key of a ruling whose value the rows take as their argument.
	Switch string `json:"switch"`
	// Computed takes the rows from the ruleset, an fight.SupportsRuleTables.
	Computed bool `json:"computed"`
	// Editable stands for the rows that a campaign may edit, a table for each group.
	Editable bool `json:"editable"`
}

func outlineOf(rs fight.Ruleset) []topic {
	data, err := assets.SystemData(rs.Key(), "outline.json")
	if err != nil {
		return nil
	}
	var outline []topic
	if err := json.Unmarshal(data, &outline); err != nil {
		panic(rs.Key() + "/outline.json: " + err.Error())
	}
	return outline
}
