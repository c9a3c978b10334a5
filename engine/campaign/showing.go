package campaign

import (
	"slices"
	"strings"
	"time"

	"riposte/engine/problem"
)

// An evening holds maxShown things. A text of maxShownText characters fills the players' window.
const maxShown, maxShownText = 1000, 2000

// Showing is a picture, a text or both that the GM has put on the players' window.
type Showing struct {
	At   time.Time `json:"at"`
	Text string    `json:"text,omitempty"`
	// Picture is named as a sheet's portrait is.
	Picture string `json:"picture,omitempty"`
	// Up is set until it is put away.
	Up bool `json:"up,omitempty"`
}

// Showing returns what is up, if anything is.
func (r *Roster) Showing() (up Showing) {
	for _, e := range r.evenings {
		if n := len(e.Shown); n > 0 && e.Shown[n-1].Up && e.Shown[n-1].At.After(up.At) {
			up = e.Shown[n-1]
		}
	}
	return up
}

// Show puts something up in place of what was, and notes it in its evening.
func (r *Roster) Show(s Showing) error {
	if s.Text, s.Up = strings.TrimSpace(s.Text), true; s.Text+s.Picture == "" {
		return problem.New("show.nothing")
	}
	if err := r.PutAway(); err != nil {
		return err
	}
	e := r.Evening(DayOf(s.At))
	e.Shown = append(slices.Clip(e.Shown), s)
	return r.PutEvening(e)
}

// PutAway takes down what is up. Its evening still tells of it.
func (r *Roster) PutAway() error {
	up := r.Showing()
	if !up.Up {
		return nil
	}
	e := r.Evening(DayOf(up.At))
	e.Shown = slices.Clone(e.Shown)
	e.Shown[len(e.Shown)-1].Up = false
	return r.PutEvening(e)
}

// Unshow strikes something from its evening, as if it had never been shown.
func (r *Roster) Unshow(s Showing) error {
	e := r.Evening(DayOf(s.At))
	e.Shown = append([]Showing(nil), slices.DeleteFunc(slices.Clone(e.Shown), func(other Showing) bool { return other == s })...)
	return r.PutEvening(e)
}
