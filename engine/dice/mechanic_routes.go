package dice

const (
	// routedTargets bounds the targets that get routes, and maxRoutes the size of those of one.
	routedTargets = 128
	maxRoutes     = 20_000
)

// routes is a check against one target with its formulas worked out beforehand,
// since a simulation rolls it millions of times. It is empty if it would be too large.
type routes struct {
	// next has a row for each throw, with an item for each face: where the next
	// throw's row starts or, if negative, the complement of a place in results.
	next    []int32
	results []Check
}

func (p *program) routesAt(target int) *routes {
	if target < 0 || target >= routedTargets {
		return &routes{}
	}
	r := p.routes[target].Load()
	if r == nil {
		r = p.route(target)
		p.routes[target].Store(r)
	}
	return r
}

func (p *program) route(target int) *routes {
	r, t := new(routes), &throw{atTarget: target}
	dice, unread := p.diceIn(t), p.unread()
	throws, rows := []throw{*t}, map[throw]int{}
	for row := 0; row < len(throws); row++ {
		if len(throws)*p.sides > maxRoutes {
			return &routes{}
		}
		for face := 1; face <= p.sides; face++ {
			*t = throws[row]
			if p.endsWith(t, face, dice, unread) {
				r.next, r.results = append(r.next, ^int32(len(r.results))), append(r.results, p.result(t))
				continue
			}
			if rows[*t] == 0 {
				rows[*t], throws = len(throws), append(throws, *t)
			}
			r.next = append(r.next, int32(rows[*t]*p.sides))
		}
	}
	return r
}

// CheckBy implements Roller. It draws the same faces as Roll does.
func (r *Random) CheckBy(_ Ask, m *Mechanic, target int) Check {
	routes := m.routesAt(target)
	if routes.next == nil {
		return m.Play(target, r.Face)
	}
	var at int32
	for at >= 0 {
		at = routes.next[int(at)+r.Face(m.sides)-1]
	}
	return routes.results[^at]
}
