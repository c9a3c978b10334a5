package players

import (
	"slices"

	"riposte/engine/typed"
)

// Fewer foes than this keep a card each, since they can be read as they are.
const leastFolded = 9

// fold gives the foes of one name a single card. One or two in the action keep their
// own, and the fallen are counted out. It goes by the names that players know,
// since the GM's groups might tell them more.
func (b *board) fold() {
	if len(b.foes) < leastFolded {
		return
	}
	members := map[string][]*figure{}
	for _, f := range b.foes {
		kind, number := typed.SplitNumber(f.Name)
		if number > 0 && (!f.acts || len(b.actors) > 2) && (!f.targeted || len(b.targets) > 2) {
			members[kind] = append(members[kind], f)
		}
	}
	// standsFor has the card of each one who is folded.
	standsFor := map[*figure]*figure{}
	for kind, group := range members {
		if len(group) < 3 {
			continue
		}
		card := b.groupCard(kind, group)
		for _, f := range group {
			standsFor[f] = card
		}
	}
	b.foes, b.order = folded(b.foes, standsFor), folded(b.order, standsFor)
}

// groupCard shows those who stand of a group, or all of it once none does.
func (b *board) groupCard(kind string, group []*figure) *figure {
	standing := slices.DeleteFunc(slices.Clone(group), func(f *figure) bool { return !f.stands() })
	if len(standing) > 0 {
		group = standing
	}
	card := &figure{Figure: group[0].Figure, token: group[0].token.OfKind(), members: group}
	for _, f := range group {
		card.acts, card.targeted = card.acts || f.acts, card.targeted || f.targeted
	}
	card.Name = b.tr.T("crowd.count", kind, len(group))
	return card
}

// folded puts each card in the place of its first member.
func folded(figures []*figure, standsFor map[*figure]*figure) (cards []*figure) {
	placed := map[*figure]bool{}
	for _, f := range figures {
		if card := standsFor[f]; card != nil {
			f = card
		}
		if !placed[f] {
			cards, placed[f] = append(cards, f), true
		}
	}
	return cards
}
