package main

import (
	"os"
	"os/exec"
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
	Mentions(t, got, "Victory!", "Won, with", "Select which hero", "Quinn attacks Kobold", "Kobold moves toward Quinn")
	consoletest.Transcript(t, "output", got)
}

func TestOutputThatFailsIsAnError(t *testing.T) {
	if os.Getenv("TOUR_WITHOUT_OUTPUT") != "" {
		OK(t, os.Stdout.Close())
		main()
		return
	}
	tour := exec.Command(Must(os.Executable()), "-test.run", t.Name())
	tour.Env = append(os.Environ(), "TOUR_WITHOUT_OUTPUT=1")
	out, _ := tour.CombinedOutput()
	Equal(t, tour.ProcessState.ExitCode(), 1)
	Mentions(t, string(out), os.ErrClosed.Error())
}
