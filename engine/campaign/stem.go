package campaign

import "riposte/engine/typed"

// Stem returns the name that numbered copies share: "Bandit" for "Bandit 2".
func Stem(name string) string {
	stem, _ := typed.SplitNumber(name)
	return stem
}
