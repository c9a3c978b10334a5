package wrapup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/widgets"
)

// Beyond so many, the sharers and the lines of loot get no control each.
const sharersShown = 24

// choices is the rewards as the GM has typed and chosen them.
type choices struct {
	Given bool
	Typed rewards.Texts
	// Experience and Money say how each is shared, and Absent who gets none.
	Experience, Money campaign.Sharing
	Absent            map[string]bool
	// Takers holds an owner for one of lootLines; the rest goes to the stash.
	Takers map[string]string
}

func proposing(w campaign.Reward, won bool) choices {
	return choices{Given: won && !w.Empty(), Typed: rewards.TextsOf(w), Absent: map[string]bool{}, Takers: map[string]string{}}
}

// spoils is the rewards of a fight, as the GM adjusts them.
type spoils struct {
	*host.Host
	choices
	form    *rewards.Form
	sharers []campaign.Character
	lines   []string

	loot          *fyne.Container
	outcome       *widgets.Text
	keep, resized func()
}

// lootLines tells each line from the others as they are edited: it is the nth of its name.
func lootLines(items []sheet.Thing) (lines []string) {
	seen := map[string]int{}
	for _, it := range items {
		lines = append(lines, strconv.Itoa(seen[it.Name])+" "+it.Name)
		seen[it.Name]++
	}
	return lines
}

// view is one quiet button if nothing is proposed.
func (s *spoils) view() fyne.CanvasObject {
	if s.Given || s.Typed != (rewards.Texts{}) {
		return s.panel()
	}
	place := container.NewStack()
	place.Add(widgets.Flow(0, widgets.NewButton(s.T("rewards.title"), icons.ContentAddIcon(), func() {
		s.Given = true
		widgets.Replace(place, s.panel())
		s.resized()
		s.Window.Canvas().Focus(s.form.Experience)
	}).Quiet()))
	return place
}

func (s *spoils) panel() fyne.CanvasObject {
	s.form = rewards.NewForm(s.Printer, s.Typed, s.edited)
	s.loot, s.outcome = widgets.Column(4), widgets.NewWrapped("").Strong()
	body := widgets.Column(6,
		s.amountRow("rewards.experience", s.form.Experience, &s.Experience), s.amountRow("rewards.money", s.form.Money, &s.Money),
		s.sharerChecks(), widgets.Labelled(s.T("rewards.loot"), s.form.Loot.WithError()), s.loot, s.outcome)
	body.Hidden = !s.Given
	s.describe()
	return widgets.NewPanel(s.T("rewards.title"), body, widgets.NewCheck(s.T("rewards.share_out"), s.Given, func(on bool) {
		s.Given, body.Hidden = on, !on
		s.edited()
	}))
}

func (s *spoils) amountRow(label string, entry *widgets.Entry, sharing *campaign.Sharing) fyne.CanvasObject {
	ways := widgets.NewSelect([]string{s.T("rewards.evenly"), s.T("rewards.to_each"), s.T("rewards.to_party")}, int(*sharing), func(i int) {
		*sharing = campaign.Sharing(i)
		s.edited()
	})
	ways.Hidden = len(s.sharers) == 0
	return container.NewBorder(nil, nil, widgets.Wide(100, widgets.NewText(s.T(label))), widgets.Wide(170, ways), entry)
}

func (s *spoils) sharerChecks() fyne.CanvasObject {
	checks := widgets.Flow(4)
	if len(s.sharers) > sharersShown {
		return checks
	}
	for _, c := range s.sharers {
		checks.Add(widgets.NewCheck(widgets.Abridge(c.Sheet.Name, 24), !s.Absent[c.ID], func(shares bool) {
			s.Absent[c.ID] = !shares
			s.edited()
		}))
	}
	return checks
}

func (s *spoils) edited() {
	s.Typed = s.form.Texts()
	s.describe()
	s.keep()
	s.resized()
}

// describe says what each would gain, and offers each line of loot a taker.
func (s *spoils) describe() {
	w, err := s.form.Read()
	if err != nil {
		s.outcome.SetText(s.Error(err))
		return
	}
	each, party := s.divide(w)
	var sentences []string
	if !each.Empty() {
		sentences = append(sentences, s.T("rewards.each_gains", rewards.Describe(s.Printer, each)))
	}
	if !party.Empty() {
		sentences = append(sentences, s.T("rewards.party_gains", rewards.Describe(s.Printer, party)))
	}
	s.outcome.SetText(strings.Join(sentences, s.T("join.sentence")))
	s.loot.Objects = nil
	s.follow(lootLines(w.Items[:min(len(w.Items), sharersShown)]))
	for i, line := range s.lines {
		s.loot.Objects = append(s.loot.Objects, s.takerRow(line, w.Items[i]))
	}
	s.loot.Refresh()
}

// follow takes the lines as they are now. One that is reworded in its place keeps its taker.
func (s *spoils) follow(lines []string) {
	for i, line := range lines {
		if len(lines) == len(s.lines) && !slices.Contains(s.lines, line) && !slices.Contains(lines, s.lines[i]) {
			s.Takers[line] = s.Takers[s.lines[i]]
		}
	}
	s.lines = lines
}

func (s *spoils) takerRow(line string, it sheet.Thing) fyne.CanvasObject {
	owners, labels := []string{campaign.TheParty}, []string{s.T("rewards.stash")}
	for _, c := range s.sharers[:min(len(s.sharers), sharersShown)] {
		owners, labels = append(owners, c.ID), append(labels, c.Sheet.Name)
	}
	taker := widgets.NewSelect(labels, max(slices.Index(owners, s.Takers[line]), 0), func(i int) {
		s.Takers[line] = owners[i]
		s.keep()
	})
	return container.NewBorder(nil, nil, nil, widgets.Wide(170, taker), widgets.NewText(it.String()).Truncated())
}

func (s *spoils) divide(w campaign.Reward) (each, party campaign.Reward) {
	present := 0
	for _, c := range s.sharers {
		if !s.Absent[c.ID] {
			present++
		}
	}
	each.Experience, party.Experience = s.Experience.Divide(w.Experience, present)
	each.Money, party.Money = s.Money.Divide(w.Money, present)
	return each, party
}

// shares lists what everyone gains, which may be nothing.
func (s *spoils) shares() (shares []campaign.Share, _ error) {
	if !s.Given {
		return nil, nil
	}
	w, err := s.form.Read()
	each, party := s.divide(w)
	loot := map[string][]sheet.Thing{}
	for i, line := range lootLines(w.Items) {
		owner := cmp.Or(s.Takers[line], campaign.TheParty)
		loot[owner] = append(loot[owner], s.Identify(w.Items[i])...)
	}
	for _, c := range s.sharers {
		share := campaign.Share{Owner: c.ID}
		if !s.Absent[c.ID] {
			share.Reward = each
		}
		share.Items = loot[c.ID]
		shares = append(shares, share)
	}
	party.Items = loot[campaign.TheParty]
	return append(shares, campaign.Share{Owner: campaign.TheParty, Reward: party}), err
}
