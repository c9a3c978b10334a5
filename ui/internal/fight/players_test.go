package fight

import (
	"strings"
	"testing"

	"riposte/ui/internal/host/hosttest"
)

func TestThePlayersWindowShowsNoSecret(t *testing.T) {
	const gmSteps = `{"do": "note", "text": "TREASURE", "secret": true}, {"do": "set", "actor": "Ogre", "hp": 6543},
	 {"do": "damage", "actors": ["Ogre"], "amount": 277}, {"do": "edit", "actor": "Ogre", "values": {"armour": 913}}, {"do": "condition", "actor": "Ogre", "name": "CURSED", "modifier": 1},
	 {"do": "roll", "formula": "1d2+8080", "secret": true, "dice": [1]}, {"do": "note", "text": "A bell rings"}`
	for name, text := range map[string]string{
		"dcrs": `{"ruleset": "dcrs", "combatants": [{"name": "Aya", "side": "pc", "hp": 40},
		 {"name": "Ogre", "hp": 7919, "skill": 417, "armour": 319, "notes": "SPY"}, {"name": "SHADOW", "hp": 50, "hidden": true, "weapons": [{"name": "KRIS", "table": "pierce"}]}], "steps": [
		 {"do": "initiative", "dice": [{"achievement": 3, "ln": 1}, {"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}]},
		 {"do": "attack", "actor": "Aya", "target": "Ogre", "dice": [3]}, {"do": "feint", "actor": "Ogre", "target": "Aya", "sustain": true, "dice": [{"achievement": 171, "ln": 1}]},
		 {"do": "attack", "actor": "SHADOW", "target": "Aya", "dice": [4]},` + gmSteps + `]}`,
		"ctb": `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 40, "base": 2, "weapons": [{"name": "Axe", "ar": 12}]},
		 {"name": "Ogre", "hp": 7919, "base": 2, "fc": 417, "armour": 319, "notes": "SPY"}, {"name": "SHADOW", "hp": 50, "base": 2, "hidden": true, "weapons": [{"name": "KRIS", "ar": 9}]}], "steps": [
		 {"do": "attack", "actor": "Aya", "kind": "AR", "target": "Ogre"}, {"do": "wait", "actor": "Ogre"}, {"do": "attack", "actor": "SHADOW", "kind": "AR", "target": "Aya"},
		 {"do": "land", "actor": "Aya", "defence": "FC", "dice": [3]}, {"do": "land", "actor": "SHADOW", "dice": [4]},` + gmSteps + `]}`,
	} {
		t.Run(name, func(t *testing.T) {
			g := sitDown(t, text)
			g.command("players window")
			windows := g.App.Driver().AllWindows()
			shown := strings.Join(hosttest.Texts(windows[len(windows)-1]), "\n")
			for _, public := range []string{"35 / 40", "Ogre", "hurt", "A bell rings", "Ogre is wounded.", "Aya is now at 35 HP"} {
				if !strings.Contains(shown, public) {
					t.Errorf("%q is missing from:\n%s", public, shown)
				}
			}
			for _, secret := range []string{"TREASURE", "SHADOW", "KRIS", "SPY", "CURSED", "7919", "6543", "417", "319", "913", "808", "171", "277"} {
				if strings.Contains(shown, secret) {
					t.Errorf("%q is shown:\n%s", secret, shown)
				}
			}
		})
	}
}

func TestThePlayersTimelineLeavesOutWhatConcernsTheHidden(t *testing.T) {
	g := sitDown(t, `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 40, "base": 2, "weapons": [{"name": "Axe", "an": 12, "ar": 9}]},
	 {"name": "Ogre", "hp": 50, "base": 2, "weapons": [{"name": "Club", "ar": 9}]}, {"name": "SHADOW", "hp": 50, "base": 2, "hidden": true}], "steps": [
	 {"do": "attack", "actor": "Aya", "kind": "AN", "target": "Ogre"}, {"do": "attack", "actor": "Ogre", "kind": "AR", "target": "SHADOW"}]}`)
	g.command("players window")
	windows := g.App.Driver().AllWindows()
	shown := strings.Join(hosttest.Texts(windows[len(windows)-1]), "\n")
	if !strings.Contains(shown, "AN → Ogre · 4") || strings.Contains(shown, "AR") || strings.Contains(shown, "SHADOW") {
		t.Errorf("the window shows:\n%s", shown)
	}
}
