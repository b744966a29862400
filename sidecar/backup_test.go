package sidecar_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/sidecar/cli"
)

// parlor runs the command line, and returns all that it said.
func parlor(t *testing.T, args ...string) string {
	var out bytes.Buffer
	root := cli.Root(race())
	root.SetArgs(args)
	root.SetErr(&out)
	if err := root.ExecuteContext(t.Context()); err != nil {
		fmt.Fprint(&out, "failed: ", err)
	}
	return out.String()
}

func wantWords(t *testing.T, got string, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want it to say %q", got, want)
		}
	}
}

// finishAt moves the piece, records that as a result, and waits until the results are as wanted.
func (b *bridge) finishAt(x int, results string) {
	b.t.Helper()
	b.click(b.aim(x))
	b.run("race finish")
	b.awaitResults(results)
	b.takeChanges()
}

func (b *bridge) awaitResults(want string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		got := b.run("race results").Lines[0].String()
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("the results are %s, want %s", got, want)
		}
	}
}

func TestABackupOfARunningSidecarMovesEverythingToANewFolder(t *testing.T) {
	t.Parallel()
	from, to, file := folderWith(t, "sidecar: {server_id: hub}"), filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "b.zip")
	for _, name := range []string{"styles/mine.yml", "worlds/level.dat"} {
		check(t, os.MkdirAll(filepath.Join(from, filepath.Dir(name)), 0o700))
		check(t, os.WriteFile(filepath.Join(from, name), []byte("size: 3"), 0o600))
	}
	b := withTrack(start(t, from, race()))
	b.finishAt(5, "[5]")

	wantWords(t, parlor(t, "backup", "--data", from, file), "Backed up 1 room(s), 1 result(s)")
	wantWords(t, parlor(t, "backup", "--data", from, file), "failed", "add --force")
	wantWords(t, parlor(t, "restore", "--data", to, file), "Restored 1 room(s), 1 result(s)")

	moved := start(t, to, race())
	b.connect(moved)
	wantEqual(t, "changes", b.handshake(), "")
	b.finishAt(6, "[5 6]")
	wantEqual(t, "the server's id", moved.address.Server, "hub")
	wantEqual(t, "the style", string(must(os.ReadFile(filepath.Join(to, "styles/mine.yml")))), "size: 3")
	wantEqual(t, "worlds", len(must(filepath.Glob(filepath.Join(to, "worlds")))), 0)
}

func TestARestoreOverwritesOnlyWhenAskedAndKeepsWhatItReplaced(t *testing.T) {
	t.Parallel()
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "b.zip")
	wantWords(t, parlor(t, "backup", "--data", dir, file), "failed", "give --data the sidecar's data folder")
	first := start(t, dir, race())
	b := withTrack(first)
	b.finishAt(5, "[5]")
	first.stop()
	wantWords(t, parlor(t, "backup", "--data", dir, file), "Backed up")
	second := start(t, dir, race())
	b.connect(second)
	b.handshake()
	b.finishAt(6, "[5 6]")

	wantWords(t, parlor(t, "restore", "--force", "--data", dir, file), "failed: another sidecar is using")
	second.stop()
	wantWords(t, parlor(t, "restore", "--data", dir, file), "state is already there", "--force")
	whole := must(os.ReadFile(file))
	check(t, os.WriteFile(file+".cut", whole[:len(whole)-30], 0o600))
	wantWords(t, parlor(t, "restore", "--force", "--data", dir, file+".cut"), "failed: the file is damaged")
	wantWords(t, parlor(t, "restore", "--force", "--data", dir, file), "Restored", "What was replaced is in")

	b.connect(start(t, dir, race()))
	wantEqual(t, "changes", b.handshake(), "+piece/5 +target -piece/6")
	b.awaitResults("[5]")
	b.connect(start(t, must(filepath.Glob(filepath.Join(dir, "before-restore-*")))[0], race()))
	wantEqual(t, "what was replaced", b.handshake(), "+piece/6 +target -piece/5")
}

func TestABackupWithTheWrongServerIDIsNotAnEmptyOne(t *testing.T) {
	dir := t.TempDir()
	withTrack(start(t, dir, race()))
	t.Setenv("PARLOR_SIDECAR_SERVER_ID", "other")

	wantWords(t, parlor(t, "backup", "--data", dir, filepath.Join(dir, "b.zip")), `failed: no sidecar has saved anything for the server "other"`)
}

func TestABackupGoesThroughPipesAndNeverHoldsItself(t *testing.T) {
	t.Parallel()
	dir, to := t.TempDir(), filepath.Join(t.TempDir(), "new")
	withTrack(start(t, dir, race())).finishAt(5, "[5]")
	inside := parlor(t, "backup", "--data", dir, filepath.Join(dir, "nightly"))
	wantWords(t, inside, "Backed up 1 room(s), 1 result(s)")
	check(t, os.Remove(filepath.Join(dir, "nightly")))

	var backup, said bytes.Buffer
	for _, args := range [][]string{{"backup", "--data", dir, "-"}, {"restore", "--data", to, "-"}} {
		root := cli.Root(race())
		root.SetArgs(args)
		root.SetIn(&backup)
		root.SetOut(&backup)
		root.SetErr(&said)
		check(t, root.ExecuteContext(t.Context()))
	}
	wantWords(t, said.String(), inside, "Restored 1 room(s), 1 result(s)")
	wantEqual(t, "what is left over", fmt.Sprint(must(filepath.Glob(filepath.Join(to, ".*")))), "[]")
}
