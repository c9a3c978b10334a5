package fight

import (
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/lineup"
	"riposte/ui/internal/fight/table"
	ctbplay "riposte/ui/internal/systems/ctb"
	dcrsplay "riposte/ui/internal/systems/dcrs"
)

// view is what a combat system brings to the screen, with the shares of the
// width that suit it.
type view struct {
	system                 table.System
	style                  lineup.Style
	lineupShare, dockShare float64
}

// viewOf is the one place where the screen learns of a new system.
func viewOf(s *engine.State, tr *locale.Printer) view {
	return map[engine.Ruleset]view{
		dcrs.Ruleset{}: {dcrsplay.System{}, &lineup.Order{Tr: tr}, 0.26, 0.6},
		ctb.Ruleset{}:  {new(ctbplay.System), &lineup.Timeline{Tr: tr}, 0.32, 0.7},
	}[s.Ruleset]
}
