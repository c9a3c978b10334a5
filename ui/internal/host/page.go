package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// PageID names a page of the window.
type PageID string

// The pages.
const (
	FightPage      PageID = "fight"
	RosterPage     PageID = "roster"
	EncountersPage PageID = "encounters"
	JournalPage    PageID = "history" // As stored settings know it.
	RulesPage      PageID = "rules"
)

// Page is what a screen gives the window. All but Content may be nil.
type Page struct {
	Content fyne.CanvasObject
	// Menus stand in the menu bar while the page is shown. Their shortcuts work
	// wherever the focus is, except in a dialog. See Host.RefreshMenus.
	Menus func() []*fyne.Menu
	// Undo and Redo serve the Edit menu, unless a text field has typing to
	// undo. Without them it undoes changes to the roster.
	Undo, Redo func()
	// OnKey and OnRune get the keys that no focused widget has used.
	OnKey  func(*fyne.KeyEvent)
	OnRune func(rune)
	// OnPaste gets the clipboard's text when no field has the focus.
	OnPaste func(text string)
	// OnSelectAll gets that shortcut likewise.
	OnSelectAll func()
	// OnDrop gets a file that was dropped on the window, and reports whether it took it.
	OnDrop func(path string) bool
	// Refresh follows Host.Changed: at once if the page is shown, or else when it next is.
	Refresh func()
	// Shown runs each time it comes to the front, as to place the focus.
	Shown func()
	// Left runs when another page takes its place, to stop work that nobody now waits for.
	Left func()
	// Reopen runs once the window is up, to bring back the dialogs and windows that were open.
	Reopen func()
	// Close runs before it is thrown away, as to close its own windows.
	Close func()
	// Carry returns the page that takes this one's place when the window is built
	// again for the same campaign, as in another language. It runs instead of Close
	// and the constructor, and hands over what is half typed, chosen or open.
	Carry func() Page
}

// Frame is the part of the window around the pages.
type Frame interface {
	Show(PageID)
	// Refresh, Rebuild and RefreshMenus serve Changed and their namesakes in Host.
	Refresh()
	Rebuild()
	RefreshMenus()
	// MarkSaved says whether all that is shown has reached the disk.
	MarkSaved(SaveState)
	// Guard serves its namesake in Host.
	Guard(PageID, func())
	// RollDice serves OpenTray, with no formula, and its namesake.
	RollDice(formula, purpose string)
}

type noFrame struct{}

func (noFrame) Show(PageID)              {}
func (noFrame) Refresh()                 {}
func (noFrame) Rebuild()                 {}
func (noFrame) RefreshMenus()            {}
func (noFrame) MarkSaved(SaveState)      {}
func (noFrame) Guard(_ PageID, f func()) { f() }
func (noFrame) RollDice(_, _ string)     {}

// GoTo shows a page.
func (h *Host) GoTo(page PageID) {
	h.Flush()
	h.Frame.Show(page)
}

// Guard runs some work of a page. If that panics, the page gives way to one that says so.
func (h *Host) Guard(page PageID, work func()) { h.Frame.Guard(page, work) }

// OpenTray shows the dice tray, and moves the keyboard to it or back to the page.
func (h *Host) OpenTray() { h.Frame.RollDice("", "") }

// RollDice opens the tray and rolls a formula at once. The purpose, which may
// be empty, stands beside the roll there and in a fight's log.
func (h *Host) RollDice(formula, purpose string) { h.Frame.RollDice(formula, purpose) }

// RefreshMenus asks the shown page for its menus again.
func (h *Host) RefreshMenus() { h.Frame.RefreshMenus() }

// Item returns a menu item whose shortcut is Ctrl, or Cmd on macOS, with a
// letter. Letters are on every keyboard layout; digits and signs are not.
//
// The window has Q, R, Y and Z, and with Shift F, R, C, H, L and Z; text fields have A, C, V and X.
func Item(label string, letter fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, action)
	item.Shortcut = &desktop.CustomShortcut{KeyName: letter, Modifier: fyne.KeyModifierShortcutDefault}
	return item
}

// ShiftItem is like Item, with Shift as well.
func ShiftItem(label string, letter fyne.KeyName, action func()) *fyne.MenuItem {
	item := Item(label, letter, action)
	item.Shortcut.(*desktop.CustomShortcut).Modifier |= fyne.KeyModifierShift
	return item
}
