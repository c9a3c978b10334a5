package turns_test

import (
	"os"
	"testing"

	"riposte/engine/enginetest"
)

func TestCases(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("testdata"), "*.json")
	enginetest.PlayCases(t, os.DirFS("../../testdata/faults"), "group-roll-in.json")
}
