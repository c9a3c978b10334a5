package locale

import (
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/typed"
)

// Part is some words of a Sentence, and what they stand for.
type Part struct {
	Text string
	// Effect points into the list that was worded. It is nil in words about an ability, a weapon or a trigger itself.
	Effect *effect.Effect
	// Key names the value that it says, as in JSON. It is empty for the words between values.
	Key string
}

// Sentence is one or several, in parts.
type Sentence []Part

// String is its plain text.
func (s Sentence) String() string {
	var text strings.Builder
	for _, part := range s {
		text.WriteString(part.Text)
	}
	return text.String()
}

func value(e *effect.Effect, key, text string) Sentence {
	if text == "" {
		return nil
	}
	return Sentence{{text, e, key}}
}

// as has all of it stand for one value.
func (s Sentence) as(e *effect.Effect, key string) Sentence { return value(e, key, s.String()) }

func (s Sentence) capital() Sentence {
	if len(s) > 0 {
		s[0].Text = typed.Capital(s[0].Text)
	}
	return s
}

// say is T for arguments in parts.
func (p *Printer) say(key string, args ...Sentence) (s Sentence) {
	var v values
	for _, arg := range args {
		v.args = append(v.args, arg.String())
	}
	for rest := catalogue()[key][p.column]; rest != ""; {
		before, after, _ := strings.Cut(rest, "{")
		slot, after, closed := strings.Cut(after, "}")
		s, rest = append(s, value(nil, "", before)...), after
		if len(slot) == 1 {
			s = append(s, args[slot[0]-'0']...)
		} else if closed {
			s = append(s, value(nil, "", p.slot(slot, v))...)
		}
	}
	return s
}

// around is say for words that go with their first argument, if that is empty.
func (p *Printer) around(key string, args ...Sentence) Sentence {
	if len(args[0]) == 0 {
		return nil
	}
	return p.say(key, args...)
}

// join puts the text of a key between those that are not empty.
func (p *Printer) join(key string, all ...Sentence) (s Sentence) {
	for _, item := range all {
		if len(s) > 0 && len(item) > 0 {
			s = append(s, p.say(key)...)
		}
		s = append(s, item...)
	}
	return s
}

// asides follows words with any remarks, in brackets.
func (p *Printer) asides(s Sentence, remarks ...Sentence) Sentence {
	return slices.Concat(s, p.around("join.aside", p.join("join.list", remarks...)))
}

// flag is the text of a key if a value is set.
func (p *Printer) flag(set bool, e *effect.Effect, key, text string) Sentence {
	if !set {
		return nil
	}
	return value(e, key, p.T(text))
}
