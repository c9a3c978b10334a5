package custom_test

import (
	"os"
	"testing"

	"riposte/engine/enginetest"
)

func TestCases(t *testing.T) { enginetest.PlayCases(t, os.DirFS("testdata"), "cases/*.json") }
