package ground

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// usualGap is the metres from one place to the next, where the GM gives none.
const usualGap = 10

// A trait is what may follow a place's name.
type trait int

const (
	room trait = iota
	height
	depth
	position
)

// ending matches one of some forms at the end of a text. In them N is a number and M its unit.
func ending(forms ...string) *regexp.Regexp {
	parts := strings.NewReplacer("N", `([-+−]?\d+(?:[.,]\d+)?)`, "M", `(m|m[eè]tres?|meters?|メートル|ft|feet)`, " ", `\s*`)
	return regexp.MustCompile(`(?i)[\s(:=/・]*(?:` + parts.Replace(strings.Join(forms, "|")) + `)[\s).。]*$`)
}

// traits has the words of the three languages.
var traits = [...]*regexp.Regexp{
	room:     ending(`(?:\broom(?: for)?|\bmax|(?:\bplace |\s)pour|定員|各) :? N(?: (?:a side|par camp|人|名))?`, `N (?:places?(?: par camp)?|a side|par camp|(?:人|名)(?:まで)?)`),
	height:   ending(`(?:\bheight|\bhauteur|高さ|↑) :? N M?`, `(?:\sà\s)?N M? (?:up|high|de haut(?:eur)?|en hauteur|plus haut|上|の高さ)`),
	depth:    ending(`(?:\bdepth|\bprofondeur|深さ|↓) :? N M?`, `N M? (?:down|deep|de profondeur|plus bas|下)`),
	position: ending(`(?:(?:\sat|\sà|@|位置) )?N M(?:地点)?`, `(?:\sat\s|\sà\s|@|位置|\s) N`),
}

// item is a place, up to a separator that is in no number and no quotes.
var item = regexp.MustCompile(`(?:\s*"(?:[^"]|"")*")?(?:\d,\d|[^,;、\n])*`)

// Parse reads a line such as "wall 0m 3m up, gate 0m, bridge 12m room 2, far bank 30m". A place with no distance
// comes usualGap after the one before or, if it has a height, stands with it. A name in quotes is taken as it is.
func Parse(text string) (line Line, _ error) {
	if err := valid.Text(text, valid.MaxText); err != nil {
		return nil, err
	}
	// Both have the same runes, so a name can be cut from what was typed.
	asTyped, narrow := []rune(text), strings.Map(narrowed, text)
	read, runes := 0, 0
	for _, span := range item.FindAllStringIndex(narrow, -1) {
		runes, read = runes+utf8.RuneCountInString(narrow[read:span[0]]), span[0]
		words := narrow[span[0]:span[1]]
		if strings.TrimSpace(words) == "" {
			continue
		}
		p, err := line.next(words, asTyped[runes:])
		if err == nil && line.Index(p.Name) != Nowhere && !quoted(words) {
			err = problem.New("name_taken", p.Name)
		}
		if err != nil {
			return nil, problem.At(err, "ground.at_place", len(line)+1, strings.TrimSpace(words))
		}
		if line = append(line, p); len(line) > MaxPlaces {
			break
		}
	}
	return line, line.Check()
}

func narrowed(r rune) rune {
	if unicode.IsSpace(r) && r != '\n' {
		return ' '
	}
	return cmp.Or(width.LookupRune(r).Folded(), r)
}

func quoted(words string) bool { return strings.HasPrefix(strings.TrimSpace(words), `"`) }

// next reads the place that follows the line's, taking its traits off the end.
func (l Line) next(words string, asTyped []rune) (p Place, err error) {
	var given []trait
	for t := room; t <= position && err == nil; t++ {
		match := traits[t].FindStringSubmatch(words)
		if match == nil || slices.Contains(given, t) {
			continue
		}
		if match[0] == words && t == room { // "Room 2" is a name.
			break
		}
		err = p.set(t, slices.DeleteFunc(match[1:], func(part string) bool { return part == "" }))
		words, given, t = strings.TrimSuffix(words, match[0]), append(given, t), room-1
	}
	if len(l) > 0 && !slices.Contains(given, position) {
		if p.At = l[len(l)-1].At; p.Height == 0 {
			p.At += usualGap
		}
	}
	p.Name = nameOf(string(asTyped[:utf8.RuneCountInString(words)]))
	return p, err
}

// set takes a number, and perhaps its unit.
func (p *Place) set(t trait, parts []string) error {
	feet := len(parts) > 1 && strings.HasPrefix(strings.ToLower(parts[1]), "f")
	if feet {
		parts[0] += "ft"
	}
	l, err := ParseLength(parts[0])
	switch n, notWhole := typed.Whole(parts[0]); {
	case t == height:
		p.Height = l
	case t == depth:
		p.Height = -l
	case t == room:
		p.Room, err = &n, notWhole
	case feet:
		p.At = (l + Metre/2).Floor()
	default:
		p.At, err = n, notWhole
	}
	return err
}

func nameOf(words string) string {
	words = strings.TrimSpace(words)
	if len(words) > 1 && words[0] == '"' && words[len(words)-1] == '"' {
		return strings.TrimSpace(strings.ReplaceAll(words[1:len(words)-1], `""`, `"`))
	}
	return typed.Capital(words)
}

// Words gives the text of a catalogue's key, in a language that the engine does not know.
type Words = func(key string, args ...any) string

// Typed writes the line as Parse reads it.
func (l Line) Typed(words Words) string {
	items := make([]string, len(l))
	for i, p := range l {
		rest := words("ground.typed.at", strconv.Itoa(p.At))
		if p.Height > 0 {
			rest += words("ground.typed.height", p.Height.String())
		} else if p.Height < 0 {
			rest += words("ground.typed.depth", (-p.Height).String())
		}
		if p.Room != nil {
			rest += words("ground.typed.room", strconv.Itoa(*p.Room))
		}
		items[i] = p.Name + rest
		if back, err := Parse(items[i]); err != nil || !back.Equal(l[i:i+1]) || l[:i].Index(strings.ToUpper(p.Name)) != Nowhere || strings.ContainsAny(p.Name, `"＂`) {
			items[i] = `"` + strings.ReplaceAll(p.Name, `"`, `""`) + `"` + rest
		}
	}
	return strings.Join(items, words("join.list"))
}

// Layout is a line ready to play on, with the party at its first place and their foes at its last.
type Layout struct {
	Name   string
	Places Line
}

// Layouts returns ours in one language, the simplest first.
func Layouts(words Words) (all []Layout) {
	for _, key := range []string{"rows", "field", "door", "bridge"} {
		places, _ := Parse(words("ground.layout." + key + ".places")) // A test reads each.
		all = append(all, Layout{words("ground.layout." + key), places})
	}
	return all
}
