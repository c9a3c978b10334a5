// Riposte is a combat assistant for game masters. With no command it opens its window.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"riposte/cmd/internal/cli"
	"riposte/storage/store"
	"riposte/ui"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, openWindow))
}

func openWindow(options cli.Options) error {
	// The migration is declared here alone. In FyneApp.toml, it would have the packager unlock Fyne's caches.
	app.SetMetadata(fyne.AppMetadata{ID: "app.riposte", Name: "Riposte", Version: cli.Version, Migrations: map[string]bool{"fyneDo": true}})
	return ui.Run(app.New(), store.New(options.Data), options.Language)
}
