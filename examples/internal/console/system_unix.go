//go:build linux || darwin || freebsd || netbsd || dragonfly

package console

import (
	"os"
	"syscall"
	"unsafe"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

// windowSize returns zeros if f is no terminal.
func windowSize(f *os.File) (columns, rows int) {
	var size struct{ rows, columns, _, _ uint16 }
	syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&size)))
	return int(size.columns), int(size.rows)
}
