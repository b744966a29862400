package main

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runIsland(t *testing.T, args ...string) ([]byte, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "picture.png")
	cmd := settlersCommand()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetArgs(append([]string{"island", "--radius", "16", "--width", "128", "-o", path}, args...))
	if err := cmd.Execute(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func drawn(t *testing.T, args ...string) []byte {
	t.Helper()
	file, err := runIsland(t, args...)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEveryViewOfTheIslandIsAPictureOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for view := range strings.FieldsSeq(strings.NewReplacer(",", "", " or ", " ").Replace(islandViews)) {
		file := drawn(t, "--view", view)
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		colours, size := map[color.Color]bool{}, picture.Bounds().Size()
		for n := range size.X * size.Y {
			colours[picture.At(n%size.X, n/size.X)] = true
		}
		if other, same := seen[string(file)]; same || size.X != 128 || len(colours) < 16 {
			t.Errorf("the %s is %v, in %d colours, and the same as %q", view, size, len(colours), other)
		}
		seen[string(file)] = view
	}
}

func TestTheSeedDecidesTheIsland(t *testing.T) {
	if first := drawn(t, "--seed", "7"); !bytes.Equal(first, drawn(t, "--seed", "7")) || bytes.Equal(first, drawn(t, "--seed", "8")) {
		t.Error("one seed gave two pictures, or two seeds one")
	}
}

func TestIslandRefusesBadInput(t *testing.T) {
	for want, args := range map[string][]string{
		"choose from 16 to 100":        {"--radius", "101"},
		"choose from 128 to 8192":      {"--width", "0"},
		"choose from 0 to 18":          {"--hex", "19"},
		"blue, red, brown or white":    {"--team", "green"},
		"choose island, hex":           {"--view", "castle"},
		"choose another place with -o": {"-o", filepath.Join(t.TempDir(), "absent", "island.png")},
	} {
		if _, err := runIsland(t, args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
