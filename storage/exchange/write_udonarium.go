package exchange

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"riposte/engine/sheet"
)

type udonariumCharacter struct {
	XMLName  xml.Name      `xml:"character"`
	Location string        `xml:"location.name,attr"`
	X        int           `xml:"location.x,attr"`
	Y        int           `xml:"location.y,attr"`
	Z        int           `xml:"posZ,attr"`
	Rotate   int           `xml:"rotate,attr"`
	Roll     int           `xml:"roll,attr"`
	Data     udonariumData `xml:"data"`
	Palette  struct {
		Dicebot string `xml:"dicebot,attr"`
		Text    string `xml:",chardata"`
	} `xml:"chat-palette"`
}

type udonariumData struct {
	Type     string          `xml:"type,attr,omitempty"`
	Current  string          `xml:"currentValue,attr,omitempty"`
	Name     string          `xml:"name,attr"`
	Text     string          `xml:",chardata"`
	Children []udonariumData `xml:"data"`
}

// writeUdonariumZip writes a file for each character, and never a room, which
// would replace the user's table.
func (x *exporter) writeUdonariumZip(w io.Writer) error {
	z, stored := zip.NewWriter(w), map[string]bool{"": true}
	for i := range x.Characters {
		c, hash := &x.Characters[i], ""
		if c.Image != nil {
			hash = fmt.Sprintf("%x", sha256.Sum256(c.Image))
		}
		// Numbers for names keep the order, and suit every file system.
		file, err := z.Create(fmt.Sprintf("character_%05d.xml", i+1))
		if err == nil {
			err = x.writeUdonarium(file, c.Sheet, hash)
		}
		if err == nil && !stored[hash] {
			if file, err = z.Create(hash + "." + strings.Replace(imageKind(c.Image), "jpeg", "jpg", 1)); err == nil {
				_, err = file.Write(c.Image)
			}
		}
		if stored[hash] = true; err != nil {
			return err
		}
	}
	return z.Close()
}

func (x *exporter) writeUdonarium(w io.Writer, sheet sheet.Sheet, imageHash string) error {
	c := udonariumCharacter{Location: "table"}
	c.Palette.Text = takeLast(&sheet, commandsExtra, nil)
	var groups []udonariumData
	for _, it := range x.items(sheet) {
		if len(groups) == 0 || groups[len(groups)-1].Name != it.group {
			groups = append(groups, udonariumData{Name: it.group})
		}
		data := udonariumData{Name: it.label, Text: it.text}
		if it.gauge {
			data.Type, data.Current, data.Text = "numberResource", it.text, it.most
		} else if it.long {
			data.Type = "note"
		}
		groups[len(groups)-1].Children = append(groups[len(groups)-1].Children, data)
	}
	c.Data = udonariumData{Name: "character", Children: []udonariumData{
		{Name: "image", Children: []udonariumData{{Type: "image", Name: "imageIdentifier", Text: imageHash}}},
		{Name: "common", Children: []udonariumData{{Name: nameKey, Text: sheet.Name}, {Name: "size", Text: "1"}}},
		{Name: "detail", Children: groups},
	}}
	text, err := xml.MarshalIndent(c, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
