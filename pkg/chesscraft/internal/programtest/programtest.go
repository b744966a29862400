// Package programtest finds the chess programs that tests check Parlor against.
// Only tests import it.
package programtest

import (
	"os"
	"os/exec"
	"testing"
)

// Find returns the path of a program on the PATH or in Debian's folder for
// games. Without it the test is skipped, or fails if PARLOR_REQUIRE_PROGRAMS is set.
func Find(t *testing.T, name string) string {
	t.Helper()
	for _, place := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(place); err == nil {
			return path
		}
	}
	stop := t.Skipf
	if os.Getenv("PARLOR_REQUIRE_PROGRAMS") != "" {
		stop = t.Fatalf
	}
	stop("%s is not installed: on Debian, run apt-get install %[1]s", name)
	return ""
}
