// Package games is where the Rules page meets a system whose game the GM defines.
package games

import (
	"fyne.io/fyne/v2/container"
	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
)

// NewEditor returns an editor of the campaign's game. Save makes a game the
// campaign's, as one thing to undo, and reports whether that changed it.
type NewEditor func(h *host.Host, save func(game json.RawMessage) bool) Editor

// Presets lists a system's ready games, the barest first. Most systems have none.
func Presets(p *locale.Printer, rs fight.Ruleset) []fight.GamePreset {
	if presetter, has := rs.(fight.SupportsPresets); has {
		return presetter.Presets(p.T)
	}
	return nil
}

// Editor keeps what is typed for as long as the page lasts.
type Editor interface {
	// Tabs lays it out afresh, in the present language.
	Tabs() []*container.TabItem
	// Refresh follows a game that was changed elsewhere, as by undo.
	Refresh()
}

// Held lists the sheets that have a value other than its default in a field.
// Part is a part's column, or empty. The bin counts.
func Held(r *campaign.Roster, part, key string) (holders []Holder) {
	schema := r.Ruleset().Schema()
	for _, c := range append(r.Characters(), r.Search(campaign.Query{Kind: campaign.Bin})...) {
		holder := Holder{Name: c.Sheet.Name}
		for path, text := range schema.Form(c.Sheet) {
			if path.Part == part && path.Key == key && isSet(schema, path, text) {
				holder.Values = append(holder.Values, text)
			}
		}
		if holder.Values != nil {
			holders = append(holders, holder)
		}
	}
	return holders
}

// Holder is a sheet that has values in a field.
type Holder struct {
	Name   string
	Values []string
}

func isSet(schema *sheet.Schema, path sheet.Path, text string) bool {
	f, _ := schema.Field(path)
	return text != f.Default && (f.Default != "" || text != "0")
}
