package players

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/ui/internal/groundview"
	"riposte/ui/internal/paint"
)

// board is all that the window shows. What is drawn never looks past it.
type board struct {
	tr *locale.Printer
	// moment is empty if there is no fight, and clock in a system that keeps none.
	moment, clock string
	// party and foes keep their joining order, so that everyone stays where they are.
	party, foes []*figure
	// order starts with whoever is next.
	order   []*figure
	byIndex map[int]*figure

	// next is who comes up, until actors are known to act.
	next            *figure
	actors, targets []*figure
	asks            []story.Ask
	result          result
	lines           []locale.Line
	ground          groundview.View
	// between is nil in a fight.
	between *between
}

type figure struct {
	story.Figure
	token          paint.Token
	acts, targeted bool
	marks          string
	// doing labels their action, left words the time that it has yet to run,
	// and share compares that time with the longest.
	doing, left string
	share       float32
	// foes names whom they fight, where no ground shows it.
	foes string
	// stock words a PC's resources.
	stock string
	// members is set on the card of a group.
	members []*figure
}

func (f *figure) stands() bool { return f.Health == story.Unhurt || f.Health == story.Hurt }

func describe(scene Scene) board {
	b := board{tr: scene.Tr, byIndex: map[int]*figure{}}
	if scene.Fight == nil {
		return b
	}
	stage := story.NewStage(scene.Fight.Glance(), scene.Pending)
	b.moment = b.tr.T("event.turn", stage.Turn)
	if stage.Turn == 0 {
		b.moment = b.tr.T("fight.before")
	}
	b.cast(stage, scene.Portraits)
	if stage.Timed {
		b.time(stage.Now, stage.Names)
	}
	b.aim(stage)
	b.lay(stage)
	b.recall(stage)
	b.fold()
	if state := scene.Fight.State(); state.Interlude {
		b.rest(story.TellParty(state, scene.Roster, scene.Today), scene)
	}
	return b
}

func (b *board) cast(stage story.Stage, portraits *paint.Portraits) {
	for _, shown := range stage.Cast {
		f := &figure{Figure: shown, token: paint.Token{Side: shown.Side, Letter: shown.Token, Portrait: portraits.Of(shown.Portrait)}}
		var marks []string
		for _, mark := range shown.Marks {
			marks = append(marks, b.tr.Event(mark, stage.Names))
		}
		f.marks = strings.Join(marks, " · ")
		f.stock = b.stock(shown.Resources)
		b.byIndex[f.Who] = f
		if f.Side == sheet.PC {
			b.party = append(b.party, f)
		} else if f.Health != story.Gone && f.Health != story.Yielded {
			b.foes = append(b.foes, f)
		}
	}
	b.order = b.figures(stage.Order)
}

func (b *board) figures(all []int) (figures []*figure) {
	for _, who := range all {
		figures = append(figures, b.byIndex[who])
	}
	return figures
}

// stock words some resources: "MP 4/6 · Potions 2".
func (b *board) stock(resources []sheet.Resource) string {
	words := make([]string, len(resources))
	for i, r := range resources {
		words[i] = b.tr.Stock(r)
	}
	return strings.Join(words, " · ")
}

// time gives each action the time that it has left.
func (b *board) time(now sheet.Tenths, names locale.Names) {
	b.clock = b.tr.T("players.seconds", now)
	busy := slices.DeleteFunc(slices.Clone(b.order), func(f *figure) bool { return f.Busy == nil })
	longest := sheet.Tenths(1)
	for _, f := range busy {
		longest = max(longest, f.Busy.To-now)
	}
	for _, f := range busy {
		left := f.Busy.To - now
		f.doing, f.share = b.tr.Event(f.Busy.What, names), float32(left)/float32(longest)
		if left > 0 {
			f.left = b.tr.T("players.in_seconds", left)
		}
	}
}

func (b *board) aim(stage story.Stage) {
	b.actors, b.targets, b.asks = b.figures(stage.Actors), b.figures(stage.Targets), stage.Asks
	if stage.Unseen {
		unseen := story.Figure{Name: b.tr.T("players.unseen"), Side: sheet.NPC}
		b.actors = []*figure{{Figure: unseen, token: paint.Token{Side: sheet.NPC, Letter: "?"}}}
	}
	if b.actors == nil {
		b.next = b.byIndex[stage.Next]
	}
	if b.next != nil {
		b.next.acts = true
	}
	for _, f := range b.actors {
		f.acts = true
	}
	for _, f := range b.targets {
		f.targeted = true
	}
}

// lay sets everyone on the ground or, if there is none, says whom they fight.
func (b *board) lay(stage story.Stage) {
	b.ground = groundview.View{Tr: b.tr, Places: stage.Ground.Places, Size: 34}
	for _, stand := range stage.Ground.Stands {
		f := b.byIndex[stand.Who]
		if len(b.ground.Places) == 0 && len(stand.Fights) > 0 {
			f.foes = b.tr.T("ground.fights", b.tr.All(stand.Fights, stage.Names))
		}
		b.ground.Figures = append(b.ground.Figures, groundview.Figure{Stand: stand, Token: f.token, Name: f.Name, Acts: f.acts, Targeted: f.targeted, Faded: !f.stands()})
	}
}
