package bots

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// gather sets out for the nearest hex that the bot knows to have something which the goal still lacks.
func (t *botStep) gather(needs *rules.Items) bool {
	hands, room := &t.me.Hands, t.me.Room()
	var wanted [rules.Resources]int
	for r := range rules.Resource(rules.Resources) {
		held := hands[r.Refined()] + hands[r.Raw()]/t.m.Config.RefineAmount
		if p := t.prices[r]; p.source != r {
			wanted[p.source] += max(0, needs[r.Refined()]-held) * p.amount * t.m.Config.RefineAmount
		} else if p.seconds < never {
			wanted[r] += (needs[r.Refined()]-hands[r.Refined()])*t.m.Config.RefineAmount - hands[r.Raw()]
		}
	}
	if room == 0 || room < t.m.Config.RefineAmount && t.hasWorkbenchJob(needs) {
		return false
	}
	var best Errand
	var spot rules.Point
	least := math.Inf(1)
	for h := range rules.Hex(rules.Hexes) {
		r, yields := t.m.Layout.Tiles[h].Terrain.Yields()
		if !t.Seen[h] || !yields || wanted[r] <= 0 {
			continue
		}
		at := t.spotIn(h)
		seconds := t.secondsTo(at)
		if h == t.m.Robber {
			each, _ := t.m.Config.HarvestTime(r, hands.BestTool(r.Terrain()))
			seconds += t.harassment() * each.Seconds() * float64(wanted[r])
		}
		if seconds < least {
			best, spot, least = Errand{Task: Harvesting, Hex: h, Resource: r, Wanted: min(wanted[r], room)}, at, seconds
		}
	}
	if best.Task != Harvesting {
		return false
	}
	t.walk(spot, best)
	t.Errand.Spent = t.Due
	t.awaitHarvest()
	return true
}

// spotIn returns where the bot would find its first target in a hex.
func (t *botStep) spotIn(h rules.Hex) rules.Point {
	scale, corners := t.m.Config.Scale(), h.Corners()
	return scale.FirstTarget(h, slices.MinFunc(corners[:], func(a, b rules.Corner) int {
		return cmp.Compare(scale.Corner(a).Distance(t.Walk.To), scale.Corner(b).Distance(t.Walk.To))
	}))
}

// harvest makes the attempts that the time since the last ones has paid for, each
// at its own moment, so that one step does for many. It reports whether more are to come.
func (t *botStep) harvest() bool {
	e := &t.Errand
	tool := t.me.Hands.BestTool(e.Resource.Terrain())
	slowness := t.skill.slowness
	if e.Hex == t.m.Robber {
		slowness *= 1 + t.harassment()
	}
	each := time.Duration(float64(e.Resource.AttemptTime(tool)) * slowness)
	for e.Spent+each <= t.now {
		e.Spent += each
		attempt, err := t.m.Harvest(t.ID, e.Resource, tool, e.Spent, t.random)
		if err != nil || attempt.Odds == 0 {
			return false
		}
		if attempt.Success {
			if e.Wanted--; e.Wanted == 0 {
				return false
			}
			e.Spent += e.Resource.SearchTime()
		}
	}
	t.awaitHarvest()
	return true
}

// awaitHarvest sleeps through most of what the harvest should still take. Time
// slept beyond its end is lost.
func (t *botStep) awaitHarvest() {
	e := &t.Errand
	each, _ := t.m.Config.HarvestTime(e.Resource, t.me.Hands.BestTool(e.Resource.Terrain()))
	t.Due = max(t.now+4*time.Second, e.Spent+min(time.Minute, each*time.Duration(e.Wanted)*3/4))
}
