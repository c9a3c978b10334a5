package table

import (
	"slices"
	"strings"

	"riposte/engine/typed"
)

// Enter accepts the page, unless that is refused.
func (t *Table) Enter() {
	if accept := t.Page().Accept; accept.Refusal == "" && accept.Press != nil {
		accept.Press()
	}
}

// Escape goes back, if the page can.
func (t *Table) Escape() {
	if back := t.Page().Back; back != nil {
		back()
	}
}

// Arrow moves a choice: across for left and right, down for up and down.
func (t *Table) Arrow(across, down int) {
	page := t.Page()
	if across != 0 && page.Across != nil {
		page.Across(across)
	}
	if down != 0 && page.Down != nil {
		page.Down(down)
	}
}

// Type takes a character that was typed while no field had the focus. If that
// starts a roll, it returns the field that is to have the focus.
func (t *Table) Type(r rune) (field string) {
	page, text := t.Page(), typed.Narrow(string(r))
	if len(text) != 1 {
		return ""
	}
	taken := slices.ContainsFunc(page.More, func(c Control) bool { return strings.EqualFold(c.Key, text) })
	answers := page.YesNo && !taken && (slices.Contains(yesWords, text) || slices.Contains(noWords, text))
	if text[0] >= 'a' && text[0] <= 'z' && page.Letter != nil {
		page.Letter(int(text[0] - 'a'))
	}
	if c, ok := page.Find(page.Digits); ok && (answers || strings.ContainsAny(text, "0123456789=+-")) {
		c.Edit(c.Text + text)
		return c.ID
	}
	return ""
}
