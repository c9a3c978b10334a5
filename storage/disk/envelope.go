package disk

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"riposte/engine/problem"
)

// Format is the version of all that is written. Those from 1 up to it are read.
const Format = 3

const (
	sealKey = `{"version":`
	sealSum = `,"crc":"`
	sealMid = `","data":`
	sumAt   = len(sealKey) + 1 + len(sealSum)
	dataAt  = sumAt + 8 + len(sealMid)
)

var (
	// ErrGarbled is for what is not as it was written.
	ErrGarbled = problem.New("storage.garbled")

	byteOrderMark = []byte("\ufeff")
	versionKey    = regexp.MustCompile(`^\{\s*"version"\s*:\s*(\d{1,9})\s*[,}]`)
)

// Content is what an envelope holds.
type Content struct {
	Version int
	Data    []byte
	Sum     uint32
}

// Seal wraps JSON with the format's version and a checksum, and ends the line.
// The checksum goes on from prev, so that in a journal a lost line is noticed too.
func Seal(data []byte, prev uint32) (sealed []byte, sum uint32) {
	sum = crc32.Update(prev, crc32.IEEETable, data)
	sealed = fmt.Appendf(make([]byte, 0, dataAt+len(data)+2), "%s%d%s%08x%s", sealKey, Format, sealSum, sum, sealMid)
	return append(append(sealed, data...), '}', '\n'), sum
}

// Unseal is the reverse of Seal. It forgives the byte-order mark and line ends
// that an editor may have added.
func Unseal(sealed []byte, prev uint32) (Content, error) {
	sealed = bytes.TrimRight(bytes.TrimPrefix(sealed, byteOrderMark), "\r\n")
	if bytes.IndexByte(sealed, '\r') >= 0 {
		sealed = bytes.ReplaceAll(sealed, []byte("\r\n"), []byte("\n"))
	}
	version, err := Version(sealed)
	if err != nil || len(sealed) <= dataAt {
		return Content{}, cmp.Or(err, ErrGarbled)
	}
	data := sealed[dataAt : len(sealed)-1]
	sum := crc32.Update(prev, crc32.IEEETable, data)
	if string(sealed[sumAt:dataAt]) != fmt.Sprintf("%08x%s", sum, sealMid) || sealed[len(sealed)-1] != '}' {
		return Content{}, ErrGarbled
	}
	return Content{version, data, sum}, nil
}

// UnsealEdited opens an envelope whatever its layout and checksum, as a text
// editor leaves it. The error is ErrGarbled if it is no longer JSON.
func UnsealEdited(text []byte) (Content, error) {
	if text = bytes.TrimPrefix(text, byteOrderMark); !utf8.Valid(text) || !gjson.ValidBytes(text) {
		return Content{}, ErrGarbled
	}
	version, data := int(gjson.GetBytes(text, "version").Int()), gjson.GetBytes(text, "data|@ugly")
	if version > Format {
		return Content{}, problem.New("storage.newer", version, Format)
	}
	if version < 1 || !data.IsObject() {
		return Content{}, ErrGarbled
	}
	return Content{Version: version, Data: []byte(data.Raw)}, nil
}

// Version returns the format that text starts with, or says why it is none that is read.
func Version(text []byte) (int, error) {
	text = bytes.TrimPrefix(text, byteOrderMark)
	rest, sealed := bytes.CutPrefix(text, []byte(sealKey))
	if sealed && len(rest) > 0 && bytes.HasPrefix(rest[1:], []byte(sealSum)) && rest[0] >= '1' && rest[0] <= '0'+Format {
		return int(rest[0] - '0'), nil
	}
	if len(text) == 0 {
		return 0, problem.New("empty_file")
	}
	if m := versionKey.FindSubmatch(text); m != nil {
		if version, _ := strconv.Atoi(string(m[1])); version > Format {
			return 0, problem.New("storage.newer", version, Format)
		}
	}
	return 0, ErrGarbled
}
