package report

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// cellLimit is in characters. Excel holds 32,767 UTF-16 units in a cell, and
// breaks the rows that follow a longer one.
const cellLimit = 16_000

// csvRow is an event, a roll, a sum or a change of HP.
type csvRow struct {
	turn, time          string
	kind                string
	actor, target       int
	text, before, after string
}

func writeCSV(j *job, fights []story.Account) error {
	// Excel needs the mark to read UTF-8, and in French it splits at semicolons.
	j.put("\ufeff")
	out := csv.NewWriter(j.out)
	out.UseCRLF = true
	if j.Printer.Language() == locale.French {
		out.Comma = ';'
	}
	var titles []string
	for _, key := range []string{"fight", "step", "turn", "time", "event", "actor", "target", "text", "before", "after"} {
		titles = append(titles, j.T("report.column."+key))
	}
	_ = out.Write(titles) // Flush reports it.
	for index, a := range fights {
		n, name, advance := newNarrator(j.Printer, a, j.Full), asText(fightName(j.Printer, a)), j.shareOf(index, len(fights))
		if index == 0 {
			n.writeRows(out, name, 0, []csvRow{{kind: "copy", actor: fight.Nobody, target: fight.Nobody, text: j.mark}})
		}
		n.writeRows(out, name, 0, n.startRows())
		for i, e := range n.Entries {
			n.writeRows(out, name, i, n.entryRows(e))
			if err := advance(i, len(n.Entries)); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func (n *narrator) writeRows(out *csv.Writer, fight string, step int, rows []csvRow) {
	for _, r := range rows {
		for text := range slices.Chunk([]rune(clean(r.text)), cellLimit) {
			_ = out.Write([]string{ // Flush reports it.
				fight, strconv.Itoa(step), r.turn, n.Printer.Number(r.time), r.kind,
				asText(n.name(r.actor)), asText(n.name(r.target)), asText(string(text)), r.before, r.after,
			})
		}
	}
}

func (n *narrator) startRows() (rows []csvRow) {
	for _, m := range n.Members {
		row := csvRow{kind: "combatant", actor: m.Who, target: fight.Nobody, text: n.T("side." + string(m.Side))}
		if m.Open {
			row.after = strconv.Itoa(m.StartHP)
		}
		rows = append(rows, row)
	}
	return rows
}

func (n *narrator) entryRows(e story.Entry) (rows []csvRow) {
	now := csvRow{turn: strconv.Itoa(e.Turn)}
	if n.Timed {
		now.time = e.Time.String()
	}
	// The workings follow the first exchange, as in the other formats.
	var exchange csvRow
	end := 0
	for _, event := range e.Events {
		text := n.Event(event, n.Names)
		if n.Timed {
			now.time = max(e.Time, event.Later).String()
		}
		switch {
		case event.Role() > fight.OpensList && len(rows) > 0:
			rows[len(rows)-1].text += text
			continue
		case event.Is(fight.TurnEvent):
			now.turn, now.time = event.Text(fight.TurnNumber), event.Text(fight.Instant)
		case end == 0 || end == len(rows):
			exchange, end = now, len(rows)+1
		}
		rows = append(rows, csvRow{now.turn, now.time, event.Kind, event.Actor, event.Target, strings.TrimSpace(text), "", ""})
	}
	return slices.Insert(rows, end, n.workingRows(e, exchange.turn, exchange.time)...)
}

func (n *narrator) workingRows(e story.Entry, turn, time string) (rows []csvRow) {
	for i := 0; n.full && i < len(e.Details); i++ {
		d, kind := e.Details[i], "sum"
		if d.Roll != nil {
			kind = "roll"
		}
		rows = append(rows, csvRow{turn, time, kind, d.Who(), fight.Nobody, n.Detail(d, n.Names), "", ""})
	}
	for _, h := range e.HP {
		rows = append(rows, csvRow{turn, time, "hp", h.By, h.Who, n.hpChange(h), strconv.Itoa(h.From), strconv.Itoa(h.To)})
	}
	return rows
}

// asText keeps a spreadsheet from reading a cell as a formula.
func asText(cell string) string {
	if start := strings.TrimSpace(typed.Narrow(cell)); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + cell
	}
	return cell
}
