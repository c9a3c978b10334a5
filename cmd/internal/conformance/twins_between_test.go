package conformance

import (
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

// playBetween plays on after the fight. The second twin does more in secret, between what both do.
func (w *twin) playBetween(t *testing.T) {
	do := func(step fight.Step) { check(t, must(w.InPlay()).Do(step, dice.NewRandom(1, 0))) }
	change := func(edit func(*campaign.Roster) error) { check(t, w.Change(edit)) }
	var party []string
	for _, c := range must(w.InPlay()).State().Combatants {
		party = append(party, c.Name)
	}
	for _, step := range []fight.Step{fight.Count{Name: "Rations", By: 5}, fight.Damage{Actors: party, Amount: 1}, fight.Rest{Actors: party, Long: true}} {
		if w.word == secondWord {
			do(fight.Count{Name: w.secret("alarm"), By: 1, Secret: true})
			do(fight.Note{Text: w.secret("whisper"), Secret: true})
		}
		do(step)
		change(func(r *campaign.Roster) (err error) {
			for _, c := range r.Characters() {
				if open := c.IsPC() && !c.Sheet.Hidden; open || w.word == secondWord {
					c.Sheet.MaxHP++
					_, err = r.Put(c)
					check(t, err)
					gift := campaign.NewDeed(campaign.Gave, sheet.Thing{Name: "Rope", Count: 1})
					if gift.To = campaign.TheParty; !open {
						gift.To, gift.Things[0].Name = c.ID, w.secret("key")
					}
					check(t, r.Note(c.ID, w.Now(), gift))
				}
			}
			return r.Show(campaign.Showing{At: w.Now(), Text: "A riddle"})
		})
	}
}

// stageBetween is what the players' window has more between fights.
func (w *twin) stageBetween() string {
	state := must(w.InPlay()).State()
	party := story.TellParty(state, w.Roster(), w.Today())
	var purses []story.Owner
	for who := range state.Combatants {
		if purse, known := party.PCs[who]; known {
			purses = append(purses, purse)
		}
	}
	return string(must(json.MarshalIndent([]any{purses, party.Shared, party.Counters, party.Rewards, party.Shown.Text}, "", " ")))
}
