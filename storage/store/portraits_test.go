package store

import (
	"encoding/binary"
	"slices"
	"testing"

	"riposte/engine/problem"
)

// webpWithCodes returns a lossless WebP of one pixel, which uses the last of so many groups of codes.
func webpWithCodes(groups int) []byte {
	var stream []byte
	bits := 0
	put := func(value, width int) {
		for i := range width {
			if bits%8 == 0 {
				stream = append(stream, 0)
			}
			stream[bits/8] |= byte(value>>i&1) << (bits % 8)
			bits++
		}
	}
	// A group has five codes, here of one symbol each.
	group := func(green, red int) {
		for _, symbol := range []int{green, red, 0, 0, 0} {
			put(0b101, 3)
			put(symbol, 8)
		}
	}
	put(0x2f, 8)  // The signature.
	put(0, 32)    // The size, less one each way, and the version.
	put(0b100, 3) // No transform and no colour cache, but an image that picks the groups,
	put(0, 4)     // with the least tiles and no cache of its own.
	group((groups-1)&0xff, (groups-1)>>8)
	for range groups {
		group(0, 0)
	}
	stream = append(stream, make([]byte, len(stream)%2)...)
	length := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte("RIFF"), length(12+len(stream)), []byte("WEBPVP8L"), length(len(stream)), stream)
}

// Each group takes memory to decode, however small the image (GO-2026-6222).
func TestAWebPWithMoreCodesThanAnyEncoderWritesIsRefused(t *testing.T) {
	if _, _, err := shrink(webpWithCodes(100), portraitSide); err != nil {
		t.Errorf("an ordinary one gave %v", err)
	}
	if _, _, err := shrink(webpWithCodes(1<<16), portraitSide); !problem.Has(err, "storage.not_image") {
		t.Errorf("the swollen one gave %v", err)
	}
}
