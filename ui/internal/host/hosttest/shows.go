package hosttest

import (
	"slices"
	"strings"

	"riposte/ui/internal/host"
)

// Shows reports whether any of the window's Texts holds this part.
func Shows(h *host.Host, part string) bool {
	return slices.ContainsFunc(Texts(h.Window), func(text string) bool { return strings.Contains(text, part) })
}
