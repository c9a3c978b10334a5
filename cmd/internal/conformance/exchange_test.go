package conformance

import (
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/storage/disk"
	"riposte/storage/exchange"
	"riposte/storage/store"
)

// sheetsOf writes a campaign's sheets, to compare them with another's. Unless whole, they have no effects or notes.
func sheetsOf(c *store.Campaign, whole bool) string {
	var lines []string
	for _, character := range c.Roster().Characters() {
		if schema := c.Ruleset().Schema(); !whole {
			form := schema.Form(character.Sheet)
			maps.DeleteFunc(form, func(path sheet.Path, _ string) bool {
				f, _ := schema.Field(path)
				return f.Kind == sheet.EffectsField || path.Part == sheet.TriggersPart || path.Key == "notes"
			})
			character.Sheet, _ = schema.Build(form, c.Rulings().Rows(c.Ruleset()))
		}
		lines = append(lines, string(must(character.Sheet.MarshalJSON())))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func testImportAndExport(t *testing.T, e evening) {
	for i, format := range exchange.Formats() {
		if format.Holds(len(e.Roster().Characters())) != nil {
			continue
		}
		languages := locale.Languages()
		out := exchange.Export{Ruleset: e.Ruleset(), Rulings: e.Rulings(), Printer: locale.New(languages[i%len(languages)])}
		out.Characters = must(exchange.Gather(e.Campaign, e.Roster().Characters(), format, true))
		file := filepath.Join(t.TempDir(), "cast"+format.Extension())
		check(t, disk.WriteFile(file, func(w io.Writer) error { return out.Write(w, format) }))

		other := newCampaign(t, e.store, string(format), must(systems.Find(e.Ruleset().Key())), e.Rulings())
		check(t, other.Close())
		riposte(t, "import", file, "--campaign", other.Name(), "--data", e.store.Dir())
		whole := out.LeftOut(format) == nil
		same(t, "importing "+string(format), sheetsOf(must(e.store.Read(other.ID())), whole), sheetsOf(e.Campaign, whole))
	}
}
