package logview

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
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

// explain starts the detail with the trigger that it comes from, if any.
func (r *row) explain(tr *locale.Printer, trigger *fight.Cause) {
	cause := tr.Cause(trigger)
	if cause != "" && r.detail.String() != "" {
		cause += " · "
	}
	if cause != "" {
		r.detail = slices.Insert(r.detail, 0, paint.Small.Of(cause))
	}
}

// teller gives each part of an entry its row. Any goroutine may use a copy.
type teller struct {
	tr    *locale.Printer
	state *fight.State
	names locale.Names
}

func (t teller) rows(e story.Entry) (rows []row) {
	for _, part := range e.Parts(t.names) {
		if part.Blow != nil {
			rows = append(rows, t.blow(t.tr.Blow(*part.Blow, t.names)))
			continue
		}
		for crowds := part.Crowds; len(crowds) > 0 && crowds[0].Role() != fight.Unsaid; {
			if crowds[0].Is(fight.ApplyEvent) && len(e.Events) > 1 && crowds[0].Text(fight.Wording) == "" {
				break
			}
			r, used := t.row(crowds)
			r.explain(t.tr, crowds[0].Trigger)
			r.secret = !slices.ContainsFunc(crowds[:used], func(c story.Crowd) bool { return !c.Secret })
			rows, crowds = append(rows, r), crowds[used:]
		}
	}
	return rows
}

func (t teller) blow(b locale.Blow) row {
	r := row{who: phrase{t.name(b.Actor, paint.Strong).Of(b.Attackers)}, secret: b.Opening.Secret}
	if b.Target != b.Actor || b.AtCrowd {
		r.whom = phrase{paint.Body.In(theme.Muted).Of("→\u00a0"), t.name(b.Target, paint.Body).Of(b.Targets)}
	}
	notes := slices.Concat([]string{b.Means}, b.Notes)
	r.result = verdictStyle.Of(b.Verdict)
	if b.Tone != fight.Harmless {
		r.result.Color = theme.ToneColor(b.Tone)
	}
	if b.Loss != b.Gain {
		r.result, r.left = t.change(b.Gain-b.Loss, b.Left, b.AtCrowd)
		if b.Tone == fight.Notable || b.Decisive.Is(fight.CheckedEvent) {
			notes = append(notes, b.Verdict)
		}
	}
	if b.Down {
		r.left = t.down()
	}
	if b.Backlash > 0 {
		notes = append(notes, t.tr.T("logview.backlash", t.names.Of(b.Actor), b.Backlash))
	}
	r.detail = phrase{paint.Small.Of(t.tr.JoinList(slices.DeleteFunc(notes, func(note string) bool { return note == "" })))}
	return r
}

// row tells the first of a part's crowds, with as many more as it takes in.
func (t teller) row(crowds []story.Crowd) (r row, used int) {
	c := crowds[0]
	switch {
	case c.Is(fight.TurnEvent):
		r.heading = t.tr.Event(c.Event, t.names)
	case c.Role() >= fight.OpensList:
		return t.list(crowds), len(crowds)
	case c.Is(fight.EditedEvent):
		c, used = t.tr.WholeRow(crowds)
		return row{detail: t.sentence(c)}, used
	case len(c.Changes) > 0:
		return t.decree(c, len(crowds) > 1), len(crowds)
	default:
		r = t.other(c)
	}
	return r, 1
}

func (t teller) other(c story.Crowd) (r row) {
	who := t.all(c, paint.Strong)
	switch word := t.tr.About("logview.word", c); {
	case word != "":
		r = row{who: who, result: verdictStyle.In(theme.Warning).Of(word)}
	case c.Is(fight.JoinedEvent):
		r = row{who: t.all(c, paint.Body), detail: phrase{paint.Small.Of(t.tr.T("logview.joined", 1+len(c.Others)))}}
	case c.Is(fight.ConditionBeganEvent):
		r = row{who: who, detail: phrase{paint.Small.In(theme.Warning).Of(t.tr.About("logview", c))}}
	case c.Is(fight.ConditionChangedEvent):
		r = row{who: who, detail: phrase{paint.Small.In(theme.Warning).Of(t.tr.About("remark", c))}}
	case c.Is(fight.CheckedEvent):
		r = row{who: who, result: verdictStyle.Of(typed.Capital(t.tr.About("remark", c)))}
	case c.Is(fight.DrawnEvent) && c.Text(fight.Wording) != "":
		r = row{who: phrase{paint.Body.Of(c.Text(fight.Wording))}, detail: phrase{paint.Small.Of(t.tr.T("join.label", c.Text(fight.TableName), c.Text(fight.Amount)))}}
	case c.Is(fight.ConditionEndedEvent):
		r = row{who: who, detail: phrase{paint.Small.Of(t.tr.About("logview", c))}}
	case c.Is(fight.SpentEvent), c.Is(fight.RegainedEvent):
		r = row{who: who, result: verdictStyle.In(theme.Accent).Of(t.tr.About("logview", c)), left: paint.Small.Of(t.tr.About("remaining", c))}
	case c.Is(fight.NoteEvent), c.Is(fight.SecretNoteEvent):
		r = row{who: phrase{paint.Body.Of(c.Text(fight.Wording))}, detail: phrase{paint.Small.Of(t.tr.T("logview.note"))}}
	case c.Is(fight.RolledEvent):
		r = row{who: phrase{paint.Body.Of(c.Text(fight.Rolled))}, result: figureStyle.Of(t.tr.Rolled(c.Event)), detail: phrase{paint.Small.Of(c.Text(fight.Wording))}}
	default:
		r.detail = t.sentence(c)
	}
	return r
}

func (t teller) name(who int, style paint.Style) paint.Span {
	if t.state.Has(who) {
		style.Color = theme.SideColor(t.state.Combatants[who].Side)
	}
	return style.Of(t.names.Of(who))
}

// all names a crowd, each side in its colour.
func (t teller) all(c story.Crowd, style paint.Style) (names phrase) {
	if c.Others == nil {
		return phrase{unbroken(t.name(c.Actor, style))}
	}
	for rest := c.Actors(); len(rest) > 0; {
		first, n := t.name(rest[0], style), 1
		for n < len(rest) && t.name(rest[n], style).Color == first.Color {
			n++
		}
		if names != nil {
			names = append(names, style.In(theme.Muted).Of(t.tr.T("join.list")))
		}
		names, rest = append(names, unbroken(first.Of(t.tr.All(rest[:n], t.names)))), rest[n:]
	}
	return names
}

func (t teller) down() paint.Span { return paint.Small.In(theme.Warning).Of(t.tr.T("health.down")) }

// change returns a change of HP as a figure, and what it leaves unless it is a crowd's.
func (t teller) change(by, hp int, crowd bool) (figure, left paint.Span) {
	color, figureKey, leftKey := theme.HPGood, "logview.gain", "logview.now"
	if by < 0 {
		by, color, figureKey, leftKey = -by, theme.Danger, "logview.loss", "logview.left"
	}
	style := paint.Small
	if crowd {
		leftKey = "logview.each"
	} else if hp <= 0 { // They fall once the blows of this instant are over.
		style = style.In(theme.Warning)
	}
	return figureStyle.In(color).Of(t.tr.T(figureKey, by)), style.Of(t.tr.T(leftKey, locale.Whole(hp)))
}

// decree tells a change of HP that the GM or a condition made.
func (t teller) decree(c story.Crowd, down bool) row {
	change := c.Changes[0]
	cause := cmp.Or(t.tr.About("logview.gm", c), c.Text(fight.Subject))
	if c.Trigger != nil || c.Blow > 0 && c.Is(fight.LostEvent) {
		cause = c.Text(fight.DamageType)
	}
	r := row{who: t.all(c, paint.Strong), detail: phrase{paint.Small.Of(cause)}}
	r.result, r.left = t.change(change.To-change.From, change.To, c.Others != nil)
	alike := !slices.ContainsFunc(c.Changes, func(other fight.HPChange) bool { return other.To-other.From != change.To-change.From })
	if cause == "" && c.Trigger == nil || !alike || c.Others != nil && c.Is(fight.SetEvent) {
		r = row{detail: t.sentence(c)}
	}
	if down {
		r.left = t.down()
	}
	return r
}

// list tells one such as an order of play.
func (t teller) list(crowds []story.Crowd) (r row) {
	unnamed := 0
	for i, c := range crowds {
		if i < mostNamed {
			r.detail = append(r.detail, t.sentence(c)...)
		} else {
			unnamed += 1 + len(c.Others)
		}
	}
	if unnamed > 0 {
		r.detail = append(r.detail, paint.Small.Of(" "+t.tr.T("logview.more", unnamed)))
	}
	return r
}

// sentence words a crowd quietly, with the names in their sides' colours.
func (t teller) sentence(c story.Crowd) (words phrase) {
	// Two stand-ins show where the sentence names its actors and its target.
	named := [...]phrase{t.all(c, paint.Small), {unbroken(t.name(c.Target, paint.Small))}}
	text := t.tr.Sentence(c, "\x00", "\x01")
	for {
		at := strings.IndexAny(text, "\x00\x01")
		if at < 0 {
			return append(words, paint.Small.Of(text))
		}
		words = append(append(words, paint.Small.Of(text[:at])), named[text[at]]...)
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
