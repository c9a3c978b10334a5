package report

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

// secrets are planted in secretFight. No number in a log comes near these.
var secrets = []string{"Lurker", "Latecomer", "Whisper", "Dossier", "Turncoat", "Hideout", "Garrote", "Hexed", "Trapdoor", "Dragonfire", "Alias", "77777", "66666", "987", "876", "55555"}

func secretFight(t *testing.T, system string) Subject {
	f := sampleFight(system, func(who int, s *sheet.Sheet) {
		if who == 0 {
			return
		}
		s.Name, s.Side, s.HP, s.MaxHP = "Foe", sheet.NPC, 66666, 77777
		s.Notes, s.Tags, s.Extras = "Dossier", []string{"Turncoat"}, []sheet.Extra{{Name: "Lair", Value: "Hideout"}}
		switch stats := s.Stats.(type) {
		case *dcrs.Stats:
			stats.Armour, stats.Weapons = 987, append(stats.Weapons, dcrs.Weapon{Name: "Garrote", Table: "blunt"})
		case *ctb.Stats:
			stats.Armour, stats.Weapons = 987, append(stats.Weapons, ctb.Weapon{Name: "Garrote", RA: 1, State: ctb.Stowed})
		}
	})
	scores := map[string]string{"dcrs": `"accuracy": 20`, "ctb": `"base": 1, "weapons": [{"name": "Knife", "ar": 25, "damage": 3}]`}[system]
	do(t, f,
		`{"do": "join", "sheet": {"name": "Lurker", "hp": 5000, "hidden": true, `+scores+`}}`,
		`{"do": "join", "sheet": {"name": "Latecomer", "hp": 5000, `+scores+`}}`,
		`{"do": "note", "text": "Whisper", "secret": true}`,
		`{"do": "note", "text": "Shout"}`,
		`{"do": "roll", "formula": "d6", "text": "Trapdoor", "secret": true}`,
		`{"do": "condition", "actor": "Foe", "name": "Hexed", "modifier": -1}`,
		`{"do": "edit", "actor": "Foe", "values": {"armour": 876, "name": "Alias"}}`,
		`{"do": "edit", "actor": "Alias", "values": {"name": "Foe"}}`,
		`{"do": "set", "actor": "Foe", "hp": 55555}`)
	if system == "dcrs" {
		do(t, f, `{"do": "rulings", "tables": [{"group": "weapon", "name": "Dragonfire", "values": [1, 1, 1, 1, 1, 1]}]}`)
	} else {
		do(t, f, `{"do": "note", "text": "Dragonfire", "secret": true}`)
	}
	brawl(t, f, 70)
	do(t, f, `{"do": "edit", "actor": "Latecomer", "values": {"hidden": true}}`)
	log := logOf("The Lurker's den", f)
	log.source.Name, log.source.Fights[0].PlayersTitle = "The Turncoat's war", ""
	return log
}

func TestThePlayersCopyKeepsEverySecret(t *testing.T) {
	for _, system := range systemKeys {
		log := secretFight(t, system)
		known := readBack(t, log, Options{Format: Script}) + readBack(t, log, Options{Format: Plain, Full: true})
		for _, secret := range secrets {
			if !strings.Contains(known, secret) {
				t.Errorf("%s: %s was never planted", system, secret)
			}
		}
		for _, format := range readable {
			for _, language := range locale.Languages() {
				text := readBack(t, log, Options{Format: format, Language: language, Full: true, Players: true})
				// A chart's coordinates are numbers too, of PCs' HP alone.
				text = regexp.MustCompile(`points="[^"]*"`).ReplaceAllString(text, "")
				for _, secret := range secrets {
					if strings.Contains(text, secret) {
						t.Errorf("%s, %s, %s reveals %s", system, format, language, secret)
					}
				}
				if !strings.Contains(text, "Shout") || !strings.Contains(text, "Foe") {
					t.Errorf("%s, %s, %s lacks what is public", system, format, language)
				}
			}
		}
	}
}

// Step numbers, totals and the chart's shape could give away what no word does.
func TestSecretsChangeNothingInThePlayersCopy(t *testing.T) {
	play := func(system string, npcHP int, secretSteps ...string) Subject {
		f := sampleFight(system, func(who int, s *sheet.Sheet) {
			if who == 1 {
				s.Side, s.HP, s.MaxHP = sheet.NPC, npcHP, npcHP+1
			}
		})
		brawl(t, f, 20)
		do(t, f, secretSteps...)
		brawl(t, f, 40+len(secretSteps))
		return logOf("Twins", f)
	}
	for _, system := range systemKeys {
		a, b := play(system, 500), play(system, 9000, `{"do": "note", "text": "a", "secret": true}`, `{"do": "note", "text": "b", "secret": true}`)
		for _, format := range readable {
			if o := (Options{Format: format, Full: true, Players: true}); string(written(t, a, o)) != string(written(t, b, o)) {
				t.Errorf("%s, %s differs", system, format)
			}
		}
	}
}

func TestWhatCannotBeFilteredIsRefused(t *testing.T) {
	if err := Write(t.Context(), io.Discard, sampleLog("dcrs"), Options{Format: Script, Players: true}); !problem.Has(err, "report.script_is_secret") {
		t.Errorf("a script gives %v", err)
	}
	if err := Write(t.Context(), io.Discard, Subject{kind: screenKind}, Options{Format: PDF, Players: true}); !problem.Has(err, "report.players_logs_only") {
		t.Errorf("the GM screen gives %v", err)
	}
}
