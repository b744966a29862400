package rules

import "time"

// SprintSpeed is how many paces a settler runs in a second.
const SprintSpeed = 5.6

// AttemptInterval is the least time between one settler's attempts to harvest.
// A person clicks almost this fast, so a machine gains little.
const AttemptInterval = 250 * time.Millisecond

const (
	// clickTime is how often a person can keep on clicking.
	clickTime = time.Second / 3
	// breakPause is what Minecraft waits after one block before it starts on the next.
	breakPause = 250 * time.Millisecond
)

// harvests is how each resource yields to a bare hand, and to a wooden, a stone and an iron tool.
var harvests = [Resources]struct {
	// factor is in hundredths, which keeps the formula exact.
	factor [Iron + 1]int
	// breakMillis is Minecraft's own time for a log, clay and iron ore. Wheat and sheep take a click.
	breakMillis [Iron + 1]time.Duration
	// spacing is the mean paces from one target to the next, on an island of the default size.
	spacing float64
}{
	Lumber: {[...]int{100, 140, 140, 160}, [...]time.Duration{3000, 1500, 750, 500}, 1.5},
	Brick:  {[...]int{100, 120, 140, 160}, [...]time.Duration{900, 450, 250, 150}, 1},
	Ore:    {[...]int{100, 140, 140, 160}, [...]time.Duration{15000, 7500, 1150, 750}, 2.5},
	Grain:  {factor: [...]int{100, 102, 105, 108}, spacing: 1},
	Wool:   {factor: [...]int{0, 107, 122, 145}, spacing: 12},
}

// Odds returns the percentage of attempts that succeed with an item in hand. An
// attempt draws from 0 to 99, and succeeds if the draw times the tool's factor
// exceeds the difficulty. The wrong tool is a bare hand.
func (c *Config) Odds(r Resource, held Item) int {
	factor := harvests[r].factor[r.tierOf(held)]
	if factor == 0 {
		return 0
	}
	return max(0, 99-c.Difficulty[r]*100/factor)
}

// AttemptTime returns how long one attempt takes a person with an item in hand.
func (r Resource) AttemptTime(held Item) time.Duration {
	return max(clickTime, harvests[r].breakMillis[r.tierOf(held)]*time.Millisecond+breakPause)
}

// SearchTime returns how long it takes to reach the next target after a success.
func (r Resource) SearchTime() time.Duration {
	return time.Duration(harvests[r].spacing / SprintSpeed * float64(time.Second))
}

// HarvestTime returns how long one raw resource takes on average, with the walk
// to the next target. It reports false if no attempt can succeed.
func (c *Config) HarvestTime(r Resource, held Item) (time.Duration, bool) {
	odds := c.Odds(r, held)
	if odds == 0 {
		return 0, false
	}
	return r.AttemptTime(held)*100/time.Duration(odds) + r.SearchTime(), true
}

func (r Resource) tierOf(held Item) Tier {
	if terrain, tier := held.Tool(); terrain == r.Terrain() {
		return tier
	}
	return Bare
}
