package report

import (
	"errors"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
)

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("want %q, after those before it in %q, got\n%s", part, parts, text)
		}
	}
}

func TestTheChronicleTellsAnEveningInOrder(t *testing.T) {
	c := must(store.New(t.TempDir()).Create("Pass", dcrs.Ruleset{}))
	defer c.Close()
	read := func(text string) sheet.Sheet { return must(c.Ruleset().Schema().Read([]byte(text), nil)) }
	change := func(edit func(*campaign.Roster) error) {
		if err := c.Change(edit); err != nil {
			t.Fatal(err)
		}
	}
	var aya campaign.Character
	change(func(r *campaign.Roster) error {
		aya, _ = r.Get(must(r.Put(campaign.Character{Sheet: read(`{"name": "Aya", "side": "pc", "hp": 20}`)})))
		return nil
	})
	do(t, must(c.InPlay()), `{"do": "count", "name": "Rations", "by": 6}`)
	ford := must(c.StartFight(campaign.Encounter{Name: "Ford"}, must(fight.NewSetup(c.Rulings(), []sheet.Sheet{aya.Own(), read(`{"name": "Rat", "side": "npc", "hp": 3}`)}))))
	do(t, ford, `{"do": "leave", "actor": "Rat", "how": "yield"}`)
	if err := c.EndFight(1, campaign.Payout{Reason: "Ford", Shares: []campaign.Share{{Owner: aya.ID, Reward: campaign.Reward{Experience: 30}}}}); err != nil {
		t.Fatal(err)
	}
	do(t, must(c.InPlay()), `{"do": "damage", "actors": ["Aya"], "amount": 4}`)
	change(func(r *campaign.Roster) error {
		aya, _ = r.Get(aya.ID)
		aya.Sheet.MaxHP = 22
		_, err := r.Put(aya)
		return errors.Join(err, r.Show(campaign.Showing{At: c.Now(), Text: "Beware"}))
	})
	change(func(r *campaign.Roster) error {
		rope := sheet.Thing{Name: "Rope", Count: 2}
		gift := campaign.NewDeed(campaign.Gave, rope)
		gift.To = campaign.TheParty
		return errors.Join(r.Find(campaign.Share{Owner: aya.ID, Reward: campaign.Reward{Money: 9}}, c.Now()),
			r.Buy(campaign.Deal{Owner: aya.ID, Thing: rope, Price: 5, At: c.Now()}), r.Note(aya.ID, c.Now(), gift))
	})
	do(t, must(c.InPlay()), `{"do": "note", "text": "Whisper", "secret": true}`, `{"do": "rest", "actors": ["Aya"], "long": true}`)

	all := Chronicle(c, must(c.Evenings())...)
	for _, players := range []bool{false, true} {
		got := readBack(t, all, Options{Format: Plain, Players: players})
		inOrder(t, got, "Rations: +6", "won in 1 turn", "Aya gets 30 XP.", "Between fights", "4 HP", "Beware", "20 → 22",
			"Aya gets 9 coins.", "Aya buys Rope ×2 for 5 coins.", "Aya puts Rope ×2 in the stash.", "long rest")
		if strings.Count(got, "Rope") != 2 || strings.Count(got, "→ 22") != 1 {
			t.Errorf("want each change told once, got\n%s", got)
		}
		if strings.Contains(got, "Whisper") == players {
			t.Errorf("the secret note is the GM's alone, but with players %v the chronicle is\n%s", players, got)
		}
	}
}

func TestWhatIsSpentOfAResourceIsTickedAlready(t *testing.T) {
	if got, want := tickBoxes(sheet.Resource{Value: 4, Max: new(12)}), "■■■■■ ■■■□□ □□"; got != want {
		t.Errorf("4 of 12 is %q, want %q", got, want)
	}
}
