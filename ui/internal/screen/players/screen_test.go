package players

import (
	"image"
	"testing"
)

func TestTheScreenFilledIsTheOneThatShowsMostOfTheWindow(t *testing.T) {
	screens := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 5760, 2160), image.Rect(-1280, 0, 0, 720)}
	for corner, want := range map[image.Point]int{
		{100, 100}: 0, {1300, 100}: 0, {1400, 100}: 1, {4600, 1400}: 1, {2000, 2000}: 1, {-1200, 0}: 2, {9000, 0}: -1,
	} {
		if got := screenOf(image.Rect(0, 0, 1100, 680).Add(corner), screens); got != want {
			t.Errorf("at %v it is screen %d, want %d", corner, got, want)
		}
	}
}
