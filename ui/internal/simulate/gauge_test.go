package simulate

import (
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/sim"
	"riposte/ui/internal/host/hosttest"
)

func TestTheGaugeFollowsEditsAndRestsOtherwise(t *testing.T) {
	state := stateOf(t, skirmish)
	h := hosttest.New(t, state.Ruleset)
	var ids [2]string
	h.Change(func(r *campaign.Roster) (err error) {
		for who := range ids {
			ids[who], err = r.Put(campaign.Character{Sheet: state.Combatants[who].Sheet, Template: who == 1})
			must(t, err)
		}
		return nil
	})
	against := func(n int) []campaign.Pick { return []campaign.Pick{{ID: ids[0], Count: 1}, {ID: ids[1], Count: n}} }
	horde := campaign.Encounter{Waves: []campaign.Wave{{ID: "w", Turn: 1, Picks: against(11)[1:]}}}
	g := NewGauge(h)
	h.Window.SetContent(g.View)
	g.Judge(against(1)[:1], campaign.Encounter{})
	if g.View.Visible() {
		t.Error("a party alone is judged")
	}
	g.Judge(against(1), campaign.Encounter{})
	h.Lull = 0
	g.Judge(against(1), horde)
	wantText(t, h, "Deadly")
	wantText(t, h, "Ronin goes down in")
	wantText(t, h, "<1%")

	h.Lull = time.Hour
	g.Judge(against(1), horde)
	wantText(t, h, "Deadly")
	h.Change(func(r *campaign.Roster) error {
		c, _ := r.Get(ids[0])
		c.Sheet.HP--
		_, err := r.Put(c)
		return err
	})
	g.Judge(against(1), horde)
	if texts := strings.Join(hosttest.Texts(h.Window), "\n"); strings.Contains(texts, "Deadly") {
		t.Errorf("the verdict outlives an edit of a sheet: %s", texts)
	}
}

func TestTheChartSpansTheNumbersThatMatter(t *testing.T) {
	for _, c := range []struct {
		safe, hopeless int
		want           []int
	}{
		{0, 1, []int{1}},
		{2, 6, []int{2, 3, 4, 5, 6}},
		{26, 45, []int{24, 27, 30, 33, 36, 39, 42, 45, 48}},
		{500, 600, []int{100}},
	} {
		got, err := span(func(n int) (*sim.Report, error) {
			r := &sim.Report{Runs: 100, Party: []sim.Member{{}}}
			r.Party[0].Downs = min(max(100*(n-c.safe)/(c.hopeless-c.safe), 0), 100)
			r.Count[sim.Win] = 100 - r.Party[0].Downs
			return r, nil
		})
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%+v: %v, %v", c, got, err)
		}
	}
}
