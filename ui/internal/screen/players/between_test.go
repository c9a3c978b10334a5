package players

import (
	"errors"
	"slices"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
)

func TestBetweenFightsTheBoardHasThePartyAndWhatIsShownButNoSecret(t *testing.T) {
	c, err := store.New(t.TempDir()).Create("Pass", dcrs.Ruleset{})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	err = c.Change(func(r *campaign.Roster) error {
		aya, err := r.Ruleset().Schema().Read([]byte(`{"name": "Aya", "side": "pc", "hp": 20,
			"resources": [{"name": "Rope", "value": 2, "item": true}, {"name": "MP", "value": 4, "max": 12}, {"name": "Torch", "value": 0, "item": true}]}`), nil)
		id, putErr := r.Put(campaign.Character{Sheet: aya})
		return errors.Join(err, putErr, r.Record(campaign.Line{Owner: id, Ledger: campaign.Money, Amount: 7}), r.Show(campaign.Showing{At: c.Now(), Text: "Beware"}))
	})
	play, playErr := c.InPlay()
	if err := errors.Join(err, playErr, play.Do(fight.Count{Name: "Rations", By: 3}, nil), play.Do(fight.Count{Name: "Alarm", By: 1, Secret: true}, nil)); err != nil {
		t.Fatal(err)
	}
	b := describe(Scene{Fight: play, Tr: locale.New(locale.English), Roster: c.Roster(), Today: c.Today()})
	got := []string{b.between.shared, b.party[0].doing, b.party[0].stock, b.between.text, b.lines[len(b.lines)-1].Text}
	if want := []string{"Rations 3", "7 coins", "MP 4/12 · Rope ×2", "Beware", "Rations: +3, now 3."}; !slices.Equal(got, want) {
		t.Errorf("want %q, got %q", want, got)
	}
}
