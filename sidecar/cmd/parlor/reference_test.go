package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/sidecar/internal/reference"
)

func TestTheReferenceHasEveryCommandPermissionAndSetting(t *testing.T) {
	const docs = "../../../docs/owners/"
	index, err := os.ReadFile(docs + "reference.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range stockGames() {
		var pages []string
		row := regexp.MustCompile("(?m)^\\| `" + g.Name + "` .*").Find(index)
		for _, page := range regexp.MustCompile(`[./a-z-]+\.md`).FindAll(row, -1) {
			pages = append(pages, docs+string(page))
		}
		reference.Check(t, g, pages...)
	}

	var check func(*cobra.Command)
	check = func(c *cobra.Command) {
		if c.Runnable() && !c.HasSubCommands() && !strings.Contains(string(index), "`"+c.CommandPath()+"`") {
			t.Errorf("%s is missing from reference.md", c.CommandPath())
		}
		for _, sub := range c.Commands() {
			check(sub)
		}
	}
	check(rootCommand())
}
