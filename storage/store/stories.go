package store

import (
	"os"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/storage/disk"
)

// storiesFile holds the changes of scores. It is a file of its own because the
// first release leaves such a file alone, and would drop a key of the roster.
const storiesFile = "stories.json"

// ScoreChange is what became of one of a character's scores on one day.
type ScoreChange struct {
	Character string    `json:"character"`
	Part      string    `json:"part,omitempty"`
	Row       string    `json:"row,omitempty"`
	Key       string    `json:"key"`
	From      string    `json:"from"`
	To        string    `json:"to"`
	At        time.Time `json:"at"`
}

// Slot names the score.
func (s ScoreChange) Slot() campaign.Slot {
	return campaign.Slot{Character: s.Character, Part: s.Part, Row: s.Row, Key: s.Key}
}

type storedStories struct {
	Scores []ScoreChange `json:"scores"`
}

// stories is the file as it was read, with what has been noted since.
type stories struct {
	storedStories
	doc     document
	unsaved bool
}

// hasStories is false until a score first changes.
func (f folder) hasStories() bool {
	return disk.Exists(f.path(storiesFile)) || disk.Exists(f.path(spare(storiesFile)))
}

// wholeFiles lists the campaign's files other than its fights.
func (f folder) wholeFiles() []string {
	names := []string{headFile, rosterFile}
	if f.hasStories() {
		names = append(names, storiesFile)
	}
	return append(names, f.portraitFiles(".", spareDir)...)
}

// readStories reads the file when it is first wanted, and again if another program has changed it.
func (c *Campaign) readStories() *stories {
	if s := c.stories; s != nil && (s.unsaved || s.doc.stamp.verify(c.path(storiesFile)) == nil) {
		return s
	}
	c.stories = &stories{doc: document{name: storiesFile}}
	if c.hasStories() {
		c.stories.storedStories, c.stories.doc, _ = load(c.folder, storiesFile, decode[storedStories])
	}
	return c.stories
}

// ScoreChanges lists how the scores of the character with this id have changed, the oldest first.
func (c *Campaign) ScoreChanges(id string) (own []ScoreChange) {
	for _, change := range c.readStories().Scores {
		if change.Character == id {
			own = append(own, change)
		}
	}
	return own
}

// noteScores follows a change of the roster, which is safe already: a failure
// here costs no score, and is made good with the next change or at Close.
func (c *Campaign) noteScores(before *campaign.Roster, changed campaign.Patch, undoing bool) {
	for _, id := range changed.Characters() {
		for _, k := range before.ScoreChanges(c.roster, id) {
			c.readStories().note(ScoreChange{id, k.Part, k.Row, k.Key, k.Roster, k.To, c.store.now()}, undoing)
		}
	}
	c.saveStories()
}

// note joins a change to the same day's, so that typing and undoing leave only what stands.
func (s *stories) note(change ScoreChange, undoing bool) {
	s.unsaved = true
	for i, last := range slices.Backward(s.Scores) {
		if last.Slot() != change.Slot() {
			continue
		}
		sameDay := last.At.Local().Format(time.DateOnly) == change.At.Local().Format(time.DateOnly)
		reverses := last.From == change.To
		if last.To != change.From || !sameDay && (!undoing || !reverses) {
			break
		}
		s.Scores = slices.Delete(s.Scores, i, i+1)
		if reverses {
			return
		}
		change.From = last.From
		break
	}
	s.Scores = append(s.Scores, change)
}

func (c *Campaign) saveStories() {
	s := c.stories
	if s == nil || !s.unsaved {
		return
	}
	data, err := json.Marshal(s.storedStories)
	s.unsaved = err != nil || c.save(&s.doc, data, firstVersion) != nil
}

// reloadStories follows a repair, and keeps what could not be saved before it.
func (c *Campaign) reloadStories() {
	old := c.stories
	c.stories = nil
	if old != nil && old.unsaved {
		s := c.readStories()
		s.storedStories, s.unsaved = old.storedStories, true
		c.saveStories()
	}
}

// storiesDamage reads the file only to verify it.
func (c *Campaign) storiesDamage() []Damage {
	// A folder that cannot be reached is the disk's fault, which saving reports, and says nothing of the file.
	if _, err := os.Stat(c.path(headFile)); err != nil || !c.hasStories() {
		return nil
	}
	return c.survey([]string{storiesFile}, c.examine)
}
