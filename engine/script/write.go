package script

import (
	"bufio"
	"bytes"
	"io"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Write writes a fight as a script, with its dice and one step to a line.
// Playing it gives the same state.
func Write(w io.Writer, titles Titles, fight fight.Snapshot) error {
	head := file{Titles: titles, Ruleset: fight.State.Ruleset.Key()}
	if err := json.Unmarshal(fight.Log[0].Step, &head.Setup); err != nil {
		return err
	}
	text, err := json.MarshalIndent(head, "", " ")
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	_, _ = out.Write(append(bytes.TrimSuffix(text, []byte("\n}")), ",\n \"steps\": ["...))
	separator := "\n  "
	for _, e := range fight.Log[1:] {
		if text, err = withDice(e); err != nil {
			return err
		}
		_, _ = out.Write(append([]byte(separator), text...))
		separator = ",\n  "
	}
	_, _ = out.WriteString("\n ]\n}\n")
	return out.Flush()
}

func withDice(e fight.Entry) ([]byte, error) {
	var answers []dice.Answer
	for _, roll := range e.Rolls() {
		answers = append(answers, roll.Answers()...)
	}
	if answers == nil {
		return e.Step, nil
	}
	list, err := json.Marshal(answers)
	return bytes.Join([][]byte{bytes.TrimSuffix(e.Step, []byte("}")), []byte(`,"dice":`), list, []byte("}")}, nil), err
}
