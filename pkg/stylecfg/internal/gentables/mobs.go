package main

import (
	"fmt"
	"slices"
)

// sourceEntry is a row of minecraft-data's entities.json, or of its items.json, which has only names.
type sourceEntry struct {
	Name, Type    string
	Width, Height float64
}

// inBoth returns the entries of the oldest version that the newest still has.
func inBoth(oldest, newest []sourceEntry) []sourceEntry {
	return slices.DeleteFunc(oldest, func(e sourceEntry) bool {
		return !slices.ContainsFunc(newest, func(later sourceEntry) bool { return later.Name == e.Name })
	})
}

func mobTable(entities []sourceEntry) (lines []string) {
	for _, e := range entities {
		if slices.Contains([]string{"mob", "animal", "ambient", "hostile", "water_creature", "passive"}, e.Type) {
			lines = append(lines, fmt.Sprint(e.Name, " ", e.Type, " ", e.Width, " ", e.Height))
		}
	}
	return lines
}

func itemTable(items []sourceEntry) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.Name)
	}
	slices.Sort(lines)
	return lines
}
