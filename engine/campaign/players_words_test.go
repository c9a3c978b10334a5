package campaign

import (
	"testing"
	"time"
)

func TestWordsForPlayersAreStoredAndCanBeTakenAway(t *testing.T) {
	r, began := NewRoster(rules), time.Date(2026, 3, 1, 20, 0, 0, 5, time.FixedZone("", 9*3600))
	if err := r.Record(Line{Owner: TheParty, Ledger: Money, Amount: 5, At: began, Reason: "Verrin's bribe"}); err != nil {
		t.Fatal(err)
	}
	if got := r.Titles(began, Titles{PlayersTitle: "First"}).PlayersTitle; got != "First" {
		t.Errorf("want the title that it began with, got %q", got)
	}
	for _, want := range []string{"At the ford", ""} {
		if err := r.Retitle(began, Titles{PlayersTitle: " " + want}); err != nil {
			t.Fatal(err)
		}
		if err := r.SetPlayersReason(r.Gains()[0], want); err != nil {
			t.Fatal(err)
		}
		stored := must(Decode(rules, must(r.Encode())))
		gains := stored.Gains()
		if got := stored.Titles(began, Titles{PlayersTitle: "First"}).PlayersTitle; got != want || len(gains) != 1 || gains[0].PlayersReason != want || gains[0].Reason != "Verrin's bribe" {
			t.Errorf("want %q for both, got the title %q and the gains %+v", want, got, gains)
		}
	}
}
