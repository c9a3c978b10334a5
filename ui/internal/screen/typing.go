package screen

import (
	"strconv"

	"riposte/ui/internal/host"
	"riposte/ui/internal/table"
)

// typing keeps what is typed in the dialog through a quit or a kill.
type typing struct {
	typist table.Typist
	memory *host.Memory[table.Typing]
}

func rememberTyping(h *host.Host) (*host.Memory[table.Typing], table.Typing) {
	return host.Remember(h, "fight/"+strconv.Itoa(h.Campaign.Current()), table.Typing{})
}

// ForgetTyping drops what was being typed in the current fight.
func ForgetTyping(h *host.Host) {
	memory, _ := rememberTyping(h)
	memory.Forget()
}

// retype brings back what was left, as the screen is first built.
func (s *screen) retype() {
	if s.typing.memory == nil {
		var left table.Typing
		s.typing.memory, left = rememberTyping(s.Host)
		s.typing.typist.Table = s.table
		s.typing.typist.Retype(left, s.byHand.Reopen)
	}
}

func (t *typing) keep(page table.Page) {
	if now, known := t.typist.Typing(page); known {
		t.memory.Keep(now)
	}
}
