package dock

import "fyne.io/fyne/v2"

// frame puts the title above the scrolling body and the buttons below it, where
// they never move. Room that is left over shows the latest result.
type frame struct{ *Dock }

func (frame) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(300, 200) }

func (f frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	f.body.width, f.foot.width, f.foot.pad = size.Width, size.Width, tightPad
	top, bottom := f.title.HeightFor(size.Width)+gap, f.foot.flow(true)
	f.title.Resize(fyne.NewSize(size.Width, top-gap))
	f.footBox.Move(fyne.NewPos(0, size.Height-bottom))
	f.footBox.Resize(fyne.NewSize(size.Width, bottom))

	room := fyne.NewSize(size.Width, max(0, size.Height-top-bottom-gap))
	if f.body.pad = loosePad; f.body.flow(false) > room.Height {
		f.body.pad = tightPad
	}
	needed := f.body.flow(true)
	room.Height -= f.placeLatest(fyne.NewPos(0, top+room.Height), room.Height-needed, size.Width)
	content := fyne.NewSize(size.Width, max(needed, room.Height))
	f.scroll.Move(fyne.NewPos(0, top))
	f.scroll.Resize(room)
	if f.bodyBox.Size() != content || f.bodyBox.Position().Y != -f.scroll.Offset.Y {
		f.bodyBox.Resize(content)
		f.scroll.Offset.Y = min(f.scroll.Offset.Y, content.Height-room.Height)
		f.scroll.Base.Refresh()
	}
}

// placeLatest stands the latest result on a line, if it fits, and returns its height.
func (f frame) placeLatest(line fyne.Position, spare, width float32) float32 {
	const pad = 10
	height := f.latest.HeightFor(width-2*pad) + 2*pad
	f.latest.Hidden = f.latest.Text == "" || height+gap > spare
	if f.latestCard.Hidden = f.latest.Hidden; f.latest.Hidden {
		return 0
	}
	f.latestCard.Move(line.SubtractXY(0, height))
	f.latestCard.Resize(fyne.NewSize(width, height))
	f.latest.Move(line.AddXY(pad, pad-height))
	f.latest.Resize(fyne.NewSize(width-2*pad, height-2*pad))
	return height
}
