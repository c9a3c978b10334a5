package locale

import (
	"testing"

	"riposte/engine/fight"
	"riposte/engine/story"
)

func TestNumberedCopiesAreToldOnce(t *testing.T) {
	names := Names{"Wolf 1", "Wolf 2", "Wolf 3", "Wolf 5", "Ogre", "Rat 1"}
	event := func(kind string, who int) fight.Event {
		return fight.Event{Kind: kind, Actor: who, Target: fight.Nobody}
	}
	hidden := event("joined", 1)
	hidden.Secret = true
	for want, events := range map[string][]fight.Event{
		"Wolf 1–3, 5, Rat 1 join the fight.":              {event("joined", 0), event("joined", 1), event("joined", 2), event("joined", 3), event("joined", 5)},
		"Wolf 1 joins the fight. Wolf 2 joins the fight.": {event("joined", 0), hidden},
		"Order: Wolf 1–3 = Ogre → Wolf 5":                 {event("dcrs.first", 0), event("dcrs.tied", 2), event("dcrs.tied", 1), event("dcrs.tied", 4), event("dcrs.then", 3)},
		"Order: Wolf 1 → Wolf 2–3":                        {event("dcrs.first", 0), event("dcrs.then", 1), event("dcrs.tied", 2)},
	} {
		if got := New(English).Lines(story.Entry{Events: events}, names); len(got) != 1 || got[0].Text != want {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
