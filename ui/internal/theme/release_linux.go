package theme

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// release unmaps the whole pages of an embedded file. It must be given nothing
// else, since other memory would come back as zeros.
func release(embedded []byte) {
	page := os.Getpagesize()
	skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(embedded))) % uintptr(page))
	if pages := (len(embedded) - skip) / page; pages > 0 {
		_ = unix.Madvise(embedded[skip:skip+pages*page], unix.MADV_DONTNEED) // Only a hint.
	}
}
