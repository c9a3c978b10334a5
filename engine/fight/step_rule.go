package fight

import (
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Rule replaces the fight's rulings from here on, definitions included.
type Rule struct{ Rulings }

// Do implements Step.
func (Rule) Do() string { return "rulings" }

// Apply implements Step.
func (r Rule) Apply(p *Play) error {
	rs, err := r.bindAndCheck(p.Ruleset)
	if err != nil {
		return err
	}
	sheets, err := r.refit(p.State, rs)
	if err != nil {
		return err
	}
	news := r.news(p.State, rs)
	if len(news) == 0 {
		return problem.New("nothing_changes")
	}
	if rs.Schema() != p.Ruleset.Schema() {
		for who, sheet := range sheets {
			p.Combatants[who].Stats, p.Combatants[who].Fields = sheet.Stats, sheet.Fields
		}
	}
	p.Ruleset, p.Rulings = rs, r.Stated(rs)
	for who := range p.Combatants {
		p.relist(&p.Combatants[who])
	}
	for _, e := range news {
		p.Say(e.kind, Nobody, Nobody, e.args...)
	}
	return p.Board.Prepare(p.State)
}

// ruleChange is what the log says of one thing that new rulings change.
type ruleChange struct {
	kind *EventType
	args []Arg
}

func (r Rule) news(s *State, rs Ruleset) []ruleChange {
	var news []ruleChange
	for _, sw := range rs.Switches() {
		value := r.Value(sw)
		if value != s.Rulings.Value(sw) {
			key := rs.Key() + "." + sw.Key
			news = append(news, ruleChange{rulingEvent, []Arg{switchKey.Is(key), switchValue.Is(key + "." + value)}})
		}
	}
	same := func(a, b sheet.TableRow) bool { return a.SameRow(b) && slices.Equal(a.Values, b.Values) }
	if !slices.EqualFunc(s.Rulings.Rows(s.Ruleset), r.Rows(rs), same) {
		news = append(news, ruleChange{kind: tablesEvent})
	}
	for _, key := range r.Redefined(s.Rulings) {
		news = append(news, ruleChange{kind: redefinedEvents[key]})
	}
	return news
}

// refit builds every sheet again for rs: a new field takes its default, and
// one that is gone is left out. It fails if a value, such as a table's row,
// would no longer fit.
func (r Rule) refit(s *State, rs Ruleset) ([]sheet.Sheet, error) {
	schema, rows := rs.Schema(), r.Rows(rs)
	sheets := make([]sheet.Sheet, len(s.Combatants))
	for who := range s.Combatants {
		c := &s.Combatants[who]
		form := sheet.Form{}
		for path, text := range s.Ruleset.Schema().Form(c.Sheet) {
			if path, kept := s.Ruleset.Schema().Translate(path, schema); kept {
				form[path] = text
			}
		}
		sheet, errs := schema.Build(form, rows)
		if len(errs) > 0 {
			return nil, problem.At(errs[0].Located(), "at_combatant", who+1, c.Name)
		}
		sheets[who] = sheet
	}
	return sheets, nil
}
