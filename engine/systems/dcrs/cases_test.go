package dcrs_test

import (
	"os"
	"testing"

	"riposte/engine/enginetest"
)

func TestCases(t *testing.T) { enginetest.PlayCases(t, os.DirFS("testdata"), "cases/*.json") }

// The manual, and the tests of the layers above, use these too.
func TestWorkedAndLongFights(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("../../../testdata/cases"), "worked/dcrs-*.json", "long/dcrs-*.json", "house/dcrs-*.json")
}
