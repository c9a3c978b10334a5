package reference

import (
	"strconv"
	"strings"

	"riposte/engine/ctb"
)

func ctbSections(b book) []Section {
	return []Section{
		b.section("roll", nil, "die", "rounding"),
		b.section("time", nil, "speaking"),
		b.section("attack", []Table{b.attacks()}, "two_weapon_an"),
		b.section("defence", []Table{b.defences()}),
		b.section("wound", []Table{b.table("wounds", b.value("margin_damage"))}, "margin_damage", "failed_impact"),
		b.section("parry", []Table{b.table("clash"), b.table("block", b.value("overflow"))}, "overflow"),
		b.section("gear", nil),
		b.gmSection(),
	}
}

func (b book) attacks() Table {
	t := Table{Titles: b.cells("attacks")}
	var paces []string
	for _, pace := range ctb.Paces() {
		paces = append(paces, "+"+strconv.Itoa(pace.Bonus())+" "+strings.ToLower(b.T("ctb.pace."+string(pace))))
	}
	for _, kind := range ctb.Kinds() {
		// The catalogue gives the weapon's score, and then the notes.
		text := b.cells("attacks."+string(kind), ctb.MinHeight, ctb.MinRunUp, strings.Join(paces, b.T("join.list")))
		row := []string{string(kind) + " " + b.T("ctb.kind."+string(kind))}
		for _, twoWeapons := range []bool{false, true} {
			cell := "–"
			if bases, modifier := kind.Cost(b.rulings, twoWeapons); bases > 0 {
				cell = b.T(b.key("cost"), bases, text[0]+signed(modifier))
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, append(row, text[1:]...))
	}
	return t
}

func signed(n int) string {
	switch {
	case n < 0:
		return "−" + strconv.Itoa(-n)
	case n > 0:
		return "+" + strconv.Itoa(n)
	}
	return ""
}

func (b book) defences() Table {
	t := Table{Titles: b.cells("defences")}
	for _, d := range append([]ctb.Defence{ctb.FC, ctb.PR, ctb.ES}, ctb.Stances()...) {
		t.Rows = append(t.Rows, append([]string{string(d) + " " + b.T("ctb.defence."+string(d))}, b.cells("defences."+string(d))...))
	}
	return t
}
