package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// bot is a computer's settler, and when it is next to be stepped.
type bot struct {
	*bots.Bot
	Next time.Duration `json:"next"`
}

func botID(team rules.Colour) string { return team.String() + "_bot" }

// botName is what players read for a bot's id, which they type.
func botName(team rules.Colour) game.Text {
	const name = "the name of a team's bot"
	return [...]game.Text{game.TC(name, "blue_bot"), game.TC(name, "red_bot"), game.TC(name, "brown_bot"), game.TC(name, "white_bot")}[team]
}

// fillTeams has a bot on each team that needs one, and on no other.
func (t matchTx) fillTeams() {
	for team := range rules.Colour(rules.Colours) {
		id := botID(team)
		present, wanted := t.Game.Settler(id) != nil, t.needsBot(team)
		if wanted && !present {
			feet, _ := t.island.Landing(team)
			// Joining fails only once the match is over.
			if joined, err := bots.Join(t.Game, id, team, t.options().BotStrength, pointOf(feet)); err == nil {
				t.Bots = append(t.Bots, &bot{joined, t.now})
			}
		} else if present && !wanted && t.Game.Leave(id) == nil {
			t.Bots = slices.DeleteFunc(t.Bots, func(b *bot) bool { return b.ID == id })
		}
	}
}

func (t matchTx) stepBots() {
	around := bots.Surroundings{Route: t.island.Route, Mobs: t.Land.mobsAlive()}
	for _, b := range t.Bots {
		if t.now < b.Next {
			continue
		}
		// A bot and the people of its team share one map.
		explored := &t.Explored[t.Game.Settler(b.ID).Team]
		b.Seen = *explored
		b.Next = b.Step(around, t.Game, t.now, t.tx.Rand())
		*explored = b.Seen
	}
}

// wakeBots lets the bots look at an offer that has been put to everybody.
func (t matchTx) wakeBots() {
	for _, b := range t.Bots {
		b.Next = min(b.Next, b.NextStep(t.Game, t.now))
	}
}

// consultBot lets the bot that a settler is trading with, if any, answer.
func (t matchTx) consultBot(settler string) {
	_, other := t.Game.TradeOf(settler)
	for _, b := range t.Bots {
		if other == nil || b.ID != other.Settler {
			continue
		}
		var reply bots.Reply
		if reply, b.Next = b.Answer(t.Game, t.now); reply != bots.NotTrading {
			t.tell(settler, game.T("<0>: <1>", t.nameOf(b.ID), reply))
		}
	}
}
