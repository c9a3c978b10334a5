package theme

import (
	"crypto/sha256"
	"testing"

	"riposte/assets"
)

func TestReleasedFontsReadAsBefore(t *testing.T) {
	sums := func() (all [][sha256.Size]byte) {
		for _, file := range [][]byte{assets.ScreenRegular, assets.ScreenBold, assets.FontRegular, assets.FontBold} {
			all = append(all, sha256.Sum256(file))
		}
		return all
	}
	before := sums()
	ReleaseFontFiles()
	for i, sum := range sums() {
		if sum != before[i] {
			t.Errorf("font %d has changed", i)
		}
	}
}
