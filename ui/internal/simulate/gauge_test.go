package simulate

import (
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/ground"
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
	wantText(t, h, "may well go down")
	wantText(t, h, "Ronin goes down in")
	wantText(t, h, "<1%")

	h.Lull = time.Hour
	g.Judge(against(1), horde)
	wantText(t, h, "may well go down")
	h.Change(func(r *campaign.Roster) error {
		c, _ := r.Get(ids[0])
		c.Sheet.HP--
		_, err := r.Put(c)
		return err
	})
	g.Judge(against(1), horde)
	if texts := strings.Join(hosttest.Texts(h.Window), "\n"); strings.Contains(texts, "may well go down") {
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
		{26, 45, []int{26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46}},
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

func TestMakingItHardIsOneChangeThatTheGaugeAgreesWith(t *testing.T) {
	state := stateOf(t, skirmish)
	h := hosttest.New(t, state.Ruleset)
	h.Lull = 0
	e := campaign.Encounter{Name: "Ambush"}
	h.Change(func(r *campaign.Roster) (err error) {
		rat := state.Combatants[1].Sheet
		rat.HP, rat.MaxHP = 2, 2
		for _, c := range []campaign.Character{{Sheet: state.Combatants[0].Sheet}, {Sheet: rat, Template: true}} {
			id, err := r.Put(c)
			must(t, err)
			e.Picks = append(e.Picks, campaign.Pick{ID: id, Count: 1})
		}
		e.ID, err = r.PutEncounter(e)
		return err
	})
	g := NewGauge(h)
	h.Window.SetContent(g.View)
	foes := func() int {
		h.Wait()
		e, _ = h.Campaign.Roster().Encounter(e.ID)
		g.Judge(e.Picks, e)
		h.Wait()
		return e.Picks[1].Count
	}
	// Fitting ends by judging again, which Fyne's test driver would show beside the change. The lull holds it back.
	fit := func(want sim.Verdict) {
		h.Lull = time.Hour
		g.fit(want)
		h.Wait()
		h.Lull = 0
	}
	foes()
	fit(sim.Deadly)
	if n := foes(); n < 2 || e.Picks[0].Count != 1 {
		t.Errorf("made deadly, it has %+v", e.Picks)
	}
	wantText(t, h, "The whole party may well go down")
	if h.Undo(); foes() != 1 {
		t.Errorf("undone, it has %+v", e.Picks)
	}

	e.Places, e.Picks[1].Place = ground.Line{{Name: "Here"}, {Name: "Island", At: 50}}, "Island"
	h.Change(func(r *campaign.Roster) error {
		for _, pick := range e.Picks {
			c, _ := r.Get(pick.ID)
			c.Sheet.Speed = new(ground.Metre)
			_, err := r.Put(c)
			must(t, err)
		}
		_, err := r.PutEncounter(e)
		return err
	})
	foes()
	wantText(t, h, "Neither side can reach")
	fit(sim.Fair)
	if n := foes(); n != 1 {
		t.Errorf("a stand-off is given %d foes", n)
	}
	if notice, _ := h.Showing(); !strings.Contains(notice, "No counts make it Fair") {
		t.Errorf("it says %q", notice)
	}
}
