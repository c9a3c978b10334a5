// Package ground is a line of named places: its distances, what reaches along it, and how a GM types one.
// Who stands where is the fight's.
package ground

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// MaxPlaces is the most that a line has.
const MaxPlaces = 50

// Nowhere stands where a place's index could.
const Nowhere = -1

// Place is somewhere to stand, At so many metres along the line.
type Place struct {
	Name   string `json:"name"`
	At     int    `json:"at"`
	Height Length `json:"height,omitempty"`
	// Room is the most of each side who may stand there, or nil for no limit.
	Room *int `json:"room,omitempty"`
}

// Line is the places of a fight, which may have none. It is replaced, never changed.
type Line []Place

// Check returns its first fault.
func (l Line) Check() error {
	if len(l) > MaxPlaces {
		return problem.New("too_many_rows", MaxPlaces)
	}
	for i, p := range l {
		err := p.check()
		if slices.ContainsFunc(l[:i], func(o Place) bool { return o.Name == p.Name }) {
			err = problem.New("name_taken", p.Name)
		}
		if err != nil {
			return problem.At(err, "ground.at_place", i+1, p.Name)
		}
	}
	return nil
}

func (p Place) check() (room error) {
	if p.Room != nil {
		room = valid.InRange(*p.Room, 0, valid.MaxHP)
	}
	return cmp.Or(
		problem.AtKey(valid.Filled(p.Name, valid.MaxName), "name"),
		problem.AtKey(valid.InRange(p.At, -MaxMetres, MaxMetres), "at"),
		problem.AtKey(p.Height.Within(-MaxMetres), "height"),
		problem.AtKey(room, "room"),
	)
}

// Equal reports whether another has the same places.
func (l Line) Equal(o Line) bool {
	return slices.EqualFunc(l, o, func(a, b Place) bool {
		return a.Name == b.Name && a.At == b.At && a.Height == b.Height && Same(a.Room, b.Room)
	})
}

// Index returns that of the place with a name, whatever its case or accents, or Nowhere.
func (l Line) Index(name string) int {
	if i := slices.IndexFunc(l, func(p Place) bool { return p.Name == name }); i >= 0 || name == "" {
		return i
	}
	return slices.IndexFunc(l, func(p Place) bool { return typed.Fold(p.Name) == typed.Fold(name) })
}

// Find is Index for a place that must exist.
func (l Line) Find(name string) (int, error) {
	i := l.Index(name)
	switch {
	case len(l) == 0:
		return i, problem.New("ground.none")
	case name == "":
		return i, problem.New("required")
	case i == Nowhere:
		return i, problem.New("ground.no_such_place", name)
	}
	return i, nil
}

// Distance is the metres along the line between two places. Like all that
// follows, it takes a line with no places as the one place 0.
func (l Line) Distance(from, to int) int {
	if from == to {
		return 0
	}
	return max(l[from].At-l[to].At, l[to].At-l[from].At)
}

// Above is how much higher one place is than another.
func (l Line) Above(from, to int) Length {
	if from == to {
		return 0
	}
	return l[from].Height - l[to].Height
}

// Way is the length of a move: the distance, and any height gained.
func (l Line) Way(from, to int) Length {
	return Length(l.Distance(from, to))*Metre + max(l.Above(to, from), 0)
}

// Between reports whether a place lies strictly between two others.
func (l Line) Between(place, from, to int) bool {
	return l[place].At > min(l[from].At, l[to].At) && l[place].At < max(l[from].At, l[to].At)
}

// Reach is how far a weapon or an ability carries.
type Reach Length

// OwnPlace does not reach even another place at the same distance.
const (
	OwnPlace Reach = 0
	Anywhere Reach = Reach(2 * MaxMetres * Metre)
)

// ReachOf returns that of a range, which may be absent. What has none reaches anywhere if it is an ability or shoots.
func ReachOf(limit *Length, shoots bool) Reach {
	switch {
	case limit != nil:
		return Reach(*limit)
	case shoots:
		return Anywhere
	}
	return OwnPlace
}

// Reaches reports whether something carries from one place to another.
func (l Line) Reaches(from, to int, r Reach) bool {
	return from == to || r > OwnPlace && Length(l.Distance(from, to))*Metre <= Length(r)
}

// Renumber gives, for each place of l, its index in a line that replaces it: that of the same name; or
// the new name that stands in its stead; or else the nearest.
func (l Line) Renumber(next Line) []int {
	indexes := make([]int, len(l))
	for i, p := range l {
		j := next.Index(p.Name)
		if j == Nowhere && len(next) == len(l) && l.Index(next[i].Name) == Nowhere {
			j = i
		}
		if j == Nowhere {
			j = next.nearest(p)
		}
		indexes[i] = j
	}
	return indexes
}

func (l Line) nearest(p Place) (best int) {
	gap := func(i int) Length { return Line{p, l[i]}.Way(0, 1) + max(p.Height-l[i].Height, 0) }
	for i := range l {
		if gap(i) < gap(best) {
			best = i
		}
	}
	return best
}
