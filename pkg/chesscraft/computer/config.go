package computer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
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

	// analysisNodesPerMillisecond of ThinkTime makes a position take about a tenth of that time.
	analysisNodesPerMillisecond = 100
	maxAnalysisNodes            = 3_000_000
)

// Config holds an owner's settings. A zero field takes its default.
type Config struct {
	// ThinkTime is the most that one search takes. The default is 2 seconds.
	ThinkTime time.Duration
	// Searches is how many searches run at once, each on one core. The default is 1.
	Searches int
	// AnalysisNodes is how many nodes are searched to evaluate a position. The
	// default is 100 for each millisecond of ThinkTime, and the most is 3 million.
	AnalysisNodes int
	// Engine, if it has a command, adds the level [External] and does the analysis.
	Engine Engine
}

// Engine names a program that speaks UCI.
type Engine struct {
	// Command is a path, or a name on the PATH. No shell reads it.
	Command string
	Args    []string
	Options map[string]string
}

// forAnalysis drops the options that weaken an engine for play, or give it more
// than one core.
func (e Engine) forAnalysis() Engine {
	e.Options = maps.Clone(e.Options)
	maps.DeleteFunc(e.Options, func(name, _ string) bool {
		name = strings.ToLower(name)
		return strings.HasPrefix(name, "skill") || slices.Contains([]string{"uci_limitstrength", "uci_elo", "multipv", "threads"}, name)
	})
	return e
}

func (c Config) check() error {
	switch {
	case c.ThinkTime < minThinkTime || c.ThinkTime > maxThinkTime:
		return fmt.Errorf("think_time is %s: set it from 10ms to 60s, such as 2s", c.ThinkTime)
	case c.Searches < 1 || c.Searches > maxSearches:
		return fmt.Errorf("searches is %d: set it from 1 to %d, and no higher than the cores you can spare", c.Searches, maxSearches)
	case c.AnalysisNodes < 1 || c.AnalysisNodes > maxAnalysisNodes:
		return fmt.Errorf("the nodes for analysis are %d: set them from 1 to %d", c.AnalysisNodes, maxAnalysisNodes)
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
