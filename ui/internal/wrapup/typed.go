package wrapup

import (
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

const memoryKey = "ending"

// adjusted is all that the GM can change in an ending, as it is kept until that is confirmed.
type adjusted struct {
	Fight   int
	Rewards choices
}

// Reopen shows the ending again, if the window closed on it.
func Reopen(h *host.Host) {
	if h.Remembers(memoryKey) && h.OpenedFight() != nil {
		Show(h)
	}
}

// remember brings back what was adjusted, and returns what keeps further changes.
func remember(h *host.Host, number int, gains *spoils, dialog *widgets.Dialog) (keep func()) {
	memory, left := host.Remember(h, memoryKey, adjusted{number, gains.choices})
	gains.choices = left.Rewards
	dialog.WhenClosed(memory.Forget)
	return func() { memory.Keep(adjusted{number, gains.choices}) }
}
