package fight

// SameCombatant is for the tests outside this package, which alone can import the systems.
var SameCombatant = (*Combatant).equal
