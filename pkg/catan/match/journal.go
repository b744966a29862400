package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mostTimedRolls bounds a replay. The rules bound its builds and its changes of score.
const mostTimedRolls = 1000

// journal is what a match remembers for its summary and its replay.
type journal struct {
	Log Log `json:"log,omitempty"`
	// Points are the scores as the log last gave them.
	Points [rules.Colours]int `json:"points,omitzero"`
	// Dice counts the rolls by their total, and Paid the resources that they brought each team.
	Dice [13]int            `json:"dice,omitzero"`
	Paid [rules.Colours]int `json:"paid,omitzero"`
	// Bots has what each team's bot has done.
	Bots [rules.Colours]Tally `json:"bots,omitzero"`
}

// Tally counts what one settler has done.
type Tally struct {
	Roads       int `json:"roads,omitempty"`
	Settlements int `json:"settlements,omitempty"`
	Cities      int `json:"cities,omitempty"`
	// Harvested is the raw resources, by kind.
	Harvested [rules.Resources]int `json:"harvested,omitzero"`
	// Actions counts all of those, and each craft, card and trade.
	Actions int `json:"actions,omitempty"`
}

// Built returns the pieces that were placed.
func (t Tally) Built() rules.Items {
	return rules.Items{rules.Road: t.Roads, rules.Settlement: t.Settlements, rules.City: t.Cities}
}

// Harvest returns the raw resources that were harvested.
func (t Tally) Harvest() (items rules.Items) {
	for r, n := range t.Harvested {
		items[rules.Resource(r).Raw()] = n
	}
	return items
}

// record notes what the rules say has happened.
func (t matchTx) record(news rules.News) {
	if !t.tracksPlayers() {
		return
	}
	switch news := news.(type) {
	case rules.Rolled:
		t.recordRoll(news.Total)
		for team := range news.Paid {
			t.Journal.Paid[team] += news.Paid[team].Total()
		}
	case rules.RolledSeven:
		t.recordRoll(7)
	case rules.Built:
		t.recordBuild(news)
		t.recordPoints()
	case rules.Played:
		t.credit(news.By)
		t.recordPoints()
	case rules.Harvested:
		t.credit(news.By).Harvested[news.Resource]++
	case rules.Crafted:
		t.credit(news.By)
	case rules.Traded:
		t.credit(news.Settlers[0])
		t.credit(news.Settlers[1])
	}
}

// credit counts an action of a settler, and returns their tally.
func (t matchTx) credit(by rules.By) *Tally {
	tally := &t.Journal.Bots[by.Team]
	if p := t.person(game.PlayerID(by.Settler)); p != nil {
		tally = &p.Tally
	}
	tally.Actions++
	return tally
}

func (t matchTx) recordRoll(total int) {
	if t.Journal.Dice[total]++; t.Game.Rolls <= mostTimedRolls {
		t.log(DiceRolled, 0, total)
	}
}

func (t matchTx) recordBuild(built rules.Built) {
	switch tally := t.credit(built.By); built.Piece {
	case rules.Road:
		tally.Roads++
		t.log(RoadBuilt, built.Team, int(built.Edge))
	case rules.Settlement:
		tally.Settlements++
		t.log(SettlementBuilt, built.Team, int(built.Corner))
	default:
		tally.Cities++
		t.log(CityBuilt, built.Team, int(built.Corner))
	}
}

func (t matchTx) recordPoints() {
	for team := range rules.Colour(rules.Colours) {
		if now := t.Game.Points(team); now != t.Journal.Points[team] {
			t.Journal.Points[team] = now
			t.log(PointsChanged, team, now)
		}
	}
}

func (t matchTx) log(kind EventKind, team rules.Colour, value int) {
	t.Journal.Log.add(Event{Second: int(t.now.Seconds()), Kind: kind, Team: team, Value: value})
}
