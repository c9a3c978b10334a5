package exchange

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"io"
	"regexp"

	"github.com/goccy/go-json"

	"riposte/engine/sheet"
)

// writeJSON writes an array of sheets, one to a line, with portraits as data URLs.
func (e Export) writeJSON(w io.Writer) error {
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	_, _ = out.WriteString("[")
	for i, c := range e.Characters {
		if c.Origin, c.CopyOf = "", ""; c.Image != nil {
			c.Portrait = "data:image/" + imageKind(c.Image) + dataURLEnd + base64.StdEncoding.EncodeToString(c.Image)
		}
		data, err := c.MarshalJSON()
		if err != nil {
			return err
		}
		if i > 0 {
			_, _ = out.WriteString(",")
		}
		_, _ = out.Write(append([]byte("\n "), data...))
	}
	_, _ = out.WriteString("\n]\n")
	return out.Flush()
}

// imageKind tells apart the two kinds that a campaign keeps.
func imageKind(image []byte) string {
	if bytes.HasPrefix(image, []byte("\x89PNG")) {
		return "png"
	}
	return "jpeg"
}

type ccfoliaCharacter struct {
	Kind string `json:"kind"`
	Data struct {
		Name        string          `json:"name"`
		Memo        string          `json:"memo,omitempty"`
		Status      []ccfoliaStatus `json:"status"`
		Params      []ccfoliaParam  `json:"params"`
		Initiative  json.Number     `json:"initiative,omitempty"`
		ExternalURL string          `json:"externalUrl,omitempty"`
		Color       string          `json:"color,omitempty"`
		Commands    string          `json:"commands,omitempty"`
		Secret      bool            `json:"secret,omitempty"`
		HideStatus  bool            `json:"hideStatus,omitempty"`
	} `json:"data"`
}

type ccfoliaStatus struct {
	Label string      `json:"label"`
	Value json.Number `json:"value"`
	Max   json.Number `json:"max"`
}

type ccfoliaParam struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// writeCCFOLIA writes one character to a line, since it pastes one at a time.
func (x *exporter) writeCCFOLIA(w io.Writer) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	for i := range x.Characters {
		if err := out.Encode(x.forCCFOLIA(x.Characters[i].Sheet)); err != nil {
			return err
		}
	}
	return nil
}

func (x *exporter) forCCFOLIA(sheet sheet.Sheet) *ccfoliaCharacter {
	c := &ccfoliaCharacter{Kind: "character"}
	d := &c.Data
	d.Name, d.Memo, sheet.Notes = sheet.Name, sheet.Notes, ""
	d.Secret, d.HideStatus = sheet.Hidden, sheet.Hidden
	// The extra fields that came from its own keys go back there.
	d.Commands = takeLast(&sheet, commandsExtra, nil)
	d.Color = takeLast(&sheet, "color", func(text string) bool { return text != usualColour }) // Import would leave it out.
	d.ExternalURL = takeLast(&sheet, "externalUrl", nil)
	d.Initiative = json.Number(takeLast(&sheet, "initiative", placeInOrder.MatchString))
	d.Status, d.Params = []ccfoliaStatus{}, []ccfoliaParam{}
	for _, it := range x.items(sheet) {
		if it.gauge {
			d.Status = append(d.Status, ccfoliaStatus{it.label, json.Number(it.text), json.Number(cmp.Or(it.most, "0"))})
		} else {
			d.Params = append(d.Params, ccfoliaParam{it.label, it.text})
		}
	}
	return c
}

var placeInOrder = regexp.MustCompile(`^-?(?:[1-9]\d{0,8}|(?:0|[1-9]\d{0,8})\.\d{0,4}[1-9])$`)
