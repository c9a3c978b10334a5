package drawing

import (
	"iter"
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
	if k.learnNames(); c.Hidden {
		add(k.Tr.T("fight.hidden"), table.Quiet)
	} else if name := k.known[who]; name != c.Name {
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

// Marks lists those, and then their resources: all of them, or only what their weapons spend.
func (k *Drawer) Marks(who int, all bool) []Mark {
	marks, schema, own := k.States(who), k.State().Ruleset.Schema(), &k.State().Combatants[who].Sheet
	for _, r := range schema.Gauges(own) {
		if all || schema.Shoots(own, r.Name) {
			marks = append(marks, Mark{table.Remark{Text: k.Tr.Stock(r), Color: table.Accent}, r.Name})
		}
	}
	return marks
}

const spender = 18

// PillLine is the distance from one line of marks to the next.
const PillLine = paint.PillHeight + 3

// placed yields each mark with its place, on as many lines as they take.
func placed(p *paint.Painter, r paint.Rect, marks []Mark) iter.Seq2[Mark, paint.Rect] {
	return func(yield func(Mark, paint.Rect) bool) {
		at := paint.At(r.X, r.Y, 0, paint.PillHeight)
		for _, mark := range marks {
			if at.W = p.PillWidth(mark.Text); mark.Resource != "" {
				at.W += spender
			}
			if at.W = min(at.W, r.W); at.X > r.X && at.Right() > r.Right() {
				at.X, at.Y = r.X, at.Y+PillLine
			}
			if !yield(mark, at) {
				return
			}
			at.X = at.Right() + 3
		}
	}
}

// PillsHeight is the room that marks take in a width.
func PillsHeight(p *paint.Painter, width float32, marks []Mark) (height float32) {
	for _, at := range placed(p, paint.At(0, 0, width, 0), marks) {
		height = at.Y + PillLine
	}
	return height
}

// Pills draws every one of some marks, since any may change a roll, and returns their height. A resource ends in a button that spends one.
func (k *Drawer) Pills(p *paint.Painter, r paint.Rect, who int, marks []Mark) (height float32) {
	for mark, at := range placed(p, r, marks) {
		if height = at.Y + PillLine - r.Y; mark.Resource != "" {
			at.W -= spender
			k.spender(p, paint.At(at.Right(), at.Y, spender, at.H), who, mark.Resource)
		}
		p.Pill(at, mark.Text, Color(mark.Color))
	}
	return height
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
