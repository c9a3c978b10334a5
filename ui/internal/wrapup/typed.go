package wrapup

import (
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

const memoryKey = "ending"

// adjusted is all that the GM can change in an ending, as it is kept until that is confirmed.
type adjusted struct {
	Fight int
	// To holds the value of each carry, in order.
	To      []string
	Rewards choices
}

// Reopen shows the ending again, if the window closed on it.
func Reopen(h *host.Host) {
	if h.Remembers(memoryKey) && h.OpenedFight() != nil {
		Show(h)
	}
}

// remember brings back what was adjusted, and returns what keeps further changes.
func remember(h *host.Host, m *model, gains *spoils, dialog *widgets.Dialog) (keep func()) {
	read := func() adjusted {
		a := adjusted{Fight: m.number, Rewards: gains.choices}
		for _, carry := range m.carries() {
			a.To = append(a.To, carry.To)
		}
		return a
	}
	memory, left := host.Remember(h, memoryKey, read())
	gains.choices = left.Rewards
	for _, s := range m.sheets {
		for i := 0; i < len(s.carries) && len(left.To) > 0; i++ {
			s.carries[i].To, left.To = left.To[0], left.To[1:]
		}
	}
	dialog.WhenClosed(memory.Forget)
	return func() { memory.Keep(read()) }
}
