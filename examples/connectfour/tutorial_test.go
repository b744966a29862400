package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheTutorialQuotesTheCodeAsItIs(t *testing.T) {
	read := func(paths ...string) (text string) {
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Skipf("this is a copy of the example, outside Parlor's own tree: %v", err)
			}
			text += string(data)
		}
		return text
	}
	code := read("main.go", "game.go", "wall.go", "game_test.go")
	quotes := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../../docs/authors/writing-a-game.md"), -1)
	if len(quotes) == 0 {
		t.Error("the tutorial has no code")
	}
	for _, quote := range quotes {
		if strings.TrimSpace(quote[1]) == "" {
			t.Error("the tutorial has an empty block of code")
		} else if !strings.Contains(code, quote[1]) {
			t.Errorf("the example no longer has:\n%s", quote[1])
		}
	}
}
