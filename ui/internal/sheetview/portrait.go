package sheetview

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// IsImage reports whether a file's name is that of a picture that a sheet can take.
func IsImage(path string) bool {
	return slices.Contains(widgets.ImageExtensions, strings.ToLower(filepath.Ext(path)))
}

// portrait is the picture, or else the side's icon, on a button that changes it.
func (p *Pane) portrait() fyne.CanvasObject {
	h, draft := p.host, p.editor.draft
	button := widgets.NewMenuButton("", nil, func() []*fyne.MenuItem {
		remove := fyne.NewMenuItem(h.T("sheet.portrait_remove"), func() { p.setPortrait("") })
		remove.Disabled = draft.sheet.Portrait == ""
		return []*fyne.MenuItem{fyne.NewMenuItem(h.T("sheet.portrait"), func() {
			widgets.ChooseOpen(p.window, h.Printer, h.T("sheet.portrait_title"), widgets.ImageExtensions, p.AddPortrait)
		}), remove}
	})
	face := p.picture(draft.sheet.Portrait)
	if face == nil {
		icon, side := widget.NewIcon(nil), sheet.Side("")
		p.editor.updates = append(p.editor.updates, func() {
			if side != draft.sheet.Side {
				side = draft.sheet.Side
				icon.SetResource(theme.SideIcon(side))
			}
		})
		face = container.NewBorder(nil, widgets.Pad(3, 2, widgets.NewMuted(h.T("sheet.portrait_title")).Centred()), nil, nil, widgets.Pad(8, 8, icon))
	}
	return container.NewGridWrap(fyne.NewSquareSize(theme.Scaled(84)), container.NewStack(button, face))
}

// picture returns nil if there is none, or its file is lost; the sheet works without it.
func (p *Pane) picture(name string) fyne.CanvasObject {
	if name == "" {
		return nil
	}
	data, err := p.host.Campaign.Portrait(name)
	if err != nil {
		return nil
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	picture := canvas.NewImageFromImage(decoded)
	picture.FillMode, picture.CornerRadius = canvas.ImageFillCover, 5
	return picture
}

// AddPortrait gives the character the picture in a file.
func (p *Pane) AddPortrait(path string) {
	keeper, name := p.host.Campaign, ""
	p.host.Run(p.host.T("sheet.portrait_title"), func(ctx context.Context, _ host.Progress) error {
		file, err := os.Open(path)
		if err == nil {
			defer file.Close()
			name, err = keeper.AddPortrait(file)
		}
		return cmp.Or(ctx.Err(), problem.At(err, "at_file", filepath.Base(path)))
	}, func() {
		if p.host.Campaign == keeper {
			p.setPortrait(name)
		}
	})
}

// setPortrait changes the roster's sheet, since this pane may have closed meanwhile.
func (p *Pane) setPortrait(name string) {
	p.host.Change(func(r *campaign.Roster) (err error) {
		if c, ok := r.Get(p.id); ok {
			c.Sheet.Portrait = name
			_, err = r.Put(c)
		}
		return err
	})
}
