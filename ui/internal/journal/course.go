package journal

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rowsAtOnce is how much of an evening shows before a page must be turned.
const rowsAtOnce = 40

// course tells what happened on an evening, in order.
type course struct {
	*host.Host
	rows    *fyne.Container
	open    func(place)
	changed func()

	evening store.Evening
	pager   *widgets.Pager
	// left are the fights of earlier evenings that can go on.
	left []store.FightInfo
	// read has the evening's interludes, but for the one being played.
	read map[int]*interlude
	// drawn is what the rows tell, so that typing the notes does not build them again.
	drawn *contents
}

type contents struct {
	moments      []story.Moment
	fights, left []store.FightInfo
}

type interlude struct {
	steps  int
	played fight.Snapshot
	damage error
}

func newCourse(h *host.Host, open func(place), changed func()) *course {
	c := &course{Host: h, rows: widgets.Column(6), open: open, changed: changed}
	c.leave()
	return c
}

func (c *course) leave() {
	c.evening, c.pager, c.read, c.drawn = store.Evening{}, &widgets.Pager{Size: rowsAtOnce}, map[int]*interlude{}, nil
}

func (c *course) show(e store.Evening, all []store.Evening) {
	if e.Day != c.evening.Day {
		c.leave()
	}
	if c.evening, c.left = e, nil; e.Day == c.Campaign.Today() {
		c.left = unfinishedBefore(e.Day, all)
	}
	for _, info := range e.Interludes {
		c.load(info)
	}
	c.fill()
}

// load reads a long interlude in the background. Until then it has no steps.
func (c *course) load(info store.FightInfo) {
	if live := c.Campaign.Playing(info.Number); live != nil {
		c.read[info.Number] = &interlude{steps: -1, played: live.Share()}
		return
	}
	if kept := c.read[info.Number]; kept != nil && kept.steps == info.Steps {
		return
	}
	kept, from := &interlude{steps: info.Steps}, c.Campaign
	if c.read[info.Number] = kept; info.Steps < longFight {
		kept.played, kept.damage = from.ReadShared(info.Number)
		return
	}
	var played fight.Snapshot
	c.RunOwn(context.Background(), nil, func(context.Context, host.Progress) (err error) {
		played, err = from.ReadShared(info.Number)
		return err
	}, func(err error) {
		if kept.played, kept.damage = played, err; c.read[info.Number] == kept {
			c.fill()
		}
	})
}

// moments has a moment for each step, so that only those in sight are worded.
func (c *course) moments() (all []story.Moment) {
	source := story.Source{Evenings: []story.StoredEvening{report.Stored(c.evening)}, Roster: c.Campaign.Roster(), Headings: true}
	source.Read = func(number int) (fight.Snapshot, error) { return c.read[number].played, c.read[number].damage }
	for _, m := range story.TellCampaign(source, story.GM).Evenings[0].Moments {
		if m.Steps == nil || m.Steps.Damage != nil {
			all = append(all, m)
			continue
		}
		entries := story.Gathered(m.Steps.Entries)
		for i := range entries {
			step := *m.Steps
			step.Entries = entries[i : i+1]
			all = append(all, story.Moment{Steps: &step, Opens: m.Opens && i == 0})
		}
	}
	return all
}

func (c *course) fill() {
	moments := c.moments()
	now := &contents{moments, c.evening.Fights, c.left}
	if reflect.DeepEqual(now, c.drawn) {
		return
	}
	c.drawn = now
	c.pager.Fill(c.rows, c.Printer, len(moments)+len(c.left), func(i int) fyne.CanvasObject {
		switch n := i - len(moments); {
		case n > 0:
			return c.fightRow(c.left[n])
		case n == 0:
			return c.headed("journal.left", c.fightRow(c.left[0]))
		case moments[i].Opens:
			return c.headed("between.title", c.row(moments[i]))
		}
		return c.row(moments[i])
	}, c.changed)
	if len(moments)+len(c.left) == 0 {
		c.rows.Add(widgets.NewMuted(c.T("journal.nothing_yet")).Wrapped())
	}
	c.changed()
}

func (c *course) headed(key string, row fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(0, widgets.Pad(6, 0, widgets.NewHeading(c.T(key)).In(theme.Muted).Truncated()), row)
}

func (c *course) row(m story.Moment) fyne.CanvasObject {
	if m.Fight != nil {
		return c.fightRow(c.evening.Fights[slices.IndexFunc(c.evening.Fights, func(f store.FightInfo) bool { return f.Number == m.Fight.Number })])
	}
	text := widgets.NewWrapped(opening(strings.Join(report.MomentText(c.Printer, c.Campaign.Ruleset(), m), "\n")))
	var button *widgets.Button
	switch {
	case m.Award != nil && m.Award.Fight == 0:
		words := playersReason(m.Award.Gains)
		text.Text, button = words.beside(c.Printer, text.Text), widgets.NewButton("", words.icon(), func() { words.ask(c.Host) })
	case m.Shown != nil:
		button = widgets.NewMenuButton("", icons.MoreHorizontalIcon(), func() []*fyne.MenuItem {
			return []*fyne.MenuItem{fyne.NewMenuItem(c.T("journal.unshow"), func() {
				c.ChangeAndSay(c.T("journal.unshown"), func(r *campaign.Roster) error { return r.Unshow(*m.Shown) })
			})}
		})
	default:
		return text
	}
	return container.NewBorder(nil, nil, nil, widgets.Column(0, button.Quiet()), widgets.Pad(6, 0, text))
}

func (c *course) fightRow(f store.FightInfo) fyne.CanvasObject {
	at := place{day: c.evening.Day, fight: f.Number}
	if f.Ended.IsZero() && !f.Started.IsZero() {
		at.day = campaign.DayOf(f.Started)
	}
	buttons := widgets.Row(4)
	if f.Ended.IsZero() {
		buttons.Add(widgets.NewButton(c.T("journal.resume"), icons.MediaPlayIcon(), func() { c.Fail(c.OpenFight(f.Number)) }))
	}
	buttons.Add(widgets.NewButton(c.T("fight.log"), nil, func() { c.open(at) }).Quiet())
	return widgets.Pad(6, 0, container.NewBorder(nil, nil, nil, container.NewCenter(buttons), widgets.Column(0,
		widgets.NewHeading(c.FightTitle(f)).In(icons.ColorNamePrimary).Truncated(),
		widgets.NewMuted(facts(c.Host, f)).Truncated())))
}

// unfinishedBefore lists the fights of earlier evenings that can go on, the latest first.
func unfinishedBefore(day campaign.Day, all []store.Evening) (fights []store.FightInfo) {
	for _, e := range slices.Backward(all) {
		for _, f := range slices.Backward(e.Fights) {
			if e.Day < day && f.Ended.IsZero() {
				fights = append(fights, f)
			}
		}
	}
	return fights
}
