package cmd_test

import (
	"os"
	"strings"
	"testing"

	"riposte/cmd/internal/cli"
)

func TestTheCommandAndThePackagesHaveOneVersion(t *testing.T) {
	metadata, err := os.ReadFile("../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(metadata), `Version = "`+cli.Version+`"`) {
		t.Errorf("FyneApp.toml does not say version %s", cli.Version)
	}
}
