package campaign

import (
	"errors"
	"testing"
	"time"

	"riposte/engine/systems/dcrs"
)

func TestOneThingIsUpUntilItIsPutAwayAndItsEveningKeepsIt(t *testing.T) {
	r, first := NewRoster(dcrs.Ruleset{}), time.Date(2026, 3, 4, 20, 0, 0, 0, time.UTC)
	if r.Show(Showing{At: first, Text: " "}) == nil {
		t.Error("nothing was shown, and it was not refused")
	}
	err := errors.Join(r.Show(Showing{At: first, Text: "Map"}), r.Show(Showing{At: first.AddDate(0, 0, 7), Text: "Letter"}))
	data, _ := r.Encode()
	r, decodeErr := Decode(dcrs.Ruleset{}, data)
	if err := errors.Join(err, decodeErr); err != nil || r.Showing().Text != "Letter" {
		t.Fatalf("want the letter up, got %+v, %v", r.Showing(), err)
	}
	if err := r.PutAway(); err != nil || r.Showing().Up || len(r.Evenings()) != 2 {
		t.Errorf("want nothing up and both noted, got %+v, %v", r.Evenings(), err)
	}
	if err := r.Unshow(r.Evenings()[0].Shown[0]); err != nil || len(r.Evenings()) != 1 {
		t.Errorf("want the map's evening gone, got %+v, %v", r.Evenings(), err)
	}
}
