package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// The Columns of the parts that every sheet may have, beside ExtrasPart.
const (
	ResourcesPart  = "resource"
	AbilitiesPart  = "ability"
	ConditionsPart = "condition"
	ResistsPart    = "resist"
	TriggersPart   = "trigger"
)

// Seldom marks a field that most sheets leave alone. Its 0 or "false" reads as
// empty, so that a sheet that does not use it shows nothing of it.
func (f Field) Seldom() Field {
	get, zero := f.get, "0"
	if f.Kind == FlagField {
		zero = "false"
	}
	f.Rare = true
	if f.Kind == FlagField || f.Kind == WholeField || f.Kind == DecimalField {
		f.get = func(s *Sheet, row int) string {
			if text := get(s, row); text != zero {
				return text
			}
			return ""
		}
	}
	return f
}

// optionalOf describes a field that is nil when it is left empty.
func optionalOf[T any](key string, kind FieldKind, ref Ref[*T], format func(T) string, parse func(string) (T, error)) Field {
	show := func(v *T) string {
		if v == nil {
			return ""
		}
		return format(*v)
	}
	return newField(key, kind, ref, show, func(text string) (*T, error) {
		v, err := parse(text)
		return &v, err
	})
}

func amountOf(key string, ref Ref[*dice.Formula]) Field {
	return optionalOf(key, FormulaField, ref, dice.Formula.String, dice.ParseFormula).Seldom()
}

// lengthOf describes metres that are seldom given, and whose 0 is not the same as none.
func lengthOf(key string, ref Ref[*ground.Length]) Field {
	f := optionalOf(key, DecimalField, ref, ground.Length.String, func(text string) (ground.Length, error) {
		l, err := ground.ParseLength(text)
		return l, cmp.Or(err, l.Within(0))
	})
	f.Rare = true
	return f.yielding()
}

// usesOf describes the field that names the resource which pays for a row.
func usesOf(uses Ref[string]) Field {
	f := NameOf("uses", uses).Seldom()
	f.NamesResource = true
	return f
}

// costOf describes the field that follows usesOf. Left empty it stands for 1,
// so what is said to cost 0 is kept as using nothing.
func costOf(uses Ref[string], cost Ref[int]) Field {
	f := WholeOf("cost", 0, valid.MaxHP, cost).Seldom()
	set := f.set
	f.set = func(s *Sheet, row int, text string) error {
		err := set(s, row, text)
		if err == nil && *cost(s, row) == 0 {
			*uses(s, row) = ""
		}
		return err
	}
	return f
}

func resourcesPart() Part {
	parseMax := func(text string) (int, error) {
		n, err := typed.Whole(text)
		if err != nil {
			return n, err
		}
		return n, valid.InRange(n, 0, valid.MaxHP)
	}
	return Part{
		Key: "resources", Column: ResourcesPart, Most: 200,
		Fields: []Field{
			NameOf("name", func(s *Sheet, i int) *string { return &s.Resources[i].Name }).Needed(),
			WholeOf("value", 0, valid.MaxHP, func(s *Sheet, i int) *int { return &s.Resources[i].Value }).OrAs("max").Lasting(),
			optionalOf("max", WholeField, func(s *Sheet, i int) **int { return &s.Resources[i].Max }, strconv.Itoa, parseMax),
			ChoiceOf("refills", "refills", []Refills{Never, AtRest, AtAnyRest, AfterFight, EachTurn},
				func(s *Sheet, i int) *Refills { return &s.Resources[i].Refills }).Or(string(Never)),
			FlagOf(itemKey, func(s *Sheet, i int) *bool { return &s.Resources[i].Item }),
		},
		Len: func(s *Sheet) int { return len(s.Resources) },
		Add: func(s *Sheet) { s.Resources = append(s.Resources, Resource{}) },
	}
}

func abilitiesPart() Part {
	uses := func(s *Sheet, i int) *string { return &s.Abilities[i].Uses }
	return Part{
		Key: "abilities", Column: AbilitiesPart, Most: 100,
		Fields: []Field{
			NameOf("name", func(s *Sheet, i int) *string { return &s.Abilities[i].Name }).Needed(),
			usesOf(uses),
			costOf(uses, func(s *Sheet, i int) *int { return &s.Abilities[i].Cost }),
			FlagOf("free", func(s *Sheet, i int) *bool { return &s.Abilities[i].Free }).Seldom(),
			ChoiceOf("aim", "aim", []Aim{AtSelf, AtAlly, AtFoe}, func(s *Sheet, i int) *Aim { return &s.Abilities[i].Aim }),
			FlagOf("several", func(s *Sheet, i int) *bool { return &s.Abilities[i].Several }).Seldom(),
			lengthOf("range", func(s *Sheet, i int) **ground.Length { return &s.Abilities[i].Range }),
			amountOf("damage", func(s *Sheet, i int) **dice.Formula { return &s.Abilities[i].Damage }),
			FlagOf("armour_helps", func(s *Sheet, i int) *bool { return &s.Abilities[i].ArmourHelps }).Seldom(),
			amountOf("healing", func(s *Sheet, i int) **dice.Formula { return &s.Abilities[i].Healing }),
			FlagOf("from_zero", func(s *Sheet, i int) *bool { return &s.Abilities[i].FromZero }).Seldom(),
			NameOf("condition", func(s *Sheet, i int) *string { return &s.Abilities[i].Condition }).Seldom(),
			ScoreOf("modifier", func(s *Sheet, i int) *int { return &s.Abilities[i].Modifier }).Seldom(),
			WholeOf("turns", 0, valid.MaxScore, func(s *Sheet, i int) *int { return &s.Abilities[i].Turns }).Seldom(),
			amountOf("turn_damage", func(s *Sheet, i int) **dice.Formula { return &s.Abilities[i].TurnDamage }),
			amountOf("turn_healing", func(s *Sheet, i int) **dice.Formula { return &s.Abilities[i].TurnHealing }),
			FlagOf("sustained", func(s *Sheet, i int) *bool { return &s.Abilities[i].Sustained }).Seldom(),
			effectsOf("once", func(s *Sheet, i int) *effect.List { return &s.Abilities[i].Once }),
			effectsOf("effects", func(s *Sheet, i int) *effect.List { return &s.Abilities[i].Effects }),
		},
		Len: func(s *Sheet) int { return len(s.Abilities) },
		Add: func(s *Sheet) { s.Abilities = append(s.Abilities, Ability{}) },
	}
}

// WithAbilityFields gives abilities the fields that only this system reads, such as their check.
func (s *Schema) WithAbilityFields(fields ...Field) *Schema {
	part := s.Part(AbilitiesPart)
	at := slices.IndexFunc(part.Fields, func(f Field) bool { return f.Key == "aim" })
	part.Fields = slices.Insert(part.Fields, at, fields...)
	return s
}

func conditionsPart() Part {
	return Part{
		Key: "conditions", Column: ConditionsPart, Most: MaxConditions,
		Fields: []Field{
			NameOf("name", func(s *Sheet, i int) *string { return &s.Lasting[i].Name }).Needed(),
			WholeOf("value", 0, valid.MaxHP, func(s *Sheet, i int) *int { return &s.Lasting[i].Value }).Seldom(),
			ScoreOf("modifier", func(s *Sheet, i int) *int { return &s.Lasting[i].Modifier }).Seldom(),
			ChoiceOf("applies", "condition.applies", effect.AllApplies(), func(s *Sheet, i int) *effect.Applies { return &s.Lasting[i].Applies }).Or(string(effect.OnAll)),
			amountOf("damage", func(s *Sheet, i int) **dice.Formula { return &s.Lasting[i].Damage }),
			amountOf("healing", func(s *Sheet, i int) **dice.Formula { return &s.Lasting[i].Healing }),
		},
		Len: func(s *Sheet) int { return len(s.Lasting) },
		Add: func(s *Sheet) { s.Lasting = append(s.Lasting, effect.Condition{}) },
	}
}

func effectsOf(key string, ref Ref[effect.List]) Field {
	return newField(key, EffectsField, ref, asText, effect.ParseList).Seldom().yielding()
}

func resistsPart() Part {
	return Part{
		Key: "resists", Column: ResistsPart, Most: 100,
		Fields: []Field{
			NameOf("type", func(s *Sheet, i int) *string { return &s.Resists[i].Type }).Needed(),
			newField("by", TextField, func(s *Sheet, i int) *effect.By { return &s.Resists[i].By }, asText, effect.ParseBy).Needed(),
		},
		Len: func(s *Sheet) int { return len(s.Resists) },
		Add: func(s *Sheet) { s.Resists = append(s.Resists, effect.Resist{}) },
	}
}

func triggersPart() Part {
	return Part{
		Key: "triggers", Column: TriggersPart, Most: 50,
		Fields: []Field{
			NameOf("name", func(s *Sheet, i int) *string { return &s.Triggers[i].Name }),
			ChoiceOf("when", "when", effect.Whens(), func(s *Sheet, i int) *effect.When { return &s.Triggers[i].When }).Needed(),
			NameOf("type", func(s *Sheet, i int) *string { return &s.Triggers[i].Type }).Seldom(),
			effectsOf("effects", func(s *Sheet, i int) *effect.List { return &s.Triggers[i].Effects }),
		},
		Len: func(s *Sheet) int { return len(s.Triggers) },
		Add: func(s *Sheet) { s.Triggers = append(s.Triggers, effect.Trigger{}) },
	}
}

// checkEffects checks the rules between the fields of resources, abilities and conditions.
func (s *Schema) checkEffects(sheet *Sheet) (errs []FieldError) {
	fail := func(path Path, err error) {
		if err != nil {
			errs = append(errs, FieldError{path, err})
		}
	}
	var resources, abilities, conditions []string
	for i, r := range sheet.Resources {
		resources = append(resources, r.Name)
		if r.Max == nil && r.Refills != Never {
			fail(Path{ResourcesPart, i + 1, "max"}, problem.New("refill_needs_max"))
		}
	}
	for i := range sheet.Abilities {
		a := &sheet.Abilities[i]
		abilities = append(abilities, a.Name)
		fail(Path{AbilitiesPart, i + 1, "turn_healing"}, a.Inflicts().Check())
		if a.Condition == "" && (a.Modifier != 0 || a.TurnDamage != nil || a.TurnHealing != nil) {
			fail(Path{AbilitiesPart, i + 1, "condition"}, problem.New("condition_unnamed"))
		}
	}
	for i, l := range sheet.Lasting {
		conditions = append(conditions, l.Name)
		fail(Path{ConditionsPart, i + 1, "healing"}, l.Check())
	}
	s.each(sheet, func(path Path, f *Field, row int) {
		if !f.NamesResource {
			return
		}
		if name := f.get(sheet, row); name != "" && sheet.Resource(name) == nil {
			fail(path, problem.New("no_such_resource", sheet.Name, name))
		}
	})
	return slices.Concat(errs, repeatedNames(ResourcesPart, resources), repeatedNames(AbilitiesPart, abilities), repeatedNames(ConditionsPart, conditions))
}

// MaxConditions is the most that anyone bears.
const MaxConditions = 50
