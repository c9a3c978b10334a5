package custom_test

import (
	"os"
	"testing"

	"riposte/engine/enginetest"
)

func TestEffects(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("../../../testdata/cases"), "effects/fight-*.json")
}

func TestCases(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("testdata"), "cases/*.json", "presets/*.json")
}
