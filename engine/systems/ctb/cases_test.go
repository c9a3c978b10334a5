package ctb_test

import (
	"os"
	"testing"

	"riposte/engine/enginetest"
)

func TestCases(t *testing.T) { enginetest.PlayCases(t, os.DirFS("testdata"), "cases/*.json") }

// The manual, and the tests of the layers above, use these too.
func TestWorkedAndLongFights(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("../../../testdata/cases"), "worked/ctb-*.json", "long/ctb-*.json", "house/ctb-*.json")
}
