package pages

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// page is a match as it stood after one step. It holds every other step too, hidden, so that
// the script has nothing to do but hide and show.
type page struct {
	*account
	Step int `json:"-"`
}

// stepNamed returns the nearest step to a number, or the last for anything else.
func (a *account) stepNamed(number string) int {
	n, err := strconv.Atoi(number)
	if err != nil || a.Untimed {
		n = a.Last()
	}
	return max(0, min(n, a.Last()))
}

// Last returns the number of the last step.
func (a *account) Last() int { return len(a.Steps) - 1 }

// Now returns the step that is shown.
func (p page) Now() *step { return p.Steps[p.Step] }

// Length returns how long the match has lasted.
func (a *account) Length() string { return clock(a.Seconds) }

// IsLive reports whether the match is still being played.
func (a *account) IsLive() bool { return a.State == running }

// LacksRolls reports whether there were more rolls than a log takes.
func (a *account) LacksRolls() bool {
	rolls := a.Rolls()
	for _, s := range a.Steps {
		if s.Kind == roll {
			rolls--
		}
	}
	return rolls > 0
}

// when is the steps at which something is shown.
type when struct {
	// spans are such as "0-4 9-9".
	spans string
	now   bool
}

func (p page) when(holds func(n int, s *step) bool) (w when) {
	var spans []string
	for n := 0; n < len(p.Steps); n++ {
		first := n
		for n < len(p.Steps) && holds(n, p.Steps[n]) {
			n++
		}
		if n > first {
			spans = append(spans, fmt.Sprintf("%d-%d", first, n-1))
		}
	}
	return when{strings.Join(spans, " "), holds(p.Step, p.Now())}
}

// AtEnd returns the last step alone.
func (p page) AtEnd() when { return p.when(func(n int, _ *step) bool { return n == p.Last() }) }

// Ever reports whether there is any such step.
func (w when) Ever() bool { return w.spans != "" }

// Attributes go on the element that comes and goes.
func (w when) Attributes() template.HTMLAttr {
	if w.now {
		return template.HTMLAttr(`data-steps="` + w.spans + `"`)
	}
	return template.HTMLAttr(`data-steps="` + w.spans + `" hidden`)
}

// figure is one of the values that a number takes during a match.
type figure struct {
	Value int
	when
}

func (p page) figures(of func(*step) int) (figures []figure) {
	for _, s := range p.Steps {
		if value := of(s); !slices.ContainsFunc(figures, func(f figure) bool { return f.Value == value }) {
			figures = append(figures, figure{value, p.when(func(_ int, s *step) bool { return of(s) == value })})
		}
	}
	return figures
}

// score is a team's line of the scoreboard.
type score struct {
	team
	Won                      bool
	Settlers                 []*settler
	Scores                   []figure
	Counts                   []count
	LongestRoad, LargestArmy when
}

type count struct {
	Label   game.Text
	Figures []figure
}

// Scoreboard returns a line for each team.
func (p page) Scoreboard() (scores []score) {
	for _, t := range p.Teams {
		is := func(c *rules.Colour) bool { return c != nil && *c == t.Colour }
		line := score{team: t, Won: is(p.Winner)}
		line.Settlers = slices.DeleteFunc(slices.Clone(p.Settlers), func(s *settler) bool { return s.Team != t.Colour })
		if !p.Untimed {
			of := func(pick func(laid) int) []figure {
				return p.figures(func(s *step) int { return pick(s.laid[t.Colour]) })
			}
			line.Scores = p.figures(func(s *step) int { return s.Points[t.Colour] })
			line.Counts = []count{
				{game.T("Settlements"), of(func(l laid) int { return l.settlements })},
				{game.T("Cities"), of(func(l laid) int { return l.cities })},
				{game.T("Roads"), of(func(l laid) int { return l.roads })},
				{game.T("Knights"), of(func(l laid) int { return l.knights })},
				{game.T("Point cards"), of(func(l laid) int { return l.pointCards })},
			}
			line.LongestRoad = p.when(func(_ int, s *step) bool { return is(s.LongestRoad) })
			line.LargestArmy = p.when(func(_ int, s *step) bool { return is(s.LargestArmy) })
		}
		scores = append(scores, line)
	}
	return scores
}

// Percent returns how far some points are towards the win.
func (a *account) Percent(points int) int {
	return min(100, 100*points/max(1, a.PointsToWin))
}

// Along returns how far along the timeline a step is, in percent.
func (a *account) Along(n int) float64 { return float64(1000*n/max(1, a.Last())) / 10 }

func clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
