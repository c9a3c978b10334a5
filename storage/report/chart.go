package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
)

const (
	chartSamples = 240
	// digitWidth is the share of the axis that a digit of a label needs.
	digitWidth = 0.016
)

// chart shows HP over a fight: a strip for each combatant, which reads in
// black and white however many they are. Time runs evenly by entry.
type chart struct {
	strips []strip
	// ticks mark the turns, and axis is the word for one.
	ticks []tick
	axis  string
}

type strip struct {
	name, span string
	// levels are shares of the combatant's highest HP, at even steps.
	levels []float64
}

type tick struct {
	// at runs from 0 to 1.
	at    float64
	label string
}

func (n *narrator) chart() chart {
	c := chart{axis: n.T("report.column.turn")}
	// The first sample is from before the first entry.
	samples := min(len(n.Entries), chartSamples) + 1
	sampleOf := func(entry int) int { return 1 + entry*(samples-1)/len(n.Entries) }
	changes := map[int][]sample{}
	for i, e := range n.Entries {
		for _, h := range e.HP {
			changes[h.Who] = append(changes[h.Who], sample{sampleOf(i), h.To})
		}
		for _, event := range e.Events {
			if event.Is(fight.TurnEvent) {
				c.ticks = append(c.ticks, tick{float64(sampleOf(i)) / float64(samples), event.Text(fight.TurnNumber)})
			}
		}
	}
	free := 0.0
	c.ticks = slices.DeleteFunc(c.ticks, func(t tick) bool {
		width := digitWidth * float64(len(t.label))
		crowded := t.at < free || t.at+width > 1
		if !crowded {
			free = t.at + width + 3*digitWidth
		}
		return crowded
	})
	for _, m := range n.Members {
		if !m.Open {
			continue
		}
		start := sample{hp: m.StartHP}
		if m.Entered > 0 {
			start.index = sampleOf(m.Entered)
		}
		span := strconv.Itoa(m.StartHP) + " → " + strconv.Itoa(m.HP)
		c.strips = append(c.strips, strip{m.Name, span, levels(slices.Insert(changes[m.Who], 0, start), samples, m.MaxHP)})
	}
	return c
}

type sample struct{ index, hp int }

func levels(changes []sample, samples, maxHP int) []float64 {
	peak := max(maxHP, 1)
	for _, s := range changes {
		peak = max(peak, s.hp)
	}
	out, hp := make([]float64, samples), 0
	for i := range out {
		for len(changes) > 0 && changes[0].index <= i {
			hp, changes = changes[0].hp, changes[1:]
		}
		out[i] = float64(max(hp, 0)) / float64(peak)
	}
	return out
}

type point struct{ x, y float64 }

// outline is the strip as a shape in a box, with y growing downwards.
func (s strip) outline(x, y, w, h float64) []point {
	points, level := []point{{x, y + h}}, 0.0
	for i, next := range s.levels {
		if at := x + w*float64(i)/float64(len(s.levels)); next != level {
			points, level = append(points, point{at, y + h*(1-level)}, point{at, y + h*(1-next)}), next
		}
	}
	return append(points, point{x + w, y + h*(1-level)}, point{x + w, y + h})
}

// bars is the chart for a format that has only text.
func (c chart) bars(p *locale.Printer) table {
	const width = 32
	blocks := []rune("·▁▂▃▄▅▆▇█")
	t := table{columns: []column{{p.T("field.name"), false}, {p.T("field.hp"), true}, {p.T("report.column.course"), false}}}
	for _, s := range c.strips {
		var b strings.Builder
		for i := range width {
			level := s.levels[i*(len(s.levels)-1)/(width-1)]
			b.WriteRune(blocks[int(math.Ceil(level*float64(len(blocks)-1)))])
		}
		t.add(s.name, s.span, b.String())
	}
	return t
}
