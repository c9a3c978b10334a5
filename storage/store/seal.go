package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
)

const (
	sealKey = `{"version":`
	sealSum = `,"crc":"`
	// sealStart is how version 1 starts. Other versions differ in the digit alone.
	sealStart = sealKey + "1" + sealSum
	sealMid   = `","data":`
	sumDigits = 8
	sealSize  = len(sealStart) + sumDigits + len(sealMid)
)

// seal wraps JSON with the format's version and a checksum, and ends the line.
// The checksum goes on from prev, so that in a journal a lost line is noticed too.
func seal(version int, data []byte, prev uint32) (sealed []byte, sum uint32) {
	sum = crc32.Update(prev, crc32.IEEETable, data)
	sealed = fmt.Appendf(make([]byte, 0, sealSize+len(data)+2), "%s%d%s%08x%s", sealKey, version, sealSum, sum, sealMid)
	return append(append(sealed, data...), '}', '\n'), sum
}

var versionKey = regexp.MustCompile(`^\{\s*"version"\s*:\s*(\d{1,9})\s*[,}]`)

// unseal is the reverse of seal. It forgives the byte-order mark and line ends
// that an editor may have added.
func unseal(sealed []byte, prev uint32) (data []byte, sum uint32, err error) {
	sealed = bytes.TrimRight(bytes.TrimPrefix(sealed, byteOrderMark), "\r\n")
	if bytes.IndexByte(sealed, '\r') >= 0 {
		sealed = bytes.ReplaceAll(sealed, []byte("\r\n"), []byte("\n"))
	}
	if len(sealed) <= sealSize || versionOf(sealed) == 0 {
		return nil, 0, foreign(sealed)
	}
	data = sealed[sealSize : len(sealed)-1]
	sum = crc32.Update(prev, crc32.IEEETable, data)
	if string(sealed[len(sealStart):sealSize]) != fmt.Sprintf("%08x%s", sum, sealMid) || sealed[len(sealed)-1] != '}' {
		return nil, 0, errGarbled
	}
	return data, sum, nil
}

// versionOf returns the version that text starts with, or 0 if it is none that is read.
func versionOf(text []byte) int {
	rest, sealed := bytes.CutPrefix(bytes.TrimPrefix(text, byteOrderMark), []byte(sealKey))
	if !sealed || len(rest) == 0 || !bytes.HasPrefix(rest[1:], []byte(sealSum)) {
		return 0
	}
	if version := int(rest[0]) - '0'; version >= firstVersion && version <= latestVersion {
		return version
	}
	return 0
}

var byteOrderMark = []byte("\ufeff")

var errGarbled = problem.New("storage.garbled")

// foreign says why text does not start as this version's does.
func foreign(text []byte) error {
	if len(text) == 0 {
		return problem.New("empty_file")
	}
	if m := versionKey.FindSubmatch(text); m != nil {
		if version, _ := strconv.Atoi(string(m[1])); version > latestVersion {
			return problem.New("storage.newer", version, latestVersion)
		}
	}
	return errGarbled
}

// sealValue is for what never needs a later version.
func sealValue[T any](v T, prev uint32) ([]byte, uint32, error) {
	data, err := json.Marshal(v)
	sealed, sum := seal(firstVersion, data, prev)
	return sealed, sum, err
}

func decode[T any](data []byte) (v T, _ error) {
	if json.Unmarshal(data, &v) != nil {
		return v, errGarbled
	}
	return v, nil
}
