package report

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rawhtml "github.com/yuin/goldmark/renderer/html"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
)

// chronicleWith has the text wherever the GM can write in public, beside a foe in disguise and a hidden one.
func chronicleWith(t *testing.T, text string) Subject {
	c := must(store.New(t.TempDir()).Create("Pass", dcrs.Ruleset{}))
	t.Cleanup(func() { _ = c.Close() })
	var cast []sheet.Sheet
	for _, sheet := range []string{
		`{"name": "Aya", "side": "pc", "hp": 20}`,
		`{"name": "Oswin", "alias": "Stranger", "side": "npc", "hp": 777}`,
		`{"name": "Lurker 2", "hidden": true, "side": "npc", "hp": 9}`,
	} {
		cast = append(cast, must(c.Ruleset().Schema().Read([]byte(sheet), nil)))
	}
	setup := must(fight.NewSetup(c.Rulings(), cast))
	must(c.StartFight(campaign.Encounter{Name: text}, setup))
	do(t, must(c.StartFight(campaign.Encounter{Name: "OSWIN at the ford"}, setup)), `{"do": "note", "text": "Whisper", "secret": true}`, `{"do": "note", "text": "Shout"}`)
	err := c.Change(func(r *campaign.Roster) error {
		pc, npc := must(r.Put(campaign.Character{Sheet: cast[0]})), must(r.Put(campaign.Character{Sheet: cast[1]}))
		return errors.Join(
			r.Record(campaign.Line{Owner: pc, Ledger: campaign.Experience, Amount: 1, At: time.Now(), Reason: "Beat the lurker"}),
			r.End(campaign.Ending{Fight: 2, At: time.Now()}, c.Live().Snapshot(), campaign.Payout{Reason: "OSWIN at the ford", Shares: []campaign.Share{
				{Owner: pc, Reward: campaign.Reward{Experience: 30, Money: 4, Items: []sheet.Thing{{Name: "Rope", Count: 2}}}},
				{Owner: npc, Reward: campaign.Reward{Money: 555}},
			}}),
			r.Record(campaign.Line{Owner: campaign.TheParty, Ledger: campaign.Money, Amount: -3, At: time.Now(), Reason: text}),
			r.PutEvening(campaign.Evening{Day: "2020-02-02", Title: text, PlayersTitle: text, Present: text, Notes: "first\n\n" + text + "\n    " + text, Secret: "Dossier"}))
	})
	if err != nil {
		t.Fatal(err)
	}
	return Chronicle(c, must(c.Evenings())...)
}

func TestThePlayersChronicleKeepsEverySecret(t *testing.T) {
	c := chronicleWith(t, "Tame")
	for _, format := range c.Formats() {
		gm := squeezed(readBack(t, c, Options{Format: format, Full: true}))
		players := squeezed(readBack(t, c, Options{Format: format, Full: true, Players: true}))
		for _, secret := range []string{"Oswin", "OSWIN", "Lurker", "lurker", "Whisper", "Dossier", "555"} {
			if !strings.Contains(gm, secret) || strings.Contains(players, secret) {
				t.Errorf("%s: %s should be in the GM's copy alone", format, secret)
			}
		}
		for _, public := range []string{"2 February 2020: Tame", "Who was there: Aya", "Stranger", "Shout", "Fight 2: Stranger", "Aya gets 30 XP, 4 coins, Rope ×2."} {
			if !strings.Contains(players, squeezed(public)) {
				t.Errorf("%s: the players' copy lacks %s", format, public)
			}
		}
	}
}

func TestTheChronicleTellsACrowdAsOne(t *testing.T) {
	f := must(fight.Start(dcrs.Ruleset{}, fight.Setup{}, nil))
	for _, step := range []string{`{"do": "join", "sheet": {"name": "Rat %d", "hp": 3}}`, `{"do": "leave", "actor": "Rat %d", "how": "yield"}`} {
		for n := range 9 {
			do(t, f, fmt.Sprintf(step, n+1))
		}
	}
	c := logOf("", f).as(chronicleKind)
	c.source.Evenings, c.source.Fights = []story.StoredEvening{{Fights: c.source.Fights}}, nil
	if got := readBack(t, c, Options{Format: Plain, Full: true}); strings.Contains(got, "Rat 5") || !strings.Contains(got, "Against Rat 1–9.") {
		t.Errorf("want the rats named as Rat 1–9 throughout, got\n%s", got)
	}
}

func TestUsersTextStaysTextInTheChronicle(t *testing.T) {
	render := func(c Subject) string {
		page := bytes.NewBuffer(written(t, c, Options{Format: HTML}))
		markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(rawhtml.WithUnsafe()))
		if err := markdown.Convert(written(t, c, Options{Format: Markdown}), page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
	tame := render(chronicleWith(t, "Tame"))
	for _, text := range awkward {
		page := render(chronicleWith(t, text))
		if !slices.Equal(shape(page), shape(tame)) || html.UnescapeString(page) != strings.ReplaceAll(html.UnescapeString(tame), "Tame", text) {
			t.Errorf("%q does not read as it was typed", text)
		}
	}
}
