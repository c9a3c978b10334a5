package byhand

import (
	"cmp"

	"riposte/ui/internal/table"
)

// Help opens the sheet of keys: those of the action in progress, and then those that always work.
func (gm GM) Help() { gm.Open(help{gm}) }

type help struct{ GM }

func (d help) Page() table.Page {
	page := table.Page{ID: "help", Title: d.Tr.T("hand.help"), Accept: table.Control{Text: d.Tr.T("action.close"), Press: d.Close}}
	line := func(keys, text string) {
		page.Rows = append(page.Rows, table.Line(table.Control{Kind: table.KeyName, Text: keys, Width: 12}, table.Control{Kind: table.Text, Text: text}))
	}
	for _, c := range d.Current().Page().Controls() {
		if c.Key != "" && c.Press != nil && c.ID != "for_them" {
			line(c.Key, cmp.Or(c.Label, c.Text))
		}
	}
	for _, key := range []string{"enter", "escape", "letters", "digits", "question", "arrows", "tab", "space"} {
		line(d.Tr.T("hand.help."+key+".key"), d.Tr.T("hand.help."+key))
	}
	for _, c := range d.General() {
		if c.Shortcut != "" {
			line(c.Shortcut, c.Label)
		}
	}
	return page
}
