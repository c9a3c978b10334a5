package campaign

// Stem returns the name that numbered copies share: "Bandit" for "Bandit 2".
func Stem(name string) string {
	stem, _ := splitNumber(name)
	return stem
}
