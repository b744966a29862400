package bots

import (
	"math"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// glance is how long a bot stops at a corner that it has only come to look at.
const glance = 2 * time.Second

// walk sets out on an errand.
func (t *botStep) walk(to rules.Point, errand Errand) {
	route, detour := []rules.Stretch{{To: to}}, rules.Detour
	if t.around.Route != nil {
		route, detour = t.around.Route(t.Walk.To, to), 1
	}
	scale, at, clock := t.m.Config.Scale(), t.Walk.To, t.now
	for _, stretch := range route {
		seconds := detour * stretch.Paces(at) / t.speed()
		// Mobs hunt within half a hex's radius of the robber.
		if away, reach := distanceToLine(scale.Hex(t.m.Robber), at, stretch.To), float64(scale)/2; away < reach {
			hunted := min(at.Distance(stretch.To), 2*math.Sqrt(reach*reach-away*away))
			seconds += t.harassment() * hunted / t.speed()
		}
		t.Ahead = append(t.Ahead, Walk{From: at, To: stretch.To, Start: clock, Arrive: clock + duration(seconds)})
		at, clock = stretch.To, clock+duration(seconds)
	}
	t.walkOn()
	t.Errand = errand
	pause := t.skill.hesitation
	if errand.Task == Scouting {
		pause = glance
	}
	// A random fraction of a second breaks ties, so that the same colour does not always arrive first.
	t.Due = clock + pause + duration(t.random.Float64())
}

// harassment returns the share by which the robber's mobs stretch the time of whatever is done among them.
func (t *botStep) harassment() float64 {
	each := 0.25
	if t.me.Hands.BestTool(rules.Desert) != rules.NoItem {
		each = 0.1
	}
	return each * float64(t.around.Mobs)
}

// walkOn takes the turns that are due, and looks at the hexes that the bot has passed.
func (t *botStep) walkOn() {
	for {
		if t.now >= t.Walk.Arrive {
			t.look()
		}
		if len(t.Ahead) == 0 || t.now < t.Ahead[0].Start {
			return
		}
		t.Walk, t.Ahead = t.Ahead[0], t.Ahead[1:]
	}
}

// look notes the hexes that the last walk crossed or skirted, and those that the team has built beside.
func (t *botStep) look() {
	// The door of a hut, where a walk to a corner ends, is this far off it at most.
	const doorstep = 7
	scale := t.m.Config.Scale()
	for c := range t.m.BuildingsOf(t.me.Team) {
		t.seeAround(c)
	}
	for h := range rules.Hex(rules.Hexes) {
		if t.Seen[h] {
			continue
		}
		away := distanceToLine(scale.Hex(h), t.Walk.From, t.Walk.To)
		if t.Seen[h] = away <= scale.Pitch()/2; away < scale.Pitch() {
			for _, c := range h.Corners() {
				t.Seen[h] = t.Seen[h] || scale.Corner(c).Distance(t.Walk.To) <= doorstep
			}
		}
	}
}

func (t *botStep) seeAround(c rules.Corner) {
	for _, h := range c.Hexes() {
		t.Seen[h] = true
	}
}

func (t *botStep) hexesSeen() (n int) {
	for _, seen := range t.Seen {
		if seen {
			n++
		}
	}
	return n
}

// knows reports whether the bot has seen any of the hexes at a corner, or with wholly, all of them.
func (t *botStep) knows(c rules.Corner, wholly bool) bool {
	if wholly {
		return !slices.ContainsFunc(c.Hexes(), func(h rules.Hex) bool { return !t.Seen[h] })
	}
	return slices.ContainsFunc(c.Hexes(), func(h rules.Hex) bool { return t.Seen[h] })
}

// scout sets out for the corner that shows the most new hexes for the walk, if any are left.
func (t *botStep) scout() bool {
	scale, best, most := t.m.Config.Scale(), rules.Corner(0), 0.0
	for c := range rules.Corner(rules.Corners) {
		unseen := 0.0
		for _, h := range c.Hexes() {
			if !t.Seen[h] {
				unseen++
			}
		}
		if rate := t.estimate(unseen / (t.secondsTo(scale.Corner(c)) + glance.Seconds())); rate > most {
			best, most = c, rate
		}
	}
	if most > 0 {
		t.walk(scale.Corner(best), Errand{Task: Scouting, Corner: best})
	}
	return most > 0
}

// distanceToLine returns the distance from p to the line that ends at a and b.
func distanceToLine(p, a, b rules.Point) float64 {
	x, z := b.X-a.X, b.Z-a.Z
	if x == 0 && z == 0 {
		return p.Distance(a)
	}
	return p.Distance(between(a, b, min(1, max(0, ((p.X-a.X)*x+(p.Z-a.Z)*z)/(x*x+z*z)))))
}
