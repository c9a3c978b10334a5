package drawing

import (
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// Mark is a passing state of a combatant's, or one of their resources.
type Mark struct {
	table.Remark
	Resource string
}

// knownAs returns what the players call a combatant.
func (k *Drawer) knownAs(who int) string {
	if k.knownIn != k.State() {
		k.knownIn, k.known = k.State(), story.Names(fight.Snapshot{State: k.State(), Log: k.Fight.Log()}, story.Players)
	}
	return k.known[who]
}

// States lists a combatant's passing states.
func (k *Drawer) States(who int) (marks []Mark) {
	s := k.State()
	c := &s.Combatants[who]
	add := func(text string, color table.Color) {
		marks = append(marks, Mark{Remark: table.Remark{Text: text, Color: color}})
	}
	if !c.Stands() && (len(c.Conditions) == 0 || !table.Lingers(s, who)) {
		add(k.Tr.T("health."+string(story.HealthOf(c))), table.Danger)
	}
	if c.Hidden {
		add(k.Tr.T("fight.hidden"), table.Quiet)
	} else if name := k.knownAs(who); name != c.Name {
		add(k.Tr.T("fight.known_as", name), table.Quiet)
	}
	for _, e := range s.Marks(who) {
		var names []string
		if e.Target != fight.Nobody {
			names = make([]string, e.Target+1)
			names[e.Target] = k.Name(e.Target)
		}
		add(k.Tr.Event(e, names), table.Caution)
	}
	return marks
}

// Marks lists those, and then their resources.
func (k *Drawer) Marks(who int) []Mark {
	marks := k.States(who)
	for _, r := range k.State().Ruleset.Schema().Gauges(&k.State().Combatants[who].Sheet) {
		marks = append(marks, Mark{table.Remark{Text: k.Stock(r), Color: table.Accent}, r.Name})
	}
	return marks
}

const spender = 18

// Pills draws marks on at most so many lines, and returns their height. Those
// that find no room are counted. A resource ends in a button that spends one.
func (k *Drawer) Pills(p *paint.Painter, r paint.Rect, who int, marks []Mark, lines int) (height float32) {
	const gap, counter = 3, 32
	if len(marks) == 0 || lines == 0 {
		return 0
	}
	x := r.X
	for i, mark := range marks {
		room, extra := r.Right()-x, float32(0)
		if mark.Resource != "" {
			extra = spender
		}
		if lines == 1 && i < len(marks)-1 {
			room -= counter
		}
		if x > r.X && p.PillWidth(mark.Text)+extra > room {
			if lines == 1 {
				p.Pill(paint.At(x, r.Y+height, counter+4, 0), "+"+strconv.Itoa(len(marks)-i), Color(mark.Color))
				break
			}
			x, height, room, lines = r.X, height+paint.PillHeight+gap, r.W, lines-1
			if lines == 1 && i < len(marks)-1 {
				room -= counter
			}
		}
		x = p.Pill(paint.At(x, r.Y+height, room-extra, 0), mark.Text, Color(mark.Color))
		if mark.Resource != "" {
			k.spender(p, paint.At(x, r.Y+height, spender, paint.PillHeight), who, mark.Resource)
		}
		x += extra + gap
	}
	return height + paint.PillHeight
}

func (k *Drawer) spender(p *paint.Painter, r paint.Rect, who int, resource string) {
	spend := func(amount int) func() {
		return func() { k.Act(func() { k.Do(fight.Spend{Actor: k.Name(who), Resource: resource, Amount: amount}) }) }
	}
	p.Box(r.Inset(1.5, 1.5), paint.Look{Border: theme.Accent, Radius: spender})
	p.TextCentred(r, paint.Strong.Sized(12).In(theme.Accent).Of("−"))
	p.Spot(r, paint.Action{ID: "spend" + strconv.Itoa(who) + resource, Radius: spender / 2, Tap: spend(1), Menu: func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem(k.Tr.T("hand.spend.one"), spend(1)), fyne.NewMenuItem(k.Tr.T("hand.regain.one"), spend(-1))}
	}})
}

// GroupBar draws a bar in a piece for each member, and returns their places. Of a host it draws one bar for all.
func (k *Drawer) GroupBar(p *paint.Painter, r paint.Rect, members []int) (pieces []paint.Rect) {
	step, hp, most := (r.W+2)/float32(len(members)), 0, 0
	for i, who := range members {
		c := &k.State().Combatants[who]
		hp, most = hp+max(0, c.HP), most+c.MaxHP
		if step >= 4.5 {
			pieces = append(pieces, paint.At(r.X+step*float32(i), r.Y, step-2, r.H))
			p.Bar(pieces[i], c.HP, c.MaxHP, 0)
		}
	}
	if pieces == nil {
		p.Bar(r, hp, most, 0)
	}
	return pieces
}
