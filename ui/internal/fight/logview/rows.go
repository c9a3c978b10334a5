package logview

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/fight/gist"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// mostNamed is how many names of a list a row gives; the opened entry has them all.
const mostNamed = 12

var (
	verdictStyle = paint.Style{Size: 13, Color: theme.Muted}
	figureStyle  = paint.Style{Size: 17, Bold: true}
)

// phrase is text in several styles, which wraps as one.
type phrase []paint.Span

func (ph phrase) String() string {
	var text strings.Builder
	for _, span := range ph {
		text.WriteString(span.Text)
	}
	return text.String()
}

// row is one thing that happened, or a turn's heading.
type row struct {
	heading string
	// who and whom stand over detail at the left, and result over left at the right.
	who, whom, detail phrase
	result, left      paint.Span
	secret            bool
}

// teller boils entries down to rows. Any goroutine may use a copy.
type teller struct {
	tr     *locale.Printer
	reader gist.Reader
	state  *engine.State
	names  locale.Names
}

// declared returns how many of an entry's events make up the declaration that
// it opens with; 0 if there is none.
func declared(e *engine.Entry) int {
	for i, event := range e.Events {
		if event.Kind != "waived" {
			if strings.Contains(event.Kind, ".declare.") {
				return i + 1
			}
			break
		}
	}
	return 0
}

// rows tells an entry, from one of its events on.
func (t teller) rows(e *engine.Entry, from int) (rows []row) {
	blows := t.reader.Blows(t.tr, *e, t.names)
	// told holds those whose fall a row already shows.
	told := map[int]bool{}
	inBlow := false
	for rest := e.Events[from:]; len(rest) > 0; {
		event, used := rest[0], 1
		var r row
		switch {
		case len(blows) > 0 && event.Kind == blows[0].Events[0].Kind:
			r, told[event.Target] = t.blow(blows[0]), blows[0].Down
			blows, inBlow = blows[1:], true
		case event.Kind == engine.TurnEvent:
			r, inBlow = row{heading: t.tr.Event(event, t.names)}, false
		case event.Kind == "down" && told[event.Actor], inBlow && event.Later == 0 && !standsApart(event):
			rest = rest[1:]
			continue
		case strings.HasPrefix(event.Kind, "hp."):
			r, told[event.Actor] = t.decree(e, rest), true
		case event.Kind == "joined":
			r, used = t.joined(rest)
		default:
			r, used = t.other(rest)
		}
		r.secret = event.Secret
		rows, rest = append(rows, r), rest[used:]
	}
	return rows
}

// standsApart reports whether an event that comes with a blow needs a row of its own.
func standsApart(event engine.Event) bool {
	return event.Kind == "down" || strings.HasPrefix(event.Kind, "condition.") || strings.HasPrefix(event.Kind, "hp.")
}

func (t teller) name(who int, style paint.Style) paint.Span {
	if t.state.Has(who) {
		style.Color = theme.SideColor(t.state.Combatants[who].Side)
	}
	return style.Of(t.names.Of(who))
}

func (t teller) about(who int) row { return row{who: phrase{t.name(who, paint.Strong)}} }

func (t teller) blow(b gist.Blow) row {
	r := t.about(b.Actor)
	r.whom = phrase{paint.Body.In(theme.Muted).Of("→\u00a0"), t.name(b.Target, paint.Body)}
	notes := slices.Concat([]string{b.Means}, b.Notes)
	r.result = verdictStyle.Of(b.Verdict)
	if b.Tone != gist.Harmless {
		r.result.Color = b.Tone.Color()
	}
	if b.Loss > 0 {
		r.result, r.left = t.figure(-b.Loss), t.left("logview.left", b.Left, b.Down)
		if b.Tone == gist.Notable {
			notes = append(notes, b.Verdict)
		}
	}
	if b.Backlash > 0 {
		notes = append(notes, t.tr.T("logview.backlash", t.names.Of(b.Actor), b.Backlash))
	}
	r.detail = phrase{paint.Small.Of(strings.Join(slices.Compact(notes), t.tr.T("join.list")))}
	return r
}

func (t teller) figure(change int) paint.Span {
	if change < 0 {
		return figureStyle.In(theme.Danger).Of(t.tr.T("logview.loss", -change))
	}
	return figureStyle.In(theme.HPGood).Of(t.tr.T("logview.gain", change))
}

func (t teller) left(key string, hp int, down bool) paint.Span {
	if down {
		return paint.Small.In(theme.Warning).Of(t.tr.T("health.down"))
	}
	if hp <= 0 { // They fall once the blows of this instant are over.
		return paint.Small.In(theme.Warning).Of(strings.Replace(t.tr.T(key, hp), "-", "−", 1))
	}
	return paint.Small.Of(t.tr.T(key, hp))
}

// decree tells a change of HP that the GM made, which is the first of the events.
func (t teller) decree(e *engine.Entry, events []engine.Event) row {
	event := events[0]
	at := slices.IndexFunc(e.HP, func(c engine.HPChange) bool { return c.Who == event.Actor && c.By == engine.Nobody })
	if at < 0 || !t.tr.Has("logview.gm."+event.Kind) {
		return row{detail: t.sentence(event)}
	}
	change, key := e.HP[at], "logview.left"
	if change.To > change.From {
		key = "logview.now"
	}
	r := t.about(event.Actor)
	r.detail = phrase{paint.Small.Of(t.tr.T("logview.gm." + event.Kind))}
	r.result, r.left = t.figure(change.To-change.From), t.left(key, change.To, change.To <= 0)
	return r
}

// joined tells the arrivals that events start with, and returns how many they are.
func (t teller) joined(events []engine.Event) (r row, used int) {
	for used < len(events) && events[used].Kind == "joined" && events[used].Secret == events[0].Secret {
		if used > 0 && used < mostNamed {
			r.who = append(r.who, paint.Body.In(theme.Muted).Of(t.tr.T("join.list")))
		}
		if used < mostNamed {
			r.who = append(r.who, unbroken(t.name(events[used].Actor, paint.Body)))
		}
		used++
	}
	r.who = append(r.who, t.beyond(used)...)
	r.detail = phrase{paint.Small.Of(t.tr.T("logview.joined", used))}
	return r, used
}

func (t teller) beyond(count int) phrase {
	if count <= mostNamed {
		return nil
	}
	return phrase{paint.Small.Of(" " + t.tr.T("logview.more", count-mostNamed))}
}

// other tells the first of the events, with any that continue its sentence.
func (t teller) other(events []engine.Event) (r row, used int) {
	event := events[0]
	args := make([]any, len(event.Args))
	for i, arg := range event.Args {
		args[i] = arg
	}
	switch {
	case t.tr.Has("logview.word." + event.Kind):
		r = t.about(event.Actor)
		r.result = verdictStyle.In(theme.Warning).Of(t.tr.T("logview.word." + event.Kind))
	case event.Kind == "condition.began":
		r = t.about(event.Actor)
		r.detail = phrase{paint.Small.In(theme.Warning).Of(t.tr.T("logview.condition.began", args...))}
	case event.Kind == "condition.ended":
		r = t.about(event.Actor)
		r.detail = phrase{paint.Small.Of(t.tr.T("logview.condition.ended", args...))}
	case strings.HasPrefix(event.Kind, "note") && len(args) > 0:
		r.who = phrase{paint.Body.Of(event.Args[0])}
		r.detail = phrase{paint.Small.Of(t.tr.T("logview.note"))}
	case event.Kind == "rolled" && len(args) > 2:
		r.who, r.result = phrase{paint.Body.Of(event.Args[0])}, figureStyle.Of(event.Args[1])
		r.detail = phrase{paint.Small.Of(event.Args[2])}
	default:
		return t.listed(events)
	}
	return r, 1
}

// listed tells a sentence that later events may continue, such as an order of play.
func (t teller) listed(events []engine.Event) (r row, used int) {
	r.detail = t.sentence(events[0])
	for used = 1; used < len(events) && strings.HasPrefix(t.tr.Event(events[used], t.names), " "); used++ {
		if used < mostNamed {
			r.detail = append(r.detail, t.sentence(events[used])...)
		}
	}
	r.detail = append(r.detail, t.beyond(used)...)
	return r, used
}

// standIns take the place of an event's actor and target, to find where its sentence names them.
var standIns = locale.Names{"\x00", "\x01"}

// sentence words an event quietly, with the names in their sides' colours.
func (t teller) sentence(event engine.Event) (words phrase) {
	named := [...]int{event.Actor, event.Target}
	event.Actor, event.Target = 0, 1
	text := t.tr.Event(event, standIns)
	for {
		at := strings.IndexAny(text, standIns[0]+standIns[1])
		if at < 0 {
			return append(words, paint.Small.Of(text))
		}
		words = append(words, paint.Small.Of(text[:at]), unbroken(t.name(named[text[at]], paint.Small)))
		text = text[at+1:]
	}
}

// unbroken keeps a short name on one line.
func unbroken(name paint.Span) paint.Span {
	if len(name.Text) <= 24 {
		name.Text = strings.ReplaceAll(name.Text, " ", "\u00a0")
	}
	return name
}
