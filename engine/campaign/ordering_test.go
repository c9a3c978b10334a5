package campaign

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAnOrderingAgreesWithAWholeSortAfterAnyEdits(t *testing.T) {
	ok(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		r := cast()
		rosters := []*Roster{r}
		for range 12 {
			r = rapid.SampledFrom(rosters).Draw(t, "from").Clone()
			rosters = append(rosters, r)
			c, _ := cast().Get("aya")
			c.ID = rapid.SampledFrom([]string{"aya", "oni", "x", "y", "z"}).Draw(t, "id")
			c.Sheet.Name, c.Sheet.HP = rapid.StringMatching("[ab] [0-9]").Draw(t, "name"), rapid.IntRange(1, 3).Draw(t, "hp")
			must(r.Put(c))
			r.Purge(rapid.SampledFrom([]string{"", "oni", "x"}).Draw(t, "purged"))

			order := rapid.SampledFrom([]Order{ByName, ByKind, ByHP, ByAdded}).Draw(t, "order")
			want := slices.SortedFunc(maps.Values(r.characters), order.compare)
			if !slices.EqualFunc(r.Search(Query{Sort: order}), want, func(c Character, m *member) bool { return c.ID == m.ID }) {
				t.Fatal("the orders differ")
			}
		}
	})
}
