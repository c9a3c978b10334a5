package paint

// pool hands out one kind of object in order, so that a drawing reuses those of the last.
type pool[T any] struct {
	all  []T
	used int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.all) {
		p.all = append(p.all, create())
	}
	p.used++
	return p.all[p.used-1]
}

// keyed keeps an object for as long as each drawing asks for it by name.
type keyed[T any] struct {
	all  map[string]T
	used map[string]bool
}

func (k *keyed[T]) begin() {
	if k.all == nil {
		k.all, k.used = map[string]T{}, map[string]bool{}
	}
	clear(k.used)
}

// get returns the object with a name. A name asked for twice gives two objects.
func (k *keyed[T]) get(name string, create func() T) T {
	for k.used[name] {
		name += "'"
	}
	k.used[name] = true
	object, ok := k.all[name]
	if !ok {
		object = create()
		k.all[name] = object
	}
	return object
}

// end drops the objects that the drawing did not ask for.
func (k *keyed[T]) end(gone func(T)) {
	for name, object := range k.all {
		if !k.used[name] {
			gone(object)
			delete(k.all, name)
		}
	}
}
