package encounters

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// usualHP is for one who is given only a name.
const usualHP = "10"

// reading is whom one item of a typed line means: someone on the roster, or,
// with no ID, a template that is made for the occasion.
type reading struct {
	campaign.Character
	count int
	// model names whom a new sheet was copied from, and assumed lists the values that nobody gave.
	model   string
	assumed []sheet.Path
	// reward is the model's.
	reward campaign.Reward
	// described is set if the item said more than a name and a count.
	described bool
	// lone is set on one new person whose side nobody gave, and sided if the item gave it.
	lone, sided bool
}

func (r reading) isNew() bool { return r.ID == "" }

// reader reads typed lines against a roster and the rows of its rulings.
type reader struct {
	searcher
	rows []sheet.TableRow
	// fighting may hold some who were improvised earlier, and so are not on the roster.
	fighting []fight.Combatant
	// improvised holds the IDs of those just typed, whom a part of a name does not mean.
	improvised []string
}

// find is the searcher's, but "Bo" is not the kobold of the line before.
func (r reader) find(text string) ([]campaign.Character, int) {
	found, count := r.searcher.find(text)
	if len(r.improvised) == 0 {
		return found, count
	}
	name := parsePhrase(text).counted().name
	return slices.DeleteFunc(slices.Clone(found), func(c campaign.Character) bool {
		return slices.Contains(r.improvised, c.ID) && !isCalled(c, text) && !isCalled(c, name)
	}), count
}

// No line that a person types has more items, and each costs a search.
const maxItems = 50

func (r reader) line(text string) ([]reading, error) {
	if found, count := r.searcher.find(text); len(found) > 0 && isCalled(found[0], text) {
		return []reading{{Character: found[0], count: count}}, nil // A name may hold a comma, or "like".
	}
	items := splitLine(text)
	if len(items) > maxItems {
		return nil, problem.New("too_many_rows", maxItems)
	}
	var all []reading
	for _, item := range items {
		one, err := r.item(item)
		if err != nil {
			return nil, problem.At(err, "encounters.at_item", item)
		}
		all = append(all, one)
	}
	return all, nil
}

// isCalled allows for a plural.
func isCalled(c campaign.Character, name string) bool {
	own, name := typed.Fold(c.Sheet.Name), typed.Fold(strings.TrimSpace(name))
	return name == own || slices.Contains(singulars(name), own)
}

func (r reader) called(name string) (campaign.Character, bool) {
	found, _ := r.searcher.find(name)
	if len(found) == 0 || !isCalled(found[0], name) {
		return campaign.Character{}, false
	}
	return found[0], true
}

// fighter finds one in the fight by name, less any number: more goblins are like the first.
func (r reader) fighter(name string) (campaign.Character, bool) {
	for i := range r.fighting {
		c := campaign.Character{Sheet: r.fighting[i].Sheet, Template: r.fighting[i].Side != sheet.PC}
		if !isCalled(c, name) {
			c.Sheet.Name = typed.Kind(c.Sheet.Name)
		}
		if isCalled(c, name) {
			return c, true
		}
	}
	return campaign.Character{}, false
}

func (r reader) item(text string) (reading, error) {
	p := parsePhrase(text)
	if found, count := r.find(text); len(found) > 0 && (!p.describes() || isCalled(found[0], text)) {
		return reading{Character: found[0], count: count}, nil
	}
	if !p.describes() && campaign.AsksChallenge(text) {
		return reading{}, problem.New("encounters.no_challenge")
	}
	if _, known := r.called(p.name); !known {
		p = p.counted()
	}
	if p.like != "" {
		return r.like(p)
	}
	c, known := r.called(p.name)
	if !known {
		c, known = r.fighter(p.name)
	}
	switch {
	case !known:
		return r.fromNothing(p)
	case c.ID == "" && c.IsPC():
		return reading{}, problem.New("encounters.one_of_each", c.Sheet.Name)
	case c.ID != "" && p.hp == "" && cmp.Or(p.side, c.Sheet.Side) == c.Sheet.Side:
		return reading{Character: c, count: p.count()}, nil
	case !c.Template:
		return reading{}, problem.New("encounters.has_sheet", c.Sheet.Name)
	}
	p.name = c.Sheet.Name
	return r.copied(p, c)
}

func (r reader) like(p phrase) (reading, error) {
	found, count := r.searcher.find(p.like)
	if len(found) == 0 {
		c, fights := r.fighter(p.like)
		if !fights {
			return reading{}, problem.New("encounters.no_model", p.like)
		}
		return r.copied(p, c)
	}
	one, err := r.copied(p, found[0])
	if p.digits == "" {
		one.count = count
	}
	return one, err
}

func (r reader) copied(p phrase, model campaign.Character) (reading, error) {
	form := r.roster.Ruleset().Schema().Form(model.Sheet)
	// What the model is called and has suffered is theirs alone.
	form[sheet.Path{Key: sheet.AliasKey}], form[groupPath] = "", ""
	form[hpPath] = form[maxHPPath]
	p.name = cmp.Or(p.name, model.Sheet.Name)
	one, err := r.build(p, form)
	one.model, one.Sheet.Portrait = model.Sheet.Name, model.Sheet.Portrait
	if model.ID != "" {
		one.reward = r.roster.Reward(model.ID)
	}
	return one, err
}

var hpPath, maxHPPath, hpDicePath, groupPath = sheet.Path{Key: "hp"}, sheet.Path{Key: "max_hp"}, sheet.Path{Key: "hp_dice"}, sheet.Path{Key: "group"}

func (r reader) fromNothing(p phrase) (reading, error) {
	form := sheet.Form{}
	var assumed []sheet.Path
	for _, f := range r.roster.Ruleset().Schema().Fields {
		path := sheet.Path{Key: f.Key}
		switch {
		case !f.Required || f.Key == "name" || path == hpPath && p.hp != "":
			continue
		case path == hpPath:
			form[path] = usualHP
		default:
			form[path] = cmp.Or(f.Usual, "1")
		}
		assumed = append(assumed, path)
	}
	one, err := r.build(p, form)
	one.assumed = assumed
	one.lone = p.side == "" && p.digits == "" && one.Sheet.HPDice == nil
	return one, err
}

// build lays what the phrase says over a form.
func (r reader) build(p phrase, form sheet.Form) (reading, error) {
	form[sheet.Path{Key: "name"}] = capitalised(p.name)
	if p.side != "" {
		form[sheet.Path{Key: "side"}] = string(p.side)
	}
	if p.hp != "" {
		hp, err := dice.ParseFormula(p.hp)
		if err != nil {
			return reading{}, err
		}
		least, most := hp.Range()
		form[hpPath], form[maxHPPath], form[hpDicePath] = hp.String(), "", ""
		if least != most {
			form[hpPath], form[hpDicePath] = dice.Formula{Fixed: max(1, int(hp.Mean()+1e-9))}.String(), hp.String()
		}
	}
	sheet, errs := r.roster.Ruleset().Schema().Build(form, r.rows)
	if len(errs) > 0 {
		return reading{}, problem.At(errs[0].Err, "at_column", r.roster.Ruleset().Schema().Mention(errs[0].Path).String())
	}
	return reading{Character: campaign.Character{Sheet: sheet, Template: true}, count: p.count(), described: p.describes(), sided: p.side != ""}, nil
}

// capitalised leaves alone a name that was typed with any capital.
func capitalised(name string) string {
	if name == strings.ToLower(name) {
		return typed.Capital(name)
	}
	return name
}

// describe gives "Goblin ×6: new NPC, HP 7, Base 3 (assumed)".
func (r reading) describe(p *locale.Printer, schema *sheet.Schema) string {
	name := times(p, r.Sheet.Name, r.count)
	if !r.isNew() {
		return name
	}
	form := schema.Form(r.Sheet)
	facts := []string{p.T("encounters.new_" + string(r.Sheet.Side))}
	if r.model != "" {
		facts = append(facts, p.T("encounters.like", r.model))
	}
	switch {
	case len(r.assumed) > 0 && r.assumed[0] == hpPath:
	case strings.Contains(form[hpDicePath], "d"):
		facts = append(facts, p.T("encounters.hp_rolled", form[hpDicePath]))
	default:
		facts = append(facts, p.T("encounters.hp", form[hpPath]))
	}
	for _, path := range r.assumed {
		f, _ := schema.Field(path)
		facts = append(facts, p.T("encounters.assumed", p.Field(schema, path), p.Value(f, form[path])))
	}
	return p.T("join.label", name, p.JoinList(facts))
}
