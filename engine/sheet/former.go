package sheet

import "github.com/goccy/go-json"

// FormerKey is where a sheet's JSON has its former values.
const FormerKey = "former"

// SupportsFormerValues is Stats that keep the values of fields which the game no longer has. No form shows them.
type SupportsFormerValues interface {
	Former() json.RawMessage
	// Keep takes what Former gave.
	Keep(json.RawMessage) error
}

// KeepFormer gives a sheet that was built from a form the former values of the sheet that the form showed.
func (s *Sheet) KeepFormer(old Sheet) {
	from, kept := old.Stats.(SupportsFormerValues)
	to, keeps := s.Stats.(SupportsFormerValues)
	if kept && keeps {
		_ = to.Keep(from.Former()) // It reads what it wrote.
	}
}
