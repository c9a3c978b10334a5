package locale

import (
	"errors"
	"io/fs"
	"syscall"

	"riposte/engine/problem"
)

// Error words an error: its places, from the outside in, and then its cause. It is empty for nil.
func (p *Printer) Error(err error) string {
	known, ok := errors.AsType[*problem.Error](err)
	if !ok {
		return p.systemError(err)
	}
	text := p.fill("error."+known.Code, values{args: known.Args})
	if known.Cause == nil {
		return text
	}
	return p.T("join.place", text, p.Error(known.Cause))
}

// systemError words the failures that people meet; others keep the system's text.
func (p *Printer) systemError(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, fs.ErrNotExist):
		return p.T("error.system.missing")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return p.T("error.system.denied")
	case errors.Is(err, syscall.ENOSPC):
		return p.T("error.system.full")
	case errors.Is(err, syscall.EISDIR):
		return p.T("error.system.folder")
	}
	return err.Error()
}
