package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestTour(t *testing.T) {
	out := Must(os.Create(filepath.Join(t.TempDir(), "out")))
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = out
	main()
	OK(t, out.Close())

	got := File(out.Name())
	Mentions(t, got, "Victory!", "Won, with", "Select which hero", "Quinn HP: 7/8")
	consoletest.Transcript(t, "output", got)
}
