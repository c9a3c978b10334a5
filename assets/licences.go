package assets

import (
	_ "embed"
	"strings"
)

// licences.sh writes this.
//
//go:embed licences.txt
var moduleLicences string

// Licence is the terms of something that the program contains.
type Licence struct{ Of, Text string }

// Licences lists the font's licence, then those of Go and the modules.
func Licences() []Licence {
	all := []Licence{{"Riposte Sans", fontLicence}}
	for _, section := range strings.Split("\n"+moduleLicences, "\n=== ")[1:] {
		name, text, _ := strings.Cut(section, "\n")
		all = append(all, Licence{name, strings.TrimSpace(text)})
	}
	return all
}
