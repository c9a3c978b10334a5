package cli

import (
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/pflag"
)

// helpText is the help of one command, or of the program for nil.
func (c *call) helpText(cmd *command) string {
	blank := &call{Printer: c.Printer}
	shared := blank.globalFlags(newFlags())
	shared.VisitAll(func(f *pflag.Flag) { f.Usage = c.T(f.Usage) })
	global := c.T("cli.help.global") + "\n" + flagTable(shared)
	if cmd == nil {
		var rows [][]string
		for _, cmd := range commands {
			rows = append(rows, []string{"", cmd.name, c.T("cli." + cmd.name)})
		}
		return strings.Join([]string{c.T("cli.help.about") + "\n", c.T("cli.help.commands") + "\n" + table(rows), global, c.T("cli.help.footer") + "\n"}, "\n")
	}
	flags := newFlags()
	cmd.setup(blank, flags)
	words := append([]string{"riposte", cmd.name}, cmd.operands...)
	for _, name := range cmd.required {
		value, _ := pflag.UnquoteUsage(flags.Lookup(name))
		words = append(words, "--"+name, value)
	}
	parts := []string{c.T("cli."+cmd.name) + "\n", c.T("cli.help.usage", strings.Join(words, " ")) + "\n"}
	if more := "cli." + cmd.name + ".more"; c.Has(more) {
		parts = append(parts, c.T(more)+"\n")
	}
	if flags.HasFlags() {
		parts = append(parts, c.T("cli.help.flags")+"\n"+flagTable(flags))
	}
	return strings.Join(append(parts, global), "\n")
}

func flagTable(flags *pflag.FlagSet) string {
	var rows [][]string
	flags.VisitAll(func(f *pflag.Flag) {
		value, help := pflag.UnquoteUsage(f)
		name := strings.TrimSpace("--" + f.Name + " " + value)
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		rows = append(rows, []string{"", name, help})
	})
	return table(rows)
}

// table lines up cells by their width on a terminal, where kanji take two columns.
func table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)+2)
		}
		out.WriteString(printable(strings.TrimRight(line, " ")) + "\n")
	}
	return out.String()
}
