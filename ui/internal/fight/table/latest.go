package table

// LatestIndex returns the place in the log of the latest step with dice or a
// change of HP, looking past a round of declarations; or else of the last step.
func (t *Table) LatestIndex() int {
	log := t.Fight.Log()
	for i := len(log) - 1; i > 0 && i >= len(log)-1-2*len(t.State().Combatants); i-- {
		if len(log[i].Details) > 0 || len(log[i].HP) > 0 {
			return i
		}
	}
	return len(log) - 1
}

// Latest words that step, for the GM to read out.
func (t *Table) Latest() string {
	for _, line := range t.Tr.Lines(t.Fight.Log()[t.LatestIndex()], t.State().Names()) {
		if line.Turn == 0 && t.overlay == nil {
			return line.Text
		}
	}
	return ""
}
