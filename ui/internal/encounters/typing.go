package encounters

import (
	"cmp"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/valid"
	"riposte/ui/internal/widgets"
)

// parser turns what is typed in a field into the edit that saves it.
type parser func(typed string) (func(*campaign.Encounter), error)

func text(most int, field func(*campaign.Encounter) *string) parser {
	return func(typed string) (func(*campaign.Encounter), error) {
		return func(e *campaign.Encounter) { *field(e) = typed }, valid.Text(typed, most)
	}
}

func (p *plan) saveAsTyped(entry *widgets.Entry, key string, parse parser) {
	s := p.screen
	var before string
	entry.Saves, entry.OnBlur = true, s.Flush
	entry.OnFocus = func() { before = p.stored(key) }
	entry.OnChanged = func(text string) {
		edit, err := parse(text)
		p.refuse(entry, key, err)
		if err != nil {
			return
		}
		// A name that is erased stays as it was, and not as its first letter.
		if entry == p.name && strings.TrimSpace(text) == "" {
			p.refuse(entry, key, problem.New("required"))
			text = cmp.Or(before, p.Name)
			edit, _ = parse(text) // It has been saved before.
		}
		run := p.ID + "/" + key
		s.typed[run] = text
		s.SaveSoon(run, func() {
			p.saving = true
			if p.change(run, edit) {
				delete(s.typed, run)
			}
			p.saving = false
		})
	}
}

// refuse shows why a field's text is not saved; nil says that it is.
func (p *plan) refuse(entry *widgets.Entry, key string, reason error) {
	s := p.screen
	entry.SetError(s.Error(reason))
	s.Refused("encounter/"+key, problem.At(reason, "sheet.at", s.T("field."+key)))
}

func (p *plan) fields() map[string]*widgets.Entry {
	return map[string]*widgets.Entry{"name": p.name, "players_title": p.playersTitle, "notes": p.notes, "places": p.places.entry}
}

// recall shows what was typed into this encounter and is not saved yet.
func (p *plan) recall() {
	for key, entry := range p.fields() {
		if text, ok := p.screen.typed[p.ID+"/"+key]; ok {
			entry.Text = text
		}
	}
}

func (p *plan) stored(key string) string {
	return map[string]string{"name": p.Name, "players_title": p.PlayersTitle, "notes": p.Notes, "places": p.Places.Typed(p.screen.T)}[key]
}

// close says so if a refused text goes with the plan.
func (p *plan) close() {
	for key, entry := range p.fields() {
		if reason := entry.ErrorText(); reason != "" {
			p.screen.Notify(p.screen.T("sheet.not_kept", p.Name, reason), nil)
			p.refuse(entry, key, nil)
		}
	}
}
