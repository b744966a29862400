package computer

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
)

const (
	defaultThinkTime = 2 * time.Second
	minThinkTime     = 10 * time.Millisecond
	maxThinkTime     = time.Minute
	defaultSearches  = 1
	maxSearches      = 64
)

// Config holds an owner's settings. A zero field takes its default.
type Config struct {
	// ThinkTime is the most that one search takes. The default is 2 seconds.
	ThinkTime time.Duration
	// Searches is how many searches run at once, each on one core. The default is 1.
	Searches int
	// Engine adds the level [External] if it has a command.
	Engine Engine
}

// Engine names a program that speaks UCI.
type Engine struct {
	// Command is a path, or a name on the PATH. No shell reads it.
	Command string
	Args    []string
	Options map[string]string
}

func (c Config) check() error {
	switch {
	case c.ThinkTime < minThinkTime || c.ThinkTime > maxThinkTime:
		return fmt.Errorf("think_time is %s: set it from 10ms to 60s, such as 2s", c.ThinkTime)
	case c.Searches < 1 || c.Searches > maxSearches:
		return fmt.Errorf("searches is %d: set it from 1 to %d, and no higher than the cores you can spare", c.Searches, maxSearches)
	case c.Engine.Command == "" && len(c.Engine.Args)+len(c.Engine.Options) > 0:
		return errors.New("the UCI engine has options or arguments but no command: name its program, such as /usr/games/stockfish")
	}
	for name, value := range c.Engine.Options {
		if strings.TrimSpace(name) == "" || strings.ContainsFunc(name+value, unicode.IsControl) {
			return fmt.Errorf("the engine option %q is %q: give it a name, and keep both name and value on one line", name, value)
		}
	}
	return nil
}
