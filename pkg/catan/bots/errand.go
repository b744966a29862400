package bots

import (
	"math"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// Task is what a bot does at the end of its walk.
type Task string

// The tasks.
const (
	Resting    Task = ""
	Fetching   Task = "fetching"
	Harvesting Task = "harvesting"
	Settling   Task = "settling"
	Paving     Task = "paving"
	Upgrading  Task = "upgrading"
	Knighting  Task = "knighting"
	Scouting   Task = "scouting"
)

// Errand is a task, with whichever of the other fields it needs.
type Errand struct {
	Task     Task           `json:"task,omitempty"`
	Chest    rules.Chest    `json:"chest,omitempty"`
	Corner   rules.Corner   `json:"corner,omitempty"`
	Edge     rules.Edge     `json:"edge,omitempty"`
	Hex      rules.Hex      `json:"hex,omitempty"`
	Resource rules.Resource `json:"resource,omitempty"`
	// Wanted is how many raw resources are still to be harvested.
	Wanted int `json:"wanted,omitempty"`
	// Spent is the time up to which the harvest's attempts have been made.
	Spent time.Duration `json:"spent,omitempty"`
}

// arrive finishes the errand, and returns the chest that the bot is then at, if any.
func (t *botStep) arrive() (rules.Chest, bool) {
	switch e := t.Errand; e.Task {
	case Fetching:
		return e.Chest, true
	case Settling:
		return e.Corner.Chest(), t.m.Settle(t.ID, e.Corner) == nil
	case Upgrading:
		return e.Corner.Chest(), t.m.Upgrade(t.ID, e.Corner) == nil
	case Paving:
		if t.m.BuildRoad(t.ID, e.Edge) == nil && t.Goal.Aim == aimRoad {
			t.Goal = Goal{}
		}
	case Scouting:
		t.seeAround(e.Corner)
	case Knighting:
		_ = t.m.Play(t.ID, rules.Play{Card: rules.Knight, Hex: e.Hex, Luck: t.random.Uint32()}, t.now)
	default:
	}
	return 0, false
}

// chooseErrand chooses the next errand.
func (t *botStep) chooseErrand() {
	if t.Goal.Aim == aimScouting {
		t.Goal = Goal{}
		if t.fetch(&rules.Items{rules.Settlement: 1 - t.me.Hands[rules.Settlement]}) || t.scout() {
			return
		}
	}
	if t.waitsForPeople() {
		t.rest()
		return
	}
	if t.place() || t.sendKnight() {
		return
	}
	needs := t.needs()
	if t.fetch(&needs) || t.gather(&needs) {
		return
	}
	if t.me.Room() == 0 || t.hasWorkbenchJob(&needs) {
		t.goToWorkbench()
		return
	}
	if t.Goal = (Goal{}); !t.scout() {
		t.rest()
	}
}

// place sets out with a piece that the goal calls for.
func (t *botStep) place() bool {
	hands, scale, goal := &t.me.Hands, t.m.Config.Scale(), t.Goal
	switch roads := t.roadsWanted(); {
	case roads > 0 && hands[rules.Road] > 0:
		e, ok := t.nextRoad()
		if ok {
			t.walk(scale.Edge(e), Errand{Task: Paving, Edge: e})
		}
		return ok
	case roads == 0 && goal.Aim == aimSettlement && hands[rules.Settlement] > 0:
		t.walk(scale.Corner(goal.Corner), Errand{Task: Settling, Corner: goal.Corner})
	case goal.Aim == aimCity && hands[rules.City] > 0:
		t.walk(scale.Corner(goal.Corner), Errand{Task: Upgrading, Corner: goal.Corner})
	default:
		return false
	}
	return true
}

func (t *botStep) hasWorkbenchJob(needs *rules.Items) bool {
	return t.me.Hands.Raw() >= t.m.Config.RefineAmount && needs.Refined() > 0 ||
		t.Goal.Aim == aimCity && t.m.CanCraft(t.ID, rules.MakeCity, true) == nil
}

// goToWorkbench sets out for the nearest, or for the wreck if the team has none.
func (t *botStep) goToWorkbench() {
	best, least := t.me.Team.Chest(), math.Inf(1)
	for c := range t.m.BuildingsOf(t.me.Team) {
		if seconds := t.secondsTo(t.placeOf(c.Chest())); seconds < least {
			best, least = c.Chest(), seconds
		}
	}
	t.walk(t.placeOf(best), Errand{Task: Fetching, Chest: best})
}

func (t *botStep) placeOf(chest rules.Chest) rules.Point {
	if c, indoors := chest.Corner(); indoors {
		return t.m.Config.Scale().Corner(c)
	}
	return t.Wreck
}

func (t *botStep) rest() {
	t.Errand, t.Due = Errand{}, t.now+10*time.Second
}
