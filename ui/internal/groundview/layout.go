package groundview

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/paint"
)

// plot is a place as it is drawn.
type plot struct {
	place   int
	figures []*Figure
	piles   []*pile
	folding folding
	// label and crowd are the widths that its name and its tokens want.
	label, crowd float32
	// gap is the room before it, for the distance.
	gap      float32
	distance string
	slab     paint.Rect
}

func (at *plot) width() float32 { return max(at.label, at.crowd) }

// pile is one token, for one figure or several.
type pile struct {
	figures []*Figure
	// mixed is set if they are not of one kind.
	mixed bool
	box   paint.Rect
}

func acting(f *Figure) bool   { return f.Acts }
func targeted(f *Figure) bool { return f.Targeted }

func (of *pile) has(test func(*Figure) bool) bool { return slices.ContainsFunc(of.figures, test) }

func (of *pile) who() []int {
	all := make([]int, len(of.figures))
	for i, f := range of.figures {
		all[i] = f.Who
	}
	return all
}

// folding says who share a token. Each takes less room than the one before.
type folding int

const (
	byGroup folding = iota
	byKindAndFoe
	byKind
	foesAsOne
	bySide
)

// A place with more tokens than this is folded even if there is room, since nobody counts so many at a glance.
const mostTokens = 14

type pileKey struct {
	side         sheet.Side
	name         string
	foe, heading int
	faded        bool
}

func kindOf(f *Figure) string {
	kind := typed.Kind(f.Name)
	return kind
}

func (by folding) key(f *Figure) pileKey {
	key := pileKey{side: f.Token.Side, foe: -1}
	if by == bySide || by == foesAsOne && key.side != sheet.PC {
		return key
	}
	if key.name, key.heading, key.faded = f.Name, f.Heading, f.Faded; f.Group != "" {
		key.name = f.Group
	} else if by > byGroup && key.side != sheet.PC {
		key.name = kindOf(f)
	}
	if by < byKind && len(f.Fights) > 0 {
		key.foe = f.Fights[0]
	}
	return key
}

// fold makes a plot's tokens.
func (v *View) fold(at *plot, by folding) {
	piles := map[pileKey]*pile{}
	at.folding, at.piles, at.crowd = by, nil, v.Size*0.3
	for _, f := range at.figures {
		of := piles[by.key(f)]
		if of == nil {
			of = &pile{}
			piles[by.key(f)], at.piles = of, append(at.piles, of)
		}
		of.figures = append(of.figures, f)
		of.mixed = of.mixed || by >= foesAsOne && kindOf(f) != kindOf(of.figures[0])
	}
	for _, of := range at.piles {
		if of.box.W = v.Size; len(of.figures) > 1 {
			of.box.W += v.Size * (0.42 + 0.27*float32(len(strconv.Itoa(len(of.figures)))))
		}
		at.crowd += of.box.W + v.Size*0.3
	}
}

// unfold makes as many as can be taken in.
func (v *View) unfold(at *plot) {
	for v.fold(at, byGroup); len(at.piles) > mostTokens && at.folding < foesAsOne; {
		v.fold(at, at.folding+1)
	}
}

// lineUp orders figures: the party's free, then those who fight side by side with their foes, then the free foes.
func lineUp(figures []*Figure) (ordered []*Figure) {
	rank := func(f *Figure) int {
		switch pc, free := f.Token.Side == sheet.PC, len(f.Fights) == 0; {
		case pc && free:
			return 0
		case pc:
			return 1
		case !free:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(figures, func(a, b *Figure) int { return rank(a) - rank(b) })
	waiting := map[int]*Figure{}
	for _, f := range figures {
		if len(f.Fights) > 0 {
			waiting[f.Who] = f
		}
	}
	var add func(who int)
	add = func(who int) {
		if f := waiting[who]; f != nil {
			delete(waiting, who)
			ordered = append(ordered, f)
			for _, foe := range f.Fights {
				add(foe)
			}
		}
	}
	for _, f := range figures {
		if add(f.Who); len(f.Fights) == 0 {
			ordered = append(ordered, f)
		}
	}
	return ordered
}

// plots lists the places along the line.
func (v *View) plots(p *paint.Painter) []plot {
	all := make([]plot, len(v.Places))
	for i := range v.Figures {
		f := &v.Figures[i]
		all[f.At].figures = append(all[f.At].figures, f)
	}
	for i := range all {
		at := &all[i]
		at.place, at.figures, at.label = i, lineUp(at.figures), min(max(p.Width(v.label(v.Places[i])...)+14, v.Size*1.6), v.Size*8)
		v.unfold(at)
	}
	slices.SortStableFunc(all, func(a, b plot) int { return v.Places[a.place].At - v.Places[b.place].At })
	for i := 1; i < len(all); i++ {
		all[i].gap = 4
		if metres := v.Places.Distance(all[i-1].place, all[i].place); metres > 0 {
			all[i].distance = v.Tr.T("ground.metres", metres)
			all[i].gap = p.Width(v.style().Of(all[i].distance)) + 10
		}
	}
	return all
}

func widthOf(plots []plot) (width float32) {
	for i := range plots {
		width += plots[i].gap + plots[i].width()
	}
	return width - plots[0].gap
}

func (v *View) restWidth() float32 { return v.Size * 1.2 }

// fit folds the crowds until the line fits. If it cannot, it returns the stretch around whoever acts.
func (v *View) fit(all []plot, r paint.Rect) (shown []plot, first int) {
	if v.squeeze(all, r.W, byKind) {
		return all, 0
	}
	focus := max(0, slices.IndexFunc(all, func(at plot) bool { return slices.ContainsFunc(at.figures, acting) }))
	if focus != v.follows {
		v.follows, v.pan = focus, 0
	}
	v.pan = min(max(v.pan, -focus), len(all)-1-focus)
	first, room := focus+v.pan, r.W-2*v.restWidth()
	end := first + 1
	v.unfold(&all[first])
	v.squeeze(all[first:end], room, bySide)
	for grew := true; grew; {
		grew = false
		if end < len(all) && widthOf(all[first:end+1]) <= room {
			end, grew = end+1, true
		}
		if first > 0 && widthOf(all[first-1:end]) <= room {
			first, grew = first-1, true
		}
	}
	return all[first:end], first
}

// squeeze folds the widest crowd again and again, up to a limit, and reports whether the plots then fit.
func (v *View) squeeze(plots []plot, width float32, most folding) bool {
	for widthOf(plots) > width {
		var widest *plot
		for i := range plots {
			if at := &plots[i]; at.folding < most && at.crowd > at.label && (widest == nil || at.crowd > widest.crowd) {
				widest = at
			}
		}
		if widest == nil {
			return false
		}
		v.fold(widest, widest.folding+1)
	}
	return true
}

// arrange gives each plot and token its place. The plots are as near to one width as the crowds allow, so that they seldom shift.
func (v *View) arrange(plots []plot, r paint.Rect, partial bool) {
	if partial {
		r = r.Inset(v.restWidth(), 0)
	}
	plots[0].gap, plots[0].distance = 0, ""
	spare, left := r.W, float32(len(plots))
	roomy := widthOf(plots) < r.W*0.8
	for i := range plots {
		if roomy && plots[i].distance != "" {
			plots[i].gap += r.W * 0.15 / left
		}
		spare -= plots[i].gap
	}
	for _, at := range slices.SortedFunc(slices.Values(plots), func(a, b plot) int { return cmp.Compare(b.width(), a.width()) }) {
		if at.width() > spare/left && left > 1 {
			spare, left = spare-at.width(), left-1
		}
	}
	low, high := v.heights()
	x := r.X
	for i := range plots {
		at, height := &plots[i], slabHeight*v.Size
		if above := v.Places[at.place].Height - low; above > 0 {
			height += v.Size * mostLift * (0.25 + 0.75*float32(above)/float32(high-low))
		}
		at.slab = paint.At(x+at.gap, r.Bottom()-height, max(at.width(), spare/left), height)
		x = at.slab.Right()
		v.spread(at)
	}
}

func (v *View) spread(at *plot) {
	extra := min(v.Size*0.3, (at.slab.W-at.crowd)/float32(len(at.piles)+1))
	x := at.slab.X + (at.slab.W-at.crowd-extra*float32(len(at.piles)-1))/2 + v.Size*0.3
	for _, of := range at.piles {
		of.box = paint.At(x, at.slab.Y-v.Size*(1+footing), of.box.W, v.Size)
		x = of.box.Right() + v.Size*0.3 + extra
	}
}
