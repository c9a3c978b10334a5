package store

import "github.com/goccy/go-json"

// ExtendGame gives the campaign a game with more fields, for the sake of the
// roster's next change: undoing that change takes the fields away too.
func (c *Campaign) ExtendGame(game json.RawMessage) error {
	before, after := c.Rulings(), c.Rulings()
	after.Game = game
	if err := c.SetRulings(after); err != nil {
		return err
	}
	c.plainGame = &before
	return nil
}

// RetractGame takes back ExtendGame, unless a change to the roster rests on it.
func (c *Campaign) RetractGame() error {
	if c.plainGame == nil || c.CanUndo() {
		return nil
	}
	rulings := c.Rulings()
	rulings.Game = c.plainGame.Game
	return c.SetRulings(rulings)
}
