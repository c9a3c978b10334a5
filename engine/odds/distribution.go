package odds

import (
	"iter"
	"slices"
)

// Distribution holds the chance of each amount, from 0 up, at its index.
type Distribution []float64

// Add adds to the chance of an amount.
func (d *Distribution) Add(amount int, chance float64) {
	if amount >= len(*d) {
		*d = append(*d, make([]float64, amount+1-len(*d))...)
	}
	(*d)[amount] += chance
}

// All yields the amounts that can happen, in rising order, with their chances.
func (d Distribution) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for amount, chance := range d {
			if chance > 0 && !yield(amount, chance) {
				return
			}
		}
	}
}

// Signed yields the losses that can happen, in rising order, with a gain as a loss below 0.
func Signed(loss, gain Distribution) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for amount, chance := range slices.Backward(gain) {
			if chance > 0 && !yield(-amount, chance) {
				return
			}
		}
		loss.All()(yield)
	}
}

// Mean returns the mean amount.
func (d Distribution) Mean() (mean float64) {
	for amount, chance := range d {
		mean += float64(amount) * chance
	}
	return mean
}

// AtLeast returns the chance of an amount or more.
func (d Distribution) AtLeast(amount int) (chance float64) {
	for i := len(d) - 1; i >= max(amount, 0); i-- {
		chance += d[i]
	}
	return min(chance, 1)
}
