package report

import (
	"slices"
	"strings"
	"testing"

	"riposte/engine"
)

func TestABriefLogKeepsTheDeclarationsThatNeverLand(t *testing.T) {
	entry := func(kind string, actor, target int) engine.Entry {
		return engine.Entry{Events: []engine.Event{{Kind: kind, Actor: actor, Target: target}}}
	}
	const declare = "ctb.declare.attack"
	log := []engine.Entry{entry(declare, 0, 1), entry(declare, 1, 0), entry(declare, 2, 0), entry("ctb.attack", 0, 1), entry(declare, 0, 1)}
	var actors [][]int
	for _, e := range abridged(log) {
		var of []int
		for _, event := range e.Events {
			of = append(of, event.Actor)
		}
		actors = append(actors, of)
	}
	if want := [][]int{{1, 2}, {0}, {0}}; !slices.EqualFunc(actors, want, slices.Equal) || len(log[1].Events) != 1 {
		t.Errorf("the entries are of %v, and the log is now %v", actors, log)
	}
}

func TestNPCsShareAPageAndPlayersGetNoneOfTheirSecrets(t *testing.T) {
	s := sampleSheets("dcrs")
	npc := s.source.Sheets[0]
	npc.Side, npc.Name, npc.Alias, npc.Notes = engine.NPC, "Traitor", "Monk", "Poisons the well"
	npc.Resources = []engine.Resource{{Name: "Darts", Value: 7}}
	s.source.Sheets = slices.Repeat([]engine.Sheet{npc}, 4)
	text := readBack(t, s, Options{Format: PDF})
	if len(pagesOf(text)) != 1 || strings.Count(text, npc.Notes) != 4 || strings.Count(text, "Darts") != 4 || strings.Count(text, "□") != 28 || !strings.Contains(text, "LN 6") {
		t.Errorf("the cards read %s", text)
	}
	for _, subject := range []Subject{s, s.as(rosterKind)} {
		text = readBack(t, subject, Options{Format: PDF, Players: true})
		if strings.Contains(text, npc.Name) || strings.Contains(text, npc.Notes) || strings.Contains(text, "Darts") {
			t.Errorf("the players read %s", text)
		}
	}
}
