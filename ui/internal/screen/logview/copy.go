package logview

import (
	"fyne.io/fyne/v2"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/storage/report"
)

// copies gives the players' copy, since a clipboard is for pasting into a chat. The GM's is a step further.
func (v *View) copies(index int) []*fyne.MenuItem {
	tr := v.model.tr
	items := func(reader story.Reader) []*fyne.MenuItem {
		entry := func(f fight.Snapshot) string { return report.EntryText(tr, f, reader, index) }
		turn := func(f fight.Snapshot) string {
			return report.TurnText(tr, f, reader, turnIn(&f.Log[index]))
		}
		return []*fyne.MenuItem{
			fyne.NewMenuItem(tr.T("fight.log.copy_entry"), func() { v.copy(entry) }),
			fyne.NewMenuItem(tr.T("fight.log.copy_turn"), func() { v.copy(turn) }),
			fyne.NewMenuItem(tr.T("fight.log.copy_all"), func() { v.CopyAll(reader) }),
		}
	}
	own := fyne.NewMenuItem(tr.T("fight.log.copy_gm"), nil)
	own.ChildMenu = fyne.NewMenu("", items(story.GM)...)
	return append(items(story.Players), own)
}

// CopyAll puts the whole log on the clipboard.
func (v *View) CopyAll(reader story.Reader) {
	tr := v.model.tr
	v.copy(func(fight fight.Snapshot) string { return report.LogText(tr, fight, reader) })
}

// CopyTurn puts the players' copy of the latest turn on the clipboard.
func (v *View) CopyTurn() {
	tr := v.model.tr
	v.copy(func(fight fight.Snapshot) string { return report.LatestTurnText(tr, fight, story.Players) })
}

// copy words from a long log in the background. Only the latest copy reaches the clipboard.
func (v *View) copy(word func(fight.Snapshot) string) {
	const fewEntries = 500
	fight, clipboard := v.model.fight.Share(), fyne.CurrentApp().Clipboard()
	v.copied++
	if len(fight.Log) <= fewEntries {
		clipboard.SetContent(word(fight))
		return
	}
	this := v.copied
	go func() {
		text := word(fight)
		fyne.Do(func() {
			if v.copied == this {
				clipboard.SetContent(text)
			}
		})
	}()
}
