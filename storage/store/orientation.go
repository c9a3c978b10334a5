package store

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation returns a JPEG's Exif orientation, from 1 to 8. Phones store a
// photograph as the sensor saw it, and say there how to turn it.
func orientation(jpeg []byte) int {
	const tag, entrySize, headerSize = 0x0112, 12, 8
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<17)], []byte("Exif\x00\x00"))
	if len(tiff) < headerSize {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 1
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n-- {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value >= 1 && value <= 8 {
			return value
		}
		entries = entries[entrySize:]
	}
	return 1
}

// upright undoes an Exif orientation.
func upright(from *image.RGBA, orientation int) *image.RGBA {
	w, h := from.Rect.Dx(), from.Rect.Dy()
	transposed := orientation > 4
	if transposed {
		w, h = h, w
	}
	corner := (orientation - 1) % 4
	to := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			fromX, fromY := x, y
			if corner == 1 || corner == 2 {
				fromX = w - 1 - x
			}
			if corner >= 2 {
				fromY = h - 1 - y
			}
			if transposed {
				fromX, fromY = fromY, fromX
			}
			to.SetRGBA(x, y, from.RGBAAt(fromX, fromY))
		}
	}
	return to
}
