package statblock

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/sheet"
)

// usage is what the brackets of a name say of how often it is used.
type usage struct {
	// asides are those brackets' words.
	asides []string
	// pool names the resource that counts its uses, if any does.
	pool    string
	uses    int
	refills sheet.Refills
	// recharge is the least that a d6 must show to bring it back, and cost is in legendary actions.
	recharge, cost int
	// unclear is set on one of some choices that are not the creature's to make.
	unclear bool
}

var (
	recharges = opening(`recharges?:?(?: on(?: an?)?)? ?([1-6])(?: ?(?:-|to|or|/|,) ?[56])*$`)
	rested    = opening(`(?:recharges? (?:after|on|following|with)(?: an?)? |(\d{1,2}) ?/ ?)(short|long|rest)`)
	perTime   = opening(`(\d{1,2}|once|twice) ?(?:/|per |a |times (?:per|a) ) ?(day|turn|round|encounter)`)
	costs     = opening(`(?:costs? )?(\d|two|three) (?:legendary )?actions?$`)
	refillsAt = map[string]sheet.Refills{
		"short": sheet.AtAnyRest, "rest": sheet.AtAnyRest, "long": sheet.AtRest, "day": sheet.AtRest,
		"turn": sheet.EachTurn, "round": sheet.EachTurn, "encounter": sheet.AfterFight,
	}
)

// read reports whether an aside is about usage.
func (a *action) read(aside string) bool {
	c := clause(plain(aside))
	if m := c.take(recharges); m != nil {
		a.uses, a.recharge = 1, number(m[1])
	} else if m := slices.Concat(c.take(rested), c.take(perTime)); m != nil {
		a.uses, a.refills = max(number(strings.Replace(m[1], "twice", "2", 1)), 1), refillsAt[m[2]]
	} else if m := c.take(costs); m != nil {
		a.cost = number(m[1])
	} else if section, named := sections[string(c)+"s"]; named && a.Section <= Actions {
		a.Section = section
	} else if a.sentence = "(" + aside + ")"; strings.HasPrefix(string(c), "recharge") {
		a.uses, a.refills = 1, sheet.AfterFight
		a.doubt()
	} else {
		if !strings.Contains(string(c), "form") && (provisos.in(string(c)) || containsAny(string(c), "only", "/", "bloodied")) {
			a.doubt()
		}
		return false
	}
	return true
}

// newAction takes the usage out of an entry's name.
func (r *reader) newAction(e Entry) *action {
	if aside, text, found := strings.Cut(e.Text, ")"); found && strings.HasPrefix(aside, "(") { // It has strayed from the name.
		e.Name, e.Text = e.Name+" "+aside+")", strings.TrimLeft(text, ". ")
	}
	a := &action{Entry: e}
	name, rest, _ := strings.Cut(unmark(e.Name), "(")
	var others []string
	for aside := range strings.FieldsFuncSeq(rest, func(r rune) bool { return r == '(' || r == ')' || r == ';' }) {
		for _, part := range splitAside(strings.Trim(aside, " .:")) {
			if a.read(part) {
				a.asides = append(a.asides, part)
			} else if part != "" {
				others = append(others, part)
			}
		}
	}
	if name = strings.Trim(name, " .:"); others != nil {
		name += " (" + strings.Join(others, ", ") + ")"
	}
	if a.name = r.unique(cmp.Or(strings.TrimSpace(name), r.label(e.Section.Key()))); a.uses > 0 {
		a.pool = a.name
	}
	return a
}

// splitAside parts "Wolf Form Only, Recharge 6", but not "3/Day, or 4/Day in Lair".
func splitAside(aside string) []string {
	if strings.Contains(aside, ", or ") || recharges().MatchString(strings.ToLower(aside)) {
		return []string{aside}
	}
	return strings.Split(aside, ", ")
}

var (
	option     = anywhere(`(?:^|\n|[:.] +)[-*•\s]*[*_]*((?:\p{Lu}[\pL'’-]* ?){1,4})[*_]*[.:][*_]* `)
	notOptions = setOf("hit failure success")
)

// list makes the actions. Each choice of "one of the following" is one, and they share their uses.
func (r *reader) list() {
	var menu *action
	for _, e := range r.block.Entries {
		a := r.newAction(e)
		switch {
		case a.Section != Traits && strings.Contains(e.Text, "of the following") && r.listOptions(a):
			menu = nil
			continue
		case a.mayBelongTo(menu) && isOptionOf(a, menu):
			menu.played = strings.Contains(menu.Text, "one of the following") && !isRandom(menu.Text)
			a.usage = menu.usage
			a.unclear = !menu.played
		case a.mayBelongTo(menu) && !menu.played && strings.HasSuffix(menu.Text, ":"):
			a.unclear = true
		case a.Section != Traits && !isMultiattack(a.name) && (containsAny(e.Text, "of the following", "depending") || a.uses > 0 && !containsAny(e.Text, "DC", " to hit", "Roll:")):
			menu = a
		default:
			menu = nil
		}
		r.actions = append(r.actions, a)
	}
}

func (a *action) mayBelongTo(menu *action) bool {
	return menu != nil && menu.Section == a.Section && a.uses == 0 && !strings.Contains(a.Text, " to hit")
}

func isRandom(text string) bool {
	return containsAny(text, "random", "Roll a", "roll a", "rolls a", "rolling a")
}

// isOptionOf knows an entry that follows a menu by a word that they share, as "Fire Breath" and "Breath Weapons" do.
func isOptionOf(a, menu *action) bool {
	words := stems(a.name)
	return len(words) > 0 && slices.Contains(stems(menu.name+" "+menu.Text), words[len(words)-1])
}

// listOptions lists the choices in an entry's own text, if they have names.
func (r *reader) listOptions(menu *action) bool {
	intro, text, _ := strings.Cut(menu.Text, "of the following")
	found := slices.DeleteFunc(option().FindAllStringSubmatchIndex(text, mostRead), func(at []int) bool {
		name := strings.ToLower(text[at[2]:at[3]])
		return notOptions.in(name) || containsAny(name, "saving throw", "attack")
	})
	if len(found) < 2 || isRandom(menu.Text) || provisos.in(plain(intro)) || !strings.HasSuffix(intro, "one ") {
		return false
	}
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0] + 1
		}
		a := r.newAction(Entry{menu.Section, text[at[2]:at[3]], strings.TrimSpace(text[at[1]:max(end, at[1])])})
		a.usage, a.leftover = menu.usage, menu.leftover
		r.actions = append(r.actions, a)
	}
	return true
}

// count gives the sheet the resource that counts an action's uses, and returns its name.
func (r *reader) count(a *action) string {
	switch {
	case a.pool == "" || r.Resource(a.pool) != nil:
	case a.recharge > 0:
		resource, trigger := sheet.Recharge(a.pool, a.recharge)
		r.Resources, r.Triggers = append(r.Resources, resource), append(r.Triggers, trigger)
	default:
		r.Resources = append(r.Resources, sheet.Resource{Name: a.pool, Value: a.uses, Max: new(a.uses), Refills: a.refills})
	}
	return a.pool
}

var legendCount = anywhere(`\b(\d|one|two|three|four|five) legendary action|uses: ?(\d)|(\d) ?/ ?(?:turn|round)`)

// legend is count for legendary actions, of which there are three unless the block says otherwise.
func (r *reader) legend() string {
	pool := &action{usage: usage{pool: r.label(LegendaryActions.Key()), uses: 3, refills: sheet.EachTurn}}
	if r.Resource(pool.pool) == nil {
		if m := legendCount().FindStringSubmatch(plain(r.block.Legend)); m != nil {
			pool.uses = max(number(m[1]+m[2]+m[3]), 1)
		}
	}
	return r.count(pool)
}
