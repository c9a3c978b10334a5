package custom

import "riposte/engine/fight"

// MayUse implements fight.Board. No ability takes an action here.
func (*Board) MayUse(*fight.Play, int) error { return nil }

// TakeAction implements fight.Board.
func (*Board) TakeAction(p *fight.Play, u fight.Usage) { u.AtOnce(p) }

// Passes implements fight.Board. No ability has a check here.
func (*Board) Passes(*fight.Play, *fight.Usage) bool { return true }
