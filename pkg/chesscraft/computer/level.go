package computer

import (
	"fmt"
	"strconv"
	"strings"
)

// Level is a strength of play. Its text is what players type and games save.
type Level string

// The levels, weakest first.
const (
	Beginner Level = "beginner"
	Novice   Level = "novice"
	Casual   Level = "casual"
	Club     Level = "club"
	Strong   Level = "strong"
	Expert   Level = "expert"
	// External is the owner's UCI engine. Whenever that cannot move, or is no
	// longer configured, Expert moves for it.
	External Level = "engine"
)

// Levels returns the levels on offer, weakest first. Players number them from 1.
func (p *Pool) Levels() []Level {
	levels := []Level{Beginner, Novice, Casual, Club, Strong, Expert}
	if p.config.Engine.Command != "" {
		levels = append(levels, External)
	}
	return levels
}

// ParseLevel reads the name, in any case, or the number of one of
// [Pool.Levels]. Its error lists them.
func (p *Pool) ParseLevel(text string) (Level, error) {
	levels := p.Levels()
	names := make([]string, len(levels))
	for i, level := range levels {
		if strings.EqualFold(text, string(level)) || text == strconv.Itoa(i+1) {
			return level, nil
		}
		names[i] = string(level)
	}
	return "", fmt.Errorf("there is no such level: choose 1 to %d, or one of %s", len(levels), strings.Join(names, ", "))
}
