package report

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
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
		v, name, advance := newView(j, a), asText(fightName(j.Printer, a)), j.shareOf(index, len(fights))
		if index == 0 {
			v.writeRows(out, name, 0, []csvRow{{kind: "copy", actor: engine.Nobody, target: engine.Nobody, text: j.mark}})
		}
		v.writeRows(out, name, 0, v.startRows())
		for i, e := range v.Entries {
			v.writeRows(out, name, i, v.entryRows(e))
			if err := advance(i, len(v.Entries)); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func (v *view) writeRows(out *csv.Writer, fight string, step int, rows []csvRow) {
	for _, r := range rows {
		for text := range slices.Chunk([]rune(clean(r.text)), cellLimit) {
			_ = out.Write([]string{ // Flush reports it.
				fight, strconv.Itoa(step), r.turn, v.Printer.Number(r.time), r.kind,
				asText(v.names.Of(r.actor)), asText(v.names.Of(r.target)), asText(string(text)), r.before, r.after,
			})
		}
	}
}

func (v *view) startRows() (rows []csvRow) {
	for _, m := range v.Members {
		row := csvRow{kind: "combatant", actor: m.Who, target: engine.Nobody, text: v.T("side." + string(m.Side))}
		if m.Open {
			row.after = strconv.Itoa(m.StartHP)
		}
		rows = append(rows, row)
	}
	return rows
}

func (v *view) entryRows(e story.Entry) (rows []csvRow) {
	now := csvRow{turn: strconv.Itoa(e.Turn)}
	if v.clock {
		now.time = e.Time.String()
	}
	// The workings follow the first exchange, as in the other formats.
	var exchange csvRow
	end := 0
	for _, event := range e.Events {
		text := v.Event(event, v.names)
		if v.clock {
			now.time = max(e.Time, event.Later).String()
		}
		switch {
		case event.Role() > engine.OpensList && len(rows) > 0:
			rows[len(rows)-1].text += text
			continue
		case event.Is(engine.TurnEvent):
			now.turn, now.time = event.Text(engine.TurnNumber), event.Text(engine.Instant)
		case end == 0 || end == len(rows):
			exchange, end = now, len(rows)+1
		}
		rows = append(rows, csvRow{now.turn, now.time, event.Kind, event.Actor, event.Target, strings.TrimSpace(text), "", ""})
	}
	return slices.Insert(rows, end, v.workingRows(e, exchange.turn, exchange.time)...)
}

func (v *view) workingRows(e story.Entry, turn, time string) (rows []csvRow) {
	for i := 0; v.full && i < len(e.Details); i++ {
		d, kind := e.Details[i], "sum"
		if d.Roll != nil {
			kind = "roll"
		}
		rows = append(rows, csvRow{turn, time, kind, d.Who(), engine.Nobody, v.Detail(d, v.names), "", ""})
	}
	for _, h := range e.HP {
		rows = append(rows, csvRow{turn, time, "hp", h.By, h.Who, v.hpChange(h), strconv.Itoa(h.From), strconv.Itoa(h.To)})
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
