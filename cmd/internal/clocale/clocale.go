// Package clocale makes the C.UTF-8 locale count as English. Otherwise Fyne, as it
// loads, writes a complaint on the standard error of every command.
//
// Go initialises this package before Fyne's because that one waits for
// text/template, which sorts after it. The smoke test holds this.
package clocale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en") // If this fails, the complaint is all that follows.
	}
}
