package enginetest

import (
	_ "embed" // The GM's steps are data.
	"maps"
	"slices"
	"strings"
)

// A recipe is a JSON object of named templates. A system gives "stats", its
// part of a sheet; "step"; and "edit", the values of an edit step. It may give
// "step.PHASE" for the steps of one phase, and "definitions" for its rulings.
// A template is JSON, in which these stand for something else:
//
//	"$NAME"              another template
//	"$actor", "$anyone"  a combatant's name: most often whoever is next, or any
//	{"$one": [a, b]}     one of them
//	{"$int": [1, 6]}     a whole number in that range
//	{"$rarely": a}       a, one time in six, and otherwise null
//	{"$like": "NAME"}    that template's keys, or those of a list of them, under those written beside it
//
// A system that has "with_effects" plays two seeds in three under effects.json, and then under
// the templates of that object, which must give "check_score". Random.OnPlaces adds places.json.
var (
	//go:embed shared.json
	sharedRecipe []byte
	//go:embed effects.json
	effectsRecipe []byte
	//go:embed places.json
	placesRecipe []byte
)

func (r *Random) make(name string) []byte { return encode(r.named(name)) }

func (r *Random) named(name string) any {
	switch name {
	case "actor":
		return r.actor()
	case "anyone":
		return r.anyone()
	case "new_name":
		return r.newName()
	case "switches":
		return r.switches()
	}
	template, known := r.templates[name]
	if !known {
		panic("the recipe lacks " + name)
	}
	return r.expand(template)
}

func (r *Random) expand(template any) any {
	switch t := template.(type) {
	case string:
		if strings.HasPrefix(t, "$") {
			return r.named(t[1:])
		}
	case []any:
		list := make([]any, len(t))
		for i := range t {
			list[i] = r.expand(t[i])
		}
		return list
	case map[string]any:
		return r.expandObject(t)
	}
	return template
}

func (r *Random) expandObject(t map[string]any) any {
	switch {
	case t["$one"] != nil:
		choices := t["$one"].([]any)
		return r.expand(choices[r.rand.IntN(len(choices))])
	case t["$int"] != nil:
		bounds := t["$int"].([]any)
		least, most := int(bounds[0].(float64)), int(bounds[1].(float64))
		return least + r.rand.IntN(most-least+1)
	case t["$rarely"] != nil:
		if r.rand.IntN(6) > 0 {
			return nil
		}
		return r.expand(t["$rarely"])
	}
	object := map[string]any{}
	likes, several := t["$like"].([]any)
	if !several && t["$like"] != nil {
		likes = []any{t["$like"]}
	}
	for _, name := range likes {
		like, _ := r.named(name.(string)).(map[string]any) // It may be null.
		maps.Copy(object, like)
	}
	// The keys are sorted so that a seed gives the same fight.
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if key != "$like" {
			object[key] = r.expand(t[key])
		}
	}
	return object
}
