package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/driver/desktop"

	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// RefreshMenus implements host.Frame.
func (s *shell) RefreshMenus() {
	edit := s.editMenu()
	menus := []*fyne.Menu{s.fileMenu(), edit}
	if s.Campaign != nil {
		menus = append(menus, s.goMenu())
	}
	if own := s.page().Menus; own != nil {
		s.inFront(func() { menus = append(menus, own()...) })
	}
	help := fyne.NewMenu(s.T("menu.help"), fyne.NewMenuItem(s.T("terms.again"), s.explainTermsAgain))
	if menus = append(menus, help); s.menuBarIsShared {
		menus = append(menus, s.appMenu())
	} else {
		help.Items = append(help.Items, fyne.NewMenuItem(s.T("about.title"), s.showAbout))
	}
	for i, menu := range menus {
		if menu != edit {
			menus[i] = s.guarded(menu)
		}
	}
	s.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (s *shell) fileMenu() *fyne.Menu {
	menu := fyne.NewMenu(s.T("fyne.file"), s.newCampaignItems()...)
	if s.menuBarIsShared {
		return menu
	}
	settings := host.Item(s.T("settings.menu"), fyne.KeyComma, s.showSettings)
	quit := host.Item(s.T("fyne.quit"), fyne.KeyQ, s.askToQuit)
	quit.IsQuit = true
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), settings, fyne.NewMenuItemSeparator(), quit)
	return menu
}

// guarded copies a menu so that its items save what was typed first, and do
// nothing behind a dialog. Fyne would also run a disabled item's shortcut.
func (s *shell) guarded(menu *fyne.Menu) *fyne.Menu {
	safe := fyne.NewMenu(menu.Label)
	for _, original := range menu.Items {
		item := *original
		if item.ChildMenu != nil {
			item.ChildMenu = s.guarded(item.ChildMenu)
		}
		if item.Action != nil && !item.IsQuit {
			item.Action = func() {
				s.comeForward()
				if !s.covered() && !original.Disabled {
					s.Flush()
					original.Action()
				}
			}
		}
		safe.Items = append(safe.Items, &item)
	}
	return safe
}

func (s *shell) goMenu() *fyne.Menu {
	menu := fyne.NewMenu(s.T("menu.go"))
	for _, page := range pages {
		menu.Items = append(menu.Items, host.ShiftItem(s.T("page."+string(page.id)), page.letter, func() { s.GoTo(page.id) }))
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), host.Item(s.T("tray.menu"), fyne.KeyR, s.OpenTray))
	return menu
}

func (s *shell) editMenu() *fyne.Menu {
	undo := fyne.NewMenuItem(s.T("action.undo"), func() { s.travel(&fyne.ShortcutUndo{}, s.page().Undo, s.Undo) })
	redo := fyne.NewMenuItem(s.T("action.redo"), func() { s.travel(&fyne.ShortcutRedo{}, s.page().Redo, s.Redo) })
	undo.Shortcut, redo.Shortcut = s.inThisWindow(&fyne.ShortcutUndo{}), s.inThisWindow(&fyne.ShortcutRedo{})
	// The other usual key for redo.
	s.Window.Canvas().AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift},
		func(fyne.Shortcut) { redo.Action() })
	return fyne.NewMenu(s.T("menu.edit"), undo, redo)
}

// travel undoes or redoes the nearest thing: typing, then the page's own
// history, or else the roster's.
func (s *shell) travel(shortcut fyne.Shortcut, page, roster func()) {
	s.comeForward()
	switch focused := s.Window.Canvas().Focused().(type) {
	case *widgets.Entry:
		if focused.Retype(shortcut) {
			return
		}
	case fyne.Shortcutable:
		focused.TypedShortcut(shortcut)
		return
	}
	switch {
	case s.covered() || s.Campaign == nil:
	case page != nil:
		s.inFront(page)
	default:
		roster()
	}
}

// dismissMenu closes the menu that Alt+Tab has opened, which would swallow typing.
// Fyne sees only the Alt, since the system keeps the Tab.
func (s *shell) dismissMenu() {
	if c, ok := s.Window.Canvas().(interface{ DismissMenu() bool }); ok {
		c.DismissMenu()
	}
}

// sharesMenuBar reports whether the window's menus stand in macOS's menu bar.
// That serves all of the app's windows, and takes its keys before any of them.
func sharesMenuBar(window fyne.Window) bool {
	_, native := window.(driver.NativeWindow)
	return native && runtime.GOOS == "darwin"
}

// appMenu holds what Fyne moves to macOS's menu under the app's name, which has
// its own Quit. Fyne knows these items only by their English labels, and drops
// the menu that they leave empty.
func (s *shell) appMenu() *fyne.Menu {
	return fyne.NewMenu("", fyne.NewMenuItem("About", s.showAbout), host.Item("Settings…", fyne.KeyComma, s.showSettings))
}

// keyless hides a shortcut's keys from the menu bar. The window that has the
// keyboard then gets them, and Fyne finds the item by name if that is this one.
type keyless struct{ fyne.Shortcut }

// inThisWindow returns a menu item's shortcut that other windows keep for their own use.
func (s *shell) inThisWindow(shortcut fyne.Shortcut) fyne.Shortcut {
	if s.menuBarIsShared {
		return keyless{shortcut}
	}
	return shortcut
}

// comeForward keeps a command of the shared menu bar from acting behind another window.
func (s *shell) comeForward() {
	if s.menuBarIsShared {
		s.Window.RequestFocus()
	}
}
