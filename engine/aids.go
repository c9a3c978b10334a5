package engine

// Aid is a small table on a printed sheet, which spares its player a look at the rules.
type Aid struct {
	Title   string
	Columns []string
	Rows    [][]string
}

// Aider is a Ruleset that adds aids to printed sheets.
type Aider interface {
	// Aids returns those that apply to a sheet under some rulings.
	Aids(sheet *Sheet, r Rulings, words Words) []Aid
}
