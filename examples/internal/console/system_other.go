//go:build !(linux || darwin || freebsd || netbsd || dragonfly)

package console

import (
	"os"
	"syscall"
)

var stopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// windowSize returns zeros, as the standard library has no call for it here.
func windowSize(*os.File) (columns, rows int) { return 0, 0 }
