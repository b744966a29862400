package match

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mostListed is how many of the busiest settlers a summary names, so that it fits the chat window.
const mostListed = 6

// contributor is a person or a bot, as a summary lists them.
type contributor struct {
	id    game.PlayerID
	name  game.Text
	tally Tally
}

// tellSummary tells everybody where the points came from, who did what, and how the dice fell.
func (t matchTx) tellSummary(result Result) {
	teams := []rules.Colour{rules.Blue, rules.Red, rules.Brown, rules.White}
	slices.SortStableFunc(teams, func(a, b rules.Colour) int { return cmp.Compare(result.Points[b], result.Points[a]) })
	for _, team := range teams {
		if t.Game.Teams[team].Playing {
			t.tellAll(t.pointsBySource(team))
		}
	}
	if !t.tracksPlayers() {
		return
	}
	busiest, dice := t.busiest(result), t.diceAgainstOdds()
	for _, p := range t.People {
		for _, c := range busiest {
			if c.id != p.ID {
				t.tx.Tell(p.ID, game.T("<0> <gray>built <1>, and harvested <2>.", c.name, c.tally.Built(), c.tally.Harvest()))
			}
		}
		s := t.Game.Settler(p.settler())
		if s != nil {
			t.tx.Tell(p.ID, game.T("You built <0>, and harvested <1>.", p.Tally.Built(), p.Tally.Harvest()))
		}
		if t.Game.Rolls > 0 {
			t.tx.Tell(p.ID, dice)
		}
		if t.Game.Rolls > 0 && s != nil {
			t.tx.Tell(p.ID, game.T("<gray>Resources that the dice paid your team: <white><0>", t.Journal.Paid[s.Team]))
		}
	}
}

func (r *Room) pointsBySource(team rules.Colour) game.Text {
	var sources []game.Text
	add := func(points int, text game.Text) {
		if points > 0 {
			sources = append(sources, text)
		}
	}
	award := func(holder *rules.Colour) int {
		if holder != nil && *holder == team {
			return rules.AwardPoints
		}
		return 0
	}
	pieces, cards := r.Game.Pieces(team), r.Game.Teams[team].PointCards
	add(pieces.Settlements, game.T("<0> from settlements", pieces.Settlements))
	add(pieces.Cities, game.T("<0> from cities", 2*pieces.Cities))
	add(cards, game.T("<0> from cards", cards))
	add(award(r.Game.LongestRoad), game.T("<0> for the longest road", rules.AwardPoints))
	add(award(r.Game.LargestArmy), game.T("<0> for the largest army", rules.AwardPoints))
	score := game.T("<0>: <1>", teamName(team), points(r.Game.Points(team)))
	if len(sources) == 0 {
		return score
	}
	return game.T("<0> <gray>(<1>)", score, commaList(sources))
}

// busiest returns those who did the most, the busiest first.
func (r *Room) busiest(result Result) (all []contributor) {
	for _, f := range result.Players {
		all = append(all, contributor{f.ID, inColour(f.Team, game.Plain(f.Name)), f.Tally})
	}
	for team := range rules.Colour(rules.Colours) {
		all = append(all, contributor{"", inColour(team, botName(team)), r.Journal.Bots[team]})
	}
	all = slices.DeleteFunc(all, func(c contributor) bool { return c.tally.Actions == 0 })
	slices.SortStableFunc(all, func(a, b contributor) int { return cmp.Compare(b.tally.Actions, a.tally.Actions) })
	return all[:min(len(all), mostListed)]
}

func (r *Room) diceAgainstOdds() game.Text {
	var totals []game.Text
	for total := 2; total < len(r.Journal.Dice); total++ {
		expected := strconv.FormatFloat(r.Game.ExpectedRolls(total), 'f', 1, 64)
		totals = append(totals, game.T("<gold><0></gold>: <white><1></white> (<2>)", total, r.Journal.Dice[total], expected))
	}
	return game.T("<gray>How often each number came up (and would on average): <0>", commaList(totals))
}

// commaList joins texts, of which there must be at least one.
func commaList(texts []game.Text) game.Text {
	list := texts[0]
	for _, text := range texts[1:] {
		list = game.T("<0>, <1>", list, text)
	}
	return list
}
