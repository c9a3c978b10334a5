package report

import (
	"slices"
	"strings"
	"testing"

	"riposte/engine/sheet"
)

func TestNPCsShareAPageAndPlayersGetNoneOfTheirSecrets(t *testing.T) {
	s := sampleSheets("dcrs")
	npc := s.source.Sheets[0]
	npc.Side, npc.Name, npc.Alias, npc.Notes = sheet.NPC, "Traitor", "Monk", "Poisons the well"
	npc.Resources = []sheet.Resource{{Name: "Darts", Value: 7}}
	s.source.Sheets = slices.Repeat([]sheet.Sheet{npc}, 4)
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
