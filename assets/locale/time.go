package locale

import "time"

// Time writes a date and a time of day, in the local zone, as the language does.
func (p *Printer) Time(t time.Time) string { return t.Local().Format(p.T("time.layout")) }
