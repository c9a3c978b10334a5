//go:build !windows

package locale

import syslocale "github.com/jeandeaual/go-locale"

// SystemTag returns the tag of the language that the system is shown in, or "".
func SystemTag() string {
	tag, _ := syslocale.GetLocale() // It fails only if there is none.
	return tag
}
