package campaign

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"riposte/engine/effect"
	"riposte/engine/sheet"
)

// KeptKey is the Key of the Slot that says whether a character has the gear,
// lasting condition or other row that its Row names: "true" or "false".
const KeptKey = "kept"

func (s Slot) isCondition() bool { return s.Part == sheet.ConditionsPart }

func conditionIn(list []effect.Condition, name string) *effect.Condition {
	if i := slices.IndexFunc(list, func(l effect.Condition) bool { return l.Name == name }); i >= 0 {
		return &list[i]
	}
	return nil
}

func has(l *effect.Condition) string { return strconv.FormatBool(l != nil) }

// proposeConditions lists the lasting conditions that a fight put on, changed or cured.
func proposeConditions(c Character, began, ended []effect.Condition) (carries []Carry) {
	for _, l := range slices.Concat(ended, began) {
		slot := Slot{Character: c.ID, Part: sheet.ConditionsPart, Row: l.Name, Key: KeptKey}
		start, end, now := conditionIn(began, l.Name), conditionIn(ended, l.Name), conditionIn(c.Sheet.Lasting, l.Name)
		if reflect.DeepEqual(start, end) || reflect.DeepEqual(now, end) || find(carries, slot) != nil {
			continue
		}
		carries = append(carries, Carry{
			Slot: slot, Began: has(start), Fight: has(end), Roster: has(now), To: has(end), Condition: cmp.Or(end, now),
		})
	}
	return carries
}

// carryConditions returns the conditions as the character's own carries would leave them.
func carryConditions(c Character, carries []Carry) []effect.Condition {
	list := slices.Clone(c.Sheet.Lasting)
	for _, carry := range carries {
		if carry.Character != c.ID || !carry.isCondition() {
			continue
		}
		switch old := conditionIn(list, carry.Row); {
		case carry.To != "true" || carry.Condition == nil:
			list = slices.DeleteFunc(list, func(l effect.Condition) bool { return l.Name == carry.Row })
		case old != nil:
			*old = *carry.Condition
		default:
			list = append(list, *carry.Condition)
		}
	}
	return list
}

// writtenConditions records what the carries changed, with all that undoing it needs.
func writtenConditions(before, after Character, carries []Carry) (written []Carry) {
	for _, carry := range carries {
		was, is := conditionIn(before.Sheet.Lasting, carry.Row), conditionIn(after.Sheet.Lasting, carry.Row)
		if carry.isCondition() && !reflect.DeepEqual(was, is) {
			written = append(written, Carry{Slot: carry.Slot, Roster: has(was), To: has(is), Condition: is, Replaced: was})
		}
	}
	return written
}

// conditionUnchanged reports whether a character's condition is still as it was written.
func conditionUnchanged(c Character, written Carry) bool {
	return reflect.DeepEqual(conditionIn(c.Sheet.Lasting, written.Row), written.Condition)
}
