package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/journal"
	"riposte/ui/internal/roster"
	"riposte/ui/internal/rules"
	"riposte/ui/internal/theme"
)

// pageEntry is a tab. Its label is "page." + id, and its shortcut Ctrl+Shift+letter.
type pageEntry struct {
	id     host.PageID
	icon   fyne.Resource
	letter fyne.KeyName
	build  func(*host.Host) host.Page
}

var pages = []pageEntry{
	{host.FightPage, theme.IconSword, fyne.KeyF, newFightPage},
	{host.RosterPage, theme.IconParty, fyne.KeyR, roster.New},
	{host.EncountersPage, theme.IconFlag, fyne.KeyC, encounters.New},
	{host.JournalPage, theme.IconHistory, fyne.KeyH, journal.New},
	{host.RulesPage, theme.IconBook, fyne.KeyL, rules.New},
}

func pageByID(id host.PageID) pageEntry {
	return pages[max(0, slices.IndexFunc(pages, func(p pageEntry) bool { return p.id == id }))]
}
