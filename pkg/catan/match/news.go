package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// announce tells everybody concerned what the rules say has happened.
func (t matchTx) announce() {
	for _, news := range t.Game.News() {
		t.record(news)
		t.makeWay(news)
		switch news := news.(type) {
		case rules.Rolled:
			t.announceRoll(news)
		case rules.RolledSeven:
			t.announceSeven(news)
		case rules.Built:
			t.tellAll(game.T("<0> built a <1>.", t.nameOf(news.Settler), news.Piece))
			t.playAll("minecraft:block.wood.place")
		case rules.Crafted:
			t.announceCraft(news)
		case rules.Played:
			t.announceCard(news)
		case rules.AwardPassed:
			t.announceAward(news)
		case rules.Found:
			t.tell(news.Settler, game.T("<green>You found: <0>.<1>", news.Item, overflowNote(news.Overflow)))
		case rules.TradeProposed:
			t.tell(news.Partner, game.T("<0> wants to trade. Type "+
				"<click:suggest_command:'/set.trade'><u>/set.trade</u></click> to see the offer.", t.nameOf(news.Settler)))
		case rules.TradeCancelled:
			t.tell(news.Partner, game.T("<0> called off the trade.", t.nameOf(news.Settler)))
		case rules.Traded:
			for i, side := range news.Settlers {
				t.tell(side.Settler, game.T("<green>You traded <0> to <1> for <2>.",
					news.Gave[i], t.nameOf(news.Settlers[1-i].Settler), news.Gave[1-i]))
			}
		case rules.Ended:
			t.finish(news.Result)
		}
	}
}

func overflowNote(overflowed bool) game.Text {
	if overflowed {
		return game.T(" What your hands could not hold is in your wreck's chest.")
	}
	return game.Text{}
}

func (t matchTx) announceRoll(roll rules.Rolled) {
	for team := range rules.Colour(rules.Colours) {
		text := game.T("<gold>The dice show <0>.</gold> <gray>Nothing for your team.", roll.Total)
		if paid := roll.Paid[team]; paid.Total() > 0 {
			text = game.T("<gold>The dice show <0>.</gold> <green>Your chests gain <1>.", roll.Total, paid)
		}
		if roll.Blocked {
			text = game.T("<0> <gray>The robber blocks a hex of that number.", text)
		}
		t.tellEach(t.peopleOf(team), text)
	}
}

func (t matchTx) announceSeven(seven rules.RolledSeven) {
	t.tellAll(game.T("<red>The dice show 7!</red> The robber moves to <0>.", t.describeHex(seven.Robber)))
	t.playAll("minecraft:event.raid.horn")
	for team, lost := range seven.Chests {
		if lost.Total() > 0 {
			t.tellEach(t.peopleOf(rules.Colour(team)), game.T("<red>Your chests lose <0>.", lost))
		}
	}
	for _, loss := range seven.Hands {
		t.tell(loss.Settler, game.T("<red>You carried more than <0> refined resources, and lose <1>.",
			t.Game.Config.MaxResourcesHeld, loss.Items))
	}
}

func (t matchTx) describeHex(h rules.Hex) game.Text {
	tile := t.Game.Layout.Tiles[h]
	if tile.Number == 0 || !t.Game.Config.TileNumbers {
		return game.T("the <0>", tile.Terrain)
	}
	return game.T("the <0> numbered <1>", tile.Terrain, tile.Number)
}

func (t matchTx) announceCraft(crafted rules.Crafted) {
	p := t.person(game.PlayerID(crafted.Settler))
	if p != nil {
		t.tx.Tell(p.ID, game.T("<green>You crafted <0>.", crafted.Product.Count(crafted.Count)))
		t.play(p, "minecraft:entity.experience_orb.pickup")
	}
	if crafted.Recipe == rules.MakeCard {
		t.tellAll(game.T("<0> <gray>drew a development card.", t.nameOf(crafted.Settler)))
	}
}

func (t matchTx) announceCard(played rules.Played) {
	who := t.nameOf(played.Settler)
	switch played.Card {
	case rules.Knight:
		t.tellAll(game.T("<0> played a knight. The robber moves to <1>.", who, t.describeHex(played.Hex)))
	case rules.VictoryPoint:
		t.tellAll(game.T("<0> played a victory point.", who))
	default:
		t.tellAll(game.T("<0> played a <1>, and gains <2>.", who, played.Card, played.Gain.Count(played.Count)))
	}
	if played.Overflow > 0 {
		t.tell(played.Settler, game.T("<gray><0>", overflowNote(true)))
	}
	for team, lost := range played.Robbed {
		if lost > 0 {
			t.tellEach(t.peopleOf(rules.Colour(team)), game.T("<red>Your team loses <0>.", played.Gain.Count(lost)))
		}
	}
}

func (t matchTx) announceAward(passed rules.AwardPassed) {
	if passed.To == nil {
		t.tellAll(game.T("<gold>Nobody has the <0> any more.", passed.Award))
		return
	}
	t.tellAll(game.T("<gold>Team <0> takes the <1> with <2>, for <3> points.", teamName(*passed.To), passed.Award, passed.Size, rules.AwardPoints))
}
