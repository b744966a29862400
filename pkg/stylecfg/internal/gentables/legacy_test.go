package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestLegacyTableChecksEveryState(t *testing.T) {
	blocks := map[string]block{
		"oak_log": {values: map[string][]string{"axis": {"x", "y", "z"}}, spelt: map[string]string{"axis": "y"}},
		"ladder":  {values: map[string][]string{"facing": {"north", "south"}}, spelt: map[string]string{}},
	}
	for state, want := range map[string]string{
		"oak_log":              "1:0 oak_log[axis=y]",
		"renamed":              "renamed is not in every version",
		"oak_log[axis=w]":      "axis=w is not valid",
		"ladder":               "does not spell out facing",
		"ladder[facing=north]": "facing=east is not valid",
	} {
		if got := fmt.Sprint(legacyTable(map[string]string{"1:0": "minecraft:" + state}, blocks)); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %q", state, got, want)
		}
	}
}
