package widgets

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/ui/internal/theme"
)

var (
	// lastFolder is where the next chooser opens.
	lastFolder string
	keepFolder = func(string) {}
)

// RememberFolder has the next chooser open in a folder, and tells keep the folder of each file chosen.
func RememberFolder(last string, keep func(folder string)) { lastFolder, keepFolder = last, keep }

// ChooseOpen asks for an existing file. Extensions, in lower case with their
// dot, narrow the list; any file can still be named.
func ChooseOpen(window fyne.Window, p *locale.Printer, title string, extensions []string, chosen func(path string)) *Dialog {
	c := &chooser{printer: p, folder: folder{extensions: extensions}, chosen: chosen}
	return c.show(window, title, "", p.T("chooser.open"))
}

// ChooseSave asks where to save, and before replacing a file. Unlike Fyne's
// dialog it does not touch the file. The path ends as the suggested name does.
func ChooseSave(window fyne.Window, p *locale.Printer, title, name string, chosen func(path string)) *Dialog {
	c := &chooser{printer: p, saving: true, chosen: chosen}
	if extension := filepath.Ext(name); extension != "" {
		c.folder.extensions = []string{strings.ToLower(extension)}
	}
	return c.show(window, title, name, p.T("chooser.save"))
}

type chooser struct {
	printer *locale.Printer
	saving  bool
	chosen  func(string)
	folder  folder
	// warned is the existing file that one more press replaces.
	warned string

	dialog      *Dialog
	place, name *Entry
	list        *List
	empty       *Text
}

func (c *chooser) show(window fyne.Window, title, name, confirm string) *Dialog {
	p := c.printer
	c.place, c.name = NewEntry(""), NewEntry(p.T("chooser.name"))
	c.place.OnSubmitted = func(text string) { c.enter(c.folder.resolve(text)) }
	c.name.SetText(name)
	c.name.OnChanged = func(string) { c.calm() }
	c.empty = NewMuted(p.T("chooser.empty")).Wrapped().Centred()
	c.list = NewList(func() int { return len(c.folder.items) }, newFileRow, c.fillRow)
	c.list.OnSelected = c.pick
	up := NewButton("", icons.MoveUpIcon(), func() { c.enter(filepath.Dir(c.folder.path)) })
	files := container.NewStack(NewSurface("", theme.Line), Pad(3, 3, c.list), c.empty)
	c.dialog = &Dialog{
		Title: title, Confirm: confirm, OnConfirm: c.confirm, Focus: c.name, Size: fyne.NewSize(640, 460),
		Content: container.NewBorder(container.NewBorder(nil, nil, up, nil, c.place), c.name, c.places(), nil, files),
	}
	c.dialog.Show(window, p)
	c.name.SelectAll()
	here, _ := os.Getwd() // Only the last resort.
	for _, start := range []string{lastFolder, xdg.UserDirs.Documents, xdg.Home, here} {
		if c.enter(start) {
			break
		}
	}
	return c.dialog
}

func (c *chooser) places() fyne.CanvasObject {
	column := Column(2)
	for _, place := range slices.Concat(usualFolders(c.printer), drives(c.printer)) {
		b := NewButton(Abridge(place.label, 18), place.icon, func() { c.enter(place.path) }).Quiet()
		b.Alignment = widget.ButtonAlignLeading
		column.Add(b)
	}
	return container.NewVScroll(column)
}

func newFileRow() fyne.CanvasObject {
	return container.NewBorder(nil, nil, Pad(4, 4, widget.NewIcon(nil)), nil, NewText("").Truncated())
}

func (c *chooser) fillRow(i int, row fyne.CanvasObject) {
	item, parts := c.folder.items[i], row.(*fyne.Container).Objects
	icon := theme.Colored(icons.FileIcon(), theme.Muted)
	if item.isFolder {
		icon = theme.Colored(icons.FolderIcon(), theme.Accent)
	}
	parts[0].(*Text).SetText(item.name)
	parts[1].(*fyne.Container).Objects[0].(*widget.Icon).SetResource(icon)
}

func (c *chooser) pick(i int) {
	if item := c.folder.items[i]; item.isFolder {
		c.enter(filepath.Join(c.folder.path, item.name))
	} else {
		c.name.SetText(item.name)
	}
}

func (c *chooser) enter(path string) bool {
	c.calm()
	if err := c.folder.enter(path); err != nil {
		c.dialog.SetError(c.printer.Error(err))
		return false
	}
	c.place.SetText(path)
	c.empty.Hidden = len(c.folder.items) > 0
	c.list.UnselectAll()
	c.list.ScrollToOffset(0)
	c.list.Refresh()
	return true
}

func (c *chooser) calm() {
	c.warned = ""
	c.dialog.SetError("")
	c.dialog.ConfirmButton().SetText(c.dialog.Confirm)
}

func (c *chooser) confirm() error {
	if path := c.folder.resolve(c.name.Text); path != c.folder.path && isFolder(path) {
		if c.enter(path) {
			c.name.SetText("")
		}
		return ErrStay
	}
	path, exists, err := c.folder.target(c.name.Text, c.saving)
	if err != nil {
		return err
	}
	if c.saving && exists && c.warned != path {
		c.warned = path
		c.dialog.ConfirmButton().SetText(c.printer.T("chooser.replace"))
		return problem.New("chooser.exists", filepath.Base(path))
	}
	lastFolder = filepath.Dir(path)
	keepFolder(lastFolder)
	c.dialog.Close()
	c.chosen(path)
	return nil
}

// ImageExtensions are those of the pictures that a campaign can keep.
var ImageExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}
