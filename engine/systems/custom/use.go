package custom

import "riposte/engine"

// MayUse implements engine.Board. No ability takes an action here.
func (*Board) MayUse(*engine.Play, int) error { return nil }

// TakeAction implements engine.Board.
func (*Board) TakeAction(p *engine.Play, u engine.Usage) { u.AtOnce(p) }

// Passes implements engine.Board. No ability has a check here.
func (*Board) Passes(*engine.Play, *engine.Usage) bool { return true }
