package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// fullLog is the bytes beyond which a log takes no more rolls or moves of the robber, of which there is no end.
// The rules bound all else to about as much again.
const fullLog = 8 << 10

// journal is what a match remembers for its summary and its replay.
type journal struct {
	Log Log `json:"log,omitempty"`
	// Actors are the people whom the log names.
	Actors []game.PlayerID `json:"actors,omitempty"`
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
		t.recordRoll(7, Event{Kind: RobberMoved, Value: int(news.Robber)})
	case rules.Built:
		t.recordBuild(news)
		t.recordPoints()
	case rules.Played:
		t.credit(news.By)
		t.logBy(news.By, Event{Kind: ItemUsed, Item: news.Card})
		if news.Card == rules.Knight {
			t.log(Event{Kind: RobberMoved, Value: int(news.Hex)})
		}
		t.recordPoints()
	case rules.Wielded:
		if news.Weapon == rules.ShepherdsCrook && len(t.Journal.Log) < fullLog {
			t.logBy(news.By, Event{Kind: ItemUsed, Item: news.Weapon})
			t.log(Event{Kind: RobberMoved, Value: int(t.Game.Layout.Desert())})
		}
	case rules.AwardPassed:
		t.log(awardEvent(news.Award, news.To, news.Size))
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

func (t matchTx) recordRoll(total int, following ...Event) {
	if t.Journal.Dice[total]++; len(t.Journal.Log) < fullLog {
		t.log(Event{Kind: DiceRolled, Value: total})
		t.log(following...)
	}
}

func (t matchTx) recordBuild(built rules.Built) {
	switch tally := t.credit(built.By); built.Piece {
	case rules.Road:
		tally.Roads++
		t.logBy(built.By, Event{Kind: RoadBuilt, Value: int(built.Edge)})
	case rules.Settlement:
		tally.Settlements++
		t.logBy(built.By, Event{Kind: SettlementBuilt, Value: int(built.Corner)})
	default:
		tally.Cities++
		t.logBy(built.By, Event{Kind: CityBuilt, Value: int(built.Corner)})
	}
}

func (t matchTx) recordPoints() {
	for team := range rules.Colour(rules.Colours) {
		if now := t.Game.Points(team); now != t.Journal.Points[team] {
			t.Journal.Points[team] = now
			t.log(Event{Kind: PointsChanged, Team: team, Value: now})
		}
	}
}

func awardEvent(award rules.Award, to *rules.Colour, size int) Event {
	e := Event{Kind: LongestRoadPassed}
	if award == rules.LargestArmy {
		e.Kind = LargestArmyPassed
	}
	if to != nil {
		e.Team, e.Value = *to, size
	}
	return e
}

func (t matchTx) logBy(by rules.By, e Event) {
	if id := game.PlayerID(by.Settler); t.person(id) != nil {
		if !slices.Contains(t.Journal.Actors, id) {
			t.Journal.Actors = append(t.Journal.Actors, id)
		}
		e.Actor = 1 + slices.Index(t.Journal.Actors, id)
	}
	e.Team = by.Team
	t.log(e)
}

func (t matchTx) log(events ...Event) {
	for _, e := range events {
		e.Second = int(t.now.Seconds())
		t.Journal.Log.add(e)
	}
}
