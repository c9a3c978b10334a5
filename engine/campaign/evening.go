package campaign

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

const (
	maxEvenings = 20_000
	// dawn is the hour at which one evening gives way to the next.
	dawn = 6
)

// Day is the date of an evening of play, as 2026-03-14. Days sort as text.
type Day string

// DayOf returns the evening that a moment belongs to: the small hours count
// with the day before. It goes by the moment's own zone, so that a campaign
// that travels keeps its evenings.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	if t.Hour() < dawn {
		day--
	}
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
}

var dateSigns = strings.NewReplacer("/", "-", ".", "-", "年", "-", "月", "-", "日", "", " ", "")

// ParseDay reads a date that starts with its year, which no country mistakes.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse("2006-1-2", dateSigns.Replace(typed.Narrow(text)))
	if err != nil {
		return "", problem.New("journal.date", text)
	}
	return Day(t.Format(time.DateOnly)), nil
}

// Time returns the day's first moment in UTC, or zero if it is no date.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Evening is what the GM has written of one evening of play.
type Evening struct {
	Day Day `json:"date"`
	// Title and Secret are the GM's alone. All the rest is for the players too.
	Title        string `json:"title,omitempty"`
	PlayersTitle string `json:"players_title,omitempty"`
	// Present says who was there. If it is empty, the PCs who fought were.
	Present string `json:"present,omitempty"`
	Notes   string `json:"notes,omitempty"`
	Secret  string `json:"secret,omitempty"`
	// FightTitles replaces the titles that the evening's fights began with. It goes by their
	// Identity, since a fight can change its number. It is replaced, never changed in place, and so is Shown.
	FightTitles map[string]Titles `json:"fight_titles,omitempty"`
	Shown       []Showing         `json:"shown,omitempty"`
}

// Titles are a fight's: the GM's own, and the one for players.
type Titles struct {
	Title        string `json:"title,omitempty"`
	PlayersTitle string `json:"players_title,omitempty"`
}

// blank reports whether nothing is written.
func (e Evening) blank() bool { return sameEvening(&e, &Evening{Day: e.Day}) }

// Titles returns those of the fight that began at a moment: what the GM has written since, or else the first.
func (r *Roster) Titles(began time.Time, first Titles) Titles {
	if titles, written := r.Evening(DayOf(began)).FightTitles[Identity(began)]; written {
		return titles
	}
	return first
}

// Retitle renames the fight that began at a moment.
func (r *Roster) Retitle(began time.Time, to Titles) error {
	e, titles := r.Evening(DayOf(began)), map[string]Titles{}
	maps.Copy(titles, e.FightTitles)
	titles[Identity(began)], e.FightTitles = Titles{strings.TrimSpace(to.Title), strings.TrimSpace(to.PlayersTitle)}, titles
	return r.PutEvening(e)
}

// Evening returns what is written of a day, which may be nothing.
func (r *Roster) Evening(day Day) Evening {
	if e := r.evenings[day]; e != nil {
		return *e
	}
	return Evening{Day: day}
}

// Evenings lists those of which something is written, the oldest first.
func (r *Roster) Evenings() []Evening {
	list := make([]Evening, 0, len(r.evenings))
	for _, day := range slices.Sorted(maps.Keys(r.evenings)) {
		list = append(list, *r.evenings[day])
	}
	return list
}

// Check refuses an evening that cannot be kept.
func (e Evening) Check() error {
	if e.Day.Time().IsZero() {
		return problem.New("journal.date", e.Day)
	}
	for _, t := range e.FightTitles {
		if err := cmp.Or(valid.Text(t.Title, valid.MaxText), valid.Text(t.PlayersTitle, valid.MaxName)); err != nil {
			return err
		}
	}
	if len(e.Shown) > maxShown {
		return problem.New("too_many_rows", maxShown)
	}
	for _, s := range e.Shown {
		if err := valid.Text(s.Text, maxShownText); err != nil {
			return err
		}
	}
	return cmp.Or(
		valid.Text(e.Title, valid.MaxName),
		valid.Text(e.PlayersTitle, valid.MaxName),
		valid.Text(e.Present, valid.MaxText),
		valid.Text(e.Notes, valid.MaxText),
		valid.Text(e.Secret, valid.MaxText))
}

// PutEvening replaces what is written of a day. A blank evening is not kept.
func (r *Roster) PutEvening(e Evening) error {
	if err := e.Check(); err != nil {
		return err
	}
	switch {
	case e.blank():
		delete(r.evenings, e.Day)
	case r.evenings[e.Day] == nil && len(r.evenings) >= maxEvenings:
		return problem.New("journal.too_many", maxEvenings)
	default:
		r.evenings[e.Day] = &e
	}
	return nil
}

func sameEvening(a, b *Evening) bool { return reflect.DeepEqual(a, b) }

func (r *Roster) decodeEvenings(list []Evening) error {
	for i, e := range list {
		err := problem.New("key_twice", e.Day)
		if r.evenings[e.Day] == nil {
			err = r.PutEvening(e)
		}
		if err != nil {
			return problem.AtKey(problem.AtItem(err, i), "evenings")
		}
	}
	return nil
}

// takeBackEvenings leaves alone an evening that has been written in since.
func (r *Roster) takeBackEvenings(back Patch, after *Roster) {
	for day, old := range back.evenings {
		if reflect.DeepEqual(r.Evening(day), after.Evening(day)) {
			patch(r.evenings, map[Day]*Evening{day: old})
		}
	}
}
