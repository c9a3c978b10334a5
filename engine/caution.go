package engine

// Cautioner is Stats that can be valid, and yet not what the GM meant.
type Cautioner interface {
	Cautions() []Caution
}

// Caution is a doubt about one field of a sheet. Its text is the catalogue
// entry "caution." + Key.
type Caution struct{ Field, Key string }
