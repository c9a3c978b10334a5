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
	// FightTitles replaces the titles for players that the evening's fights began
	// with. It goes by the moment each began, since a fight can change its
	// number. It is replaced, never changed in place.
	FightTitles map[string]string `json:"fight_titles,omitempty"`
}

// blank reports whether nothing is written.
func (e Evening) blank() bool { return sameEvening(&e, &Evening{Day: e.Day}) }

func moment(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

// PlayersTitle returns the title for players of the fight that began at a
// moment: the one that the GM has written since, or else the one it began with.
func (r *Roster) PlayersTitle(began time.Time, first string) string {
	if title, written := r.Evening(DayOf(began)).FightTitles[moment(began)]; written {
		return title
	}
	return first
}

// SetPlayersTitle gives the fight that began at a moment a title for players. An empty one takes it away.
func (r *Roster) SetPlayersTitle(began time.Time, title string) error {
	e, titles := r.Evening(DayOf(began)), map[string]string{}
	maps.Copy(titles, e.FightTitles)
	titles[moment(began)], e.FightTitles = strings.TrimSpace(title), titles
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
	for _, title := range e.FightTitles {
		if err := valid.Text(title, valid.MaxName); err != nil {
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
			return problem.At(problem.At(err, "at_item", i+1), "at_key", "evenings")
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
