package systems

import (
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/fight/gist"
	"riposte/ui/internal/fight/table"
)

// plain stands in for a system with no side of the screen: it lists the combatants, and offers no step.
type plain struct{}

func (plain) Blows(*locale.Printer, engine.Entry, locale.Names) []gist.Blow { return nil }
func (plain) Dialog(*table.Table) table.Dialog                              { return plain{} }
func (plain) Page() table.Page                                              { return table.Page{} }

func (plain) Lineup(t *table.Table) table.Lineup {
	return table.Lineup{Places: make([]table.Place, len(t.State().Combatants)), Then: engine.Nobody}
}
