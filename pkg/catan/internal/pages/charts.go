package pages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/phrase"
)

// The plot's edges in both charts, whose view box is 400 by 230. The template draws the axes to match.
const (
	left, right = 28, 344
	top, bottom = 18, 202
)

type tick struct {
	At    int
	Label string
}

type pointsChart struct {
	Points, Times []tick
	Lines         []pointsLine
	// Changes are the steps at which a score changed, for the chart's table.
	Changes []*step
}

type pointsLine struct {
	Team rules.Colour
	Path string
	// X and Y are where its badge goes.
	X, Y int
}

// X returns how far along the chart of points a second is.
func (a *account) X(second int) int { return left + (right-left)*second/max(1, a.Seconds) }

// PointsChart returns a line for each team, the leader's last so that it lies on top.
func (a *account) PointsChart() (chart pointsChart) {
	most := max(1, a.PointsToWin)
	for n, s := range a.Steps {
		if n > 0 && s.Points != a.Steps[n-1].Points {
			chart.Changes, most = append(chart.Changes, s), max(most, slices.Max(s.Points[:]))
		}
	}
	y := func(points int) int { return bottom - (bottom-top)*points/most }
	for points := 0; points <= most; points += (most + 5) / 6 {
		chart.Points = append(chart.Points, tick{y(points), strconv.Itoa(points)})
	}
	for second, gap := 0, tickGap(a.Seconds); second <= a.Seconds; second += gap {
		chart.Times = append(chart.Times, tick{a.X(second), clock(second)})
	}
	level := map[int]int{}
	for rank, t := range a.Teams {
		// Teams that are level run side by side, and so do their badges.
		shift := 3*rank - 3*(len(a.Teams)-1)/2
		var path strings.Builder
		fmt.Fprintf(&path, "M%d %d", left, y(0)+shift)
		for _, s := range chart.Changes {
			fmt.Fprintf(&path, "H%dV%d", a.X(s.Second), y(s.Points[t.Colour])+shift)
		}
		fmt.Fprintf(&path, "H%d", right)
		chart.Lines = append(chart.Lines, pointsLine{t.Colour, path.String(), right + 8 + 13*level[t.Points], y(t.Points)})
		level[t.Points]++
	}
	slices.Reverse(chart.Lines)
	return chart
}

// tickGap returns a round number of seconds that cuts a match into at most five.
func tickGap(seconds int) int {
	for _, minutes := range [...]int{1, 2, 5, 10, 15, 30} {
		if seconds < 5*60*minutes {
			return 60 * minutes
		}
	}
	return 3600 * (seconds/(5*3600) + 1)
}

type diceBar struct {
	total
	// X is its middle, Y its top, and OddsY where its top would be on average.
	X, Y, OddsY int
}

// DiceChart returns a bar for each total.
func (a *account) DiceChart() (bars []diceBar) {
	most := 1.0
	for _, t := range a.Dice {
		most = max(most, float64(t.Rolled), t.Expected)
	}
	y := func(rolls float64) int { return bottom - int((bottom-top-6)*rolls/most) }
	for i, t := range a.Dice {
		bars = append(bars, diceBar{total: t, X: 25 + 35*i, Y: y(float64(t.Rolled)), OddsY: y(t.Expected)})
	}
	return bars
}

// Rolls returns how many there were.
func (a *account) Rolls() (rolls int) {
	for _, t := range a.Dice {
		rolls += t.Rolled
	}
	return rolls
}

// deeds is what one settler did, with a bar of their harvest in which the greatest is 100 long.
type deeds struct {
	*settler
	Harvest []share
}

type share struct {
	Item     string
	Count    *phrase.Phrase
	X, Width float64
}

// Deeds returns the settlers in the order of their teams.
func (a *account) Deeds() (all []deeds) {
	most := 1
	for _, s := range a.Settlers {
		if s.Harvested != nil {
			most = max(most, s.Harvested.Total())
		}
	}
	for _, t := range a.Teams {
		for _, s := range a.Settlers {
			if s.Team == t.Colour {
				all = append(all, deeds{s, sharesOf(s.Harvested, most)})
			}
		}
	}
	return all
}

func sharesOf(harvest *rules.Items, most int) (shares []share) {
	if harvest == nil {
		return nil
	}
	before := 0
	for item, n := range harvest.All() {
		shares = append(shares, share{item.Key(), item.Count(n), float64(1000*before/most) / 10, float64(1000*n/most) / 10})
		before += n
	}
	return shares
}
