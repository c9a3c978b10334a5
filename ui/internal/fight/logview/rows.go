package logview

import (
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

func declares(event engine.Event) bool { return strings.Contains(event.Kind, ".declare.") }

// declared returns how many of an entry's events make up the declarations that
// it opens with, and what they cost; 0 if there are none.
func declared(e *engine.Entry) (count int) {
	for i, event := range e.Events {
		switch {
		case declares(event) && event.Later == 0, event.Kind == "resource.spent" && count > 0:
			count = i + 1
		case event.Kind != "waived" && event.Kind != "resource.spent":
			return count
		}
	}
	return count
}

// rows tells an entry, from one of its events on.
func (t teller) rows(e *engine.Entry, from int) (rows []row) {
	blows := t.reader.Blows(t.tr, *e, t.names)
	blowRows, inBlow, ledger := t.blowRows(blows), toldInBlows(e, blows), gist.NewLedger(*e)
	// told holds those whose fall a row already shows.
	told := map[int]bool{}
	for _, b := range blows {
		told[b.Target] = told[b.Target] || b.Down
	}
	for i := from; i < len(e.Events); {
		rows = append(rows, blowRows[i]...)
		event, used := e.Events[i], 1
		var r row
		switch {
		case inBlow[i], locale.GoesWithoutSaying(event), event.Kind == "down" && told[event.Actor]:
			i++
			continue
		case event.Is(engine.TurnEvent):
			r = row{heading: t.tr.Event(event, t.names)}
		case strings.HasPrefix(event.Kind, "hp.") || gist.IsTick(event):
			r, told[event.Actor] = t.decree(event, ledger)
		case event.Kind == "joined":
			r, used = t.joined(e.Events[i:])
		default:
			r, used = t.other(e.Events[i:])
		}
		r.secret = event.Secret
		rows, i = append(rows, r), i+used
	}
	return rows
}

func (t teller) name(who int, style paint.Style) paint.Span {
	if t.state.Has(who) {
		style.Color = theme.SideColor(t.state.Combatants[who].Side)
	}
	return style.Of(t.names.Of(who))
}

func (t teller) about(who int) row { return row{who: phrase{t.name(who, paint.Strong)}} }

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
	style := paint.Small
	if hp <= 0 { // They fall once the blows of this instant are over.
		style = style.In(theme.Warning)
	}
	return style.Of(t.tr.T(key, locale.Whole(hp)))
}

// change returns a change of HP as a figure, and what it leaves.
func (t teller) change(by, hp int, down bool) (figure, left paint.Span) {
	if by > 0 {
		return t.figure(by), t.left("logview.now", hp, down)
	}
	return t.figure(by), t.left("logview.left", hp, down)
}

// decree tells a change of HP that the GM or a condition made, and reports whether it shows a fall.
func (t teller) decree(event engine.Event, ledger gist.Ledger) (r row, down bool) {
	key := "logview.gm." + event.Kind
	if !gist.IsTick(event) && !t.tr.Has(key) || event.Kind == "hp.healed" && event.Args[0] == "0" {
		return row{detail: t.sentence(event)}, false
	}
	change, found := ledger.Take(event.Actor, engine.Nobody)
	if !found {
		return row{detail: t.sentence(event)}, false
	}
	cause := t.tr.T(key)
	if gist.IsTick(event) {
		cause = event.Args[1]
	}
	r = t.about(event.Actor)
	r.detail = phrase{paint.Small.Of(cause)}
	r.result, r.left = t.change(change.To-change.From, change.To, change.To <= 0)
	return r, change.To <= 0
}

// joined tells the arrivals that events start with, and returns how many they are.
func (t teller) joined(events []engine.Event) (r row, used int) {
	named := 0
	for runs := 0; used < len(events) && events[used].Kind == "joined" && events[used].Secret == events[0].Secret; runs++ {
		name, count := t.run(events[used:], paint.Body)
		if runs > 0 && runs < mostNamed {
			r.who = append(r.who, paint.Body.In(theme.Muted).Of(t.tr.T("join.list")))
		}
		used += count
		if runs < mostNamed {
			r.who, named = append(r.who, name), used
		}
	}
	r.who = append(r.who, t.beyond(used-named)...)
	r.detail = phrase{paint.Small.Of(t.tr.T("logview.joined", used))}
	return r, used
}

// run names the actor of the first event, with the numbered copies who follow and do the same.
func (t teller) run(events []engine.Event, style paint.Style) (name paint.Span, count int) {
	name = t.name(events[0].Actor, style)
	name.Text, count = t.tr.Run(events, t.names)
	return unbroken(name), count
}

func (t teller) beyond(unnamed int) phrase {
	if unnamed == 0 {
		return nil
	}
	return phrase{paint.Small.Of(" " + t.tr.T("logview.more", unnamed))}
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
	case event.Kind == "resource.spent", event.Kind == "resource.regained":
		r = t.about(event.Actor)
		r.result = verdictStyle.In(theme.Accent).Of(t.tr.T("logview."+event.Kind, args...))
		r.left = paint.Small.Of(t.tr.T("logview."+event.Kind+".left", args...))
	case event.Kind == "condition.ended":
		r = t.about(event.Actor)
		r.detail = phrase{paint.Small.Of(t.tr.T("logview.condition.ended", args...))}
	case strings.HasPrefix(event.Kind, "note") && len(args) > 0:
		r.who = phrase{paint.Body.Of(event.Args[0])}
		r.detail = phrase{paint.Small.Of(t.tr.T("logview.note"))}
	case event.Kind == "rolled" && len(args) > 2:
		r.who, r.result = phrase{paint.Body.Of(event.Args[0])}, figureStyle.Of(t.tr.Rolled(event))
		r.detail = phrase{paint.Small.Of(event.Args[2])}
	case event.Kind == "edited":
		event, used = t.tr.WholeRow(events)
		return row{detail: t.sentence(event)}, used
	default:
		return t.listed(events)
	}
	return r, 1
}

// listed tells a sentence that later events may continue, such as an order of play.
func (t teller) listed(events []engine.Event) (r row, used int) {
	named := 0
	for runs := 0; runs == 0 || used < len(events) && strings.HasPrefix(t.tr.Event(events[used], t.names), " "); runs++ {
		name, count := t.run(events[used:], paint.Small)
		if runs < mostNamed {
			r.detail, named = append(r.detail, t.sentenceOf(t.tr.Several(events[used], count), name)...), used+count
		}
		used += count
	}
	r.detail = append(r.detail, t.beyond(used-named)...)
	return r, used
}

// standIns take the place of an event's actor and target, to find where its sentence names them.
var standIns = locale.Names{"\x00", "\x01"}

// sentence words an event quietly, with the names in their sides' colours.
func (t teller) sentence(event engine.Event) phrase {
	return t.sentenceOf(event, unbroken(t.name(event.Actor, paint.Small)))
}

func (t teller) sentenceOf(event engine.Event, actor paint.Span) (words phrase) {
	named := [...]paint.Span{actor, unbroken(t.name(event.Target, paint.Small))}
	event.Actor, event.Target = 0, 1
	text := t.tr.Event(event, standIns)
	for {
		at := strings.IndexAny(text, standIns[0]+standIns[1])
		if at < 0 {
			return append(words, paint.Small.Of(text))
		}
		words = append(words, paint.Small.Of(text[:at]), named[text[at]])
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
