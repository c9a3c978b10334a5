package effect

// When is what befalls someone to set a trigger off.
type When string

// The moments of a trigger.
const (
	ActionStart When = "action_start"
	ActionEnd   When = "action_end"
	Harmed      When = "harmed"
	Down        When = "down"
	Up          When = "up"
)

// Whens lists them all.
func Whens() []When { return []When{ActionStart, ActionEnd, Harmed, Down, Up} }

// Trigger runs effects whose actor and target are the one whom it befalls.
type Trigger struct {
	// Name is what the log calls it, if not by its condition.
	Name string `json:"name,omitempty"`
	When When   `json:"when"`
	// Type, if set, is the only type of damage that sets it off.
	Type    string `json:"type,omitempty"`
	Effects List   `json:"effects,omitempty"`
}
