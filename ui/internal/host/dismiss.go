package host

// Dismiss takes down the banner, once what it reported has been put right.
func (h *Host) Dismiss() { h.notices.dismiss() }
