package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportingPuzzles(t *testing.T) {
	const header, row = "FEN,Moves,Rating\n", "6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1,a7a6 d1d8,650\n"
	dir := t.TempDir()
	file := filepath.Join(dir, "puzzles.csv")
	for _, c := range []struct {
		text   string
		failed bool
		want   []string
	}{
		{"a,b\n1,2\n", true, []string{"nothing was imported from " + file, "found no header"}},
		{header + "x\n", true, []string{"line 2: it has only 1 of the 3 columns", "no line of it has a puzzle"}},
		{header + "x\n" + row, false, []string{"puzzles.csv, line 2: ", "Imported 1 puzzle. Could not read 1 line.", "No sidecar has run in"}},
		{header + row + strings.Repeat("x\n", 5000), false, []string{
			"line 102: ", "[103 104 ", " 1002]", "Imported 0 puzzles. Passed over 1 duplicate. Could not read 5000 lines.", "now has 1 puzzle.",
		}},
	} {
		if err := os.WriteFile(file, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		cmd := chessCommand()
		cmd.SetOut(&out)
		cmd.SetErr(&out)
		cmd.SetArgs([]string{"puzzles", "import", "--data", dir, file})
		if err := cmd.Execute(); (err != nil) != c.failed || strings.Count(out.String(), "\n") > 110 {
			t.Errorf("got %v after %d bytes of output", err, out.Len())
		}
		for _, words := range c.want {
			if !strings.Contains(out.String(), words) {
				t.Errorf("got %.500q, want the words %q", out.String(), words)
			}
		}
	}
}
