package engine

import "github.com/goccy/go-json"

// formerKey is where a sheet's JSON has a Keeper's former values.
const formerKey = "former"

// Keeper is Stats that keep the values of fields which the game no longer has. No form shows them.
type Keeper interface {
	Former() json.RawMessage
	// Keep takes what Former gave.
	Keep(json.RawMessage) error
}

// KeepFormer gives a sheet that was built from a form the former values of the sheet that the form showed.
func (s *Sheet) KeepFormer(old Sheet) {
	from, kept := old.Stats.(Keeper)
	to, keeps := s.Stats.(Keeper)
	if kept && keeps {
		_ = to.Keep(from.Former()) // A Keeper reads what one wrote.
	}
}
