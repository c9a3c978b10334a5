package sentences

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
)

// misplaced is a fault in the characters of a typed formula from one index up to another.
type misplaced struct {
	error
	from, to int
}

func (m misplaced) Unwrap() error { return m.error }

// cause leaves out an error's places, which the sentence shows.
func cause(err error) error {
	for e := (*problem.Error)(nil); errors.As(err, &e) && e.Cause != nil; {
		err = e.Cause
	}
	return err
}

func partOf(e *effect.Effect, key string) func(locale.Part) bool {
	return func(p locale.Part) bool { return p.Effect == e && p.Key == key }
}

func (ed *Editor) isAlone() bool { return ed.when != "" || ed.isOnce(ed.open) }

// formula is the field of one of the open effect's formulas, or of the roll that this takes a share of.
func (ed *Editor) formula(key string) fyne.CanvasObject {
	w, whose := ed.words(), locale.WhoseIn(ed.open, key, ed.isAlone())
	held, shared := *ed.open.Formula(key), ed.roll(*ed.open.Formula(key)) != nil
	if shared {
		held = ed.roll(held).Be
	}
	take := func(text string) error {
		f, origin := w.Read(text, whose, ed.lets())
		ed.put(key, effect.Formula(strings.TrimSpace(string(f))), shared)
		err := ed.fault()
		if from, to, ok := dice.Place(err); ok {
			blank := len([]rune(string(f))) - len([]rune(strings.TrimLeft(string(f), " \u3000")))
			at := func(i int) int { return origin[min(max(i+blank, 0), len(origin)-1)] }
			return misplaced{ed.withLabels(cause(err), whose), at(from), at(to)}
		}
		return err
	}
	width := float32(110)
	if key == "score" || key == "if" || len(held) > 12 {
		width = 190
	}
	offers := func() []string { return ed.values(key, whose) }
	if !ed.more && key != "score" {
		offers = nil
	}
	return ed.entry(key, w.Spell(held, whose), width, take, offers)
}

// put gives a formula of the open effect its text, and takes along what follows it.
func (ed *Editor) put(key string, f effect.Formula, shared bool) {
	e := ed.open
	if let := ed.letOf(*e.Formula(key)); shared && let != nil {
		if let.Be = f; key == "amount" && ed.isOnce(let) && !ed.isOnce(e) && ed.fault() == nil && !ed.canRollOnce(e) {
			ed.open = ed.keeping(func() { ed.rollOnce(e, false, "") })
		}
		return
	}
	for _, branch := range e.Then {
		effect.Walk(func(o *effect.Effect) {
			if key == "needs" && o.Do == effect.Afflict && o.Value == e.Needs && ed.words().EndingSave(o.Name) != nil {
				o.Value = f
			}
		}, branch)
	}
	*e.Formula(key) = f
}

// letOf is roll for a let that may be amiss while it is typed.
func (ed *Editor) letOf(f effect.Formula) (let *effect.Effect) {
	name, _ := effect.ShareOf(f)
	ed.walk(func(e *effect.Effect) {
		if e.Do == effect.Let && dice.FoldName(e.Name) == name {
			let = e
		}
	})
	return let
}

// withLabels has an error name values as the sentence does.
func (ed *Editor) withLabels(err error, whose locale.Whose) error {
	var e *problem.Error
	switch {
	case !errors.As(err, &e) || len(e.Args) == 0:
		return err
	case e.Code == "formula.unknown_name":
		return problem.New("write.unknown", e.Args[0])
	case e.Code == "formula.unknown_near":
		return problem.New(e.Code, e.Args[0], ed.words().Name(e.Args[1], locale.Alone))
	case strings.HasPrefix(e.Code, "game.only_"):
		return problem.New(e.Code, ed.words().Name(e.Args[0], whose))
	}
	return err
}

// values lists what a formula may name. A score is one of the sheet's own numbers.
func (ed *Editor) values(key string, whose locale.Whose) (labels []string) {
	site, rules := ed.site, ed.ctx.Rules()
	if ed.when != "" {
		site = game.SiteOf(ed.when)
	}
	names := rules.Names(site)
	for _, name := range names {
		own, isTargets := strings.CutPrefix(name, "target.")
		isScore := slices.Contains(names, "target."+own) && isTargets == (whose == locale.Targets) && rules.Listed(own) == nil && own != "pc"
		if label := ed.words().Name(name, whose); (key != "score" || isScore) && !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return labels
}
