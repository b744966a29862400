package match

import (
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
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
			t.tellAbout(news.Settler, game.T("You built a <0>.", news.Piece), game.T("<0> built a <1>.", t.nameOf(news.Settler), news.Piece))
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
		case rules.OfferPosted:
			t.announceOffer(news)
		case rules.Traded:
			t.announceTrade(news)
		case rules.Wielded:
			t.announceWeapon(news)
		case rules.Ended:
			t.finish(news.Result)
		}
	}
	if t.Game.Unguarded {
		t.Land.respawnMobs(0)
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
		t.tell(loss.Settler, game.T("<red>You carried more refined resources than the safe <0>, and lose <1>.",
			t.Game.Config.MaxResourcesHeld, loss.Items))
	}
}

func (t matchTx) describeHex(h rules.Hex) game.Text {
	tile := t.Game.Layout.Tiles[h]
	if !t.Game.Config.TileNumbers {
		tile.Number = 0
	}
	return DescribeTile(tile)
}

// DescribeTile names a hex in a sentence.
func DescribeTile(tile rules.Tile) game.Text {
	if tile.Number == 0 {
		return game.TC("a hex: <0> is its terrain", "the <0>", tile.Terrain)
	}
	return game.TC("a hex: <0> is its terrain", "the <0> numbered <1>", tile.Terrain, tile.Number)
}

func (t matchTx) announceCraft(crafted rules.Crafted) {
	p := t.person(game.PlayerID(crafted.Settler))
	if p != nil {
		t.tx.Tell(p.ID, game.T("<green>You crafted <0>.", crafted.Product.Count(crafted.Count)))
		t.play(p, "minecraft:entity.experience_orb.pickup")
	}
	if crafted.Recipe == rules.MakeCard {
		t.tellEach(without(t.People, crafted.Settler), game.T("<0> <gray>drew a development card.", t.nameOf(crafted.Settler)))
	}
}

func (t matchTx) announceCard(played rules.Played) {
	who := t.nameOf(played.Settler)
	switch played.Card {
	case rules.Knight:
		hex := t.describeHex(played.Hex)
		t.tellAbout(played.Settler, game.T("You played a knight. The robber moves to <0>.", hex),
			game.T("<0> played a knight. The robber moves to <1>.", who, hex))
		t.announceTheft(played)
	case rules.VictoryPoint:
		t.tellAbout(played.Settler, game.T("You played a victory point."), game.T("<0> played a victory point.", who))
	default:
		gain := played.Gain.Count(played.Count)
		t.tellAbout(played.Settler, game.T("You played a <0>, and gain <1>.", played.Card, gain),
			game.T("<0> played a <1>, and gains <2>.", who, played.Card, gain))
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
	size := rules.Road.Count(passed.Size)
	if passed.Award == rules.LargestArmy {
		size = phrase.NewN(passed.Size, "1 knight", "<0> knights", passed.Size)
	}
	t.tellAll(game.TN(rules.AwardPoints, "<gold>Team <0> takes the <1> with <2>, for <3> point.",
		"<gold>Team <0> takes the <1> with <2>, for <3> points.", teamName(*passed.To), passed.Award, size, rules.AwardPoints))
}

// announceTheft tells only the knight's team what it took. The victims hear it as their loss.
func (t matchTx) announceTheft(played rules.Played) {
	for team, lost := range played.Robbed {
		if lost > 0 {
			t.tellEach(t.peopleOf(played.Team),
				game.T("<green>The knight steals <0> from team <1>.", played.Gain.Count(lost), teamName(rules.Colour(team))))
		}
	}
}

func (t matchTx) announceWeapon(wielded rules.Wielded) {
	who := t.nameOf(wielded.Settler)
	var own, others game.Text
	switch wielded.Weapon {
	case rules.WetFish:
		own = game.T("<green>You slap the robber with a wet fish, and he drops <0>.<1>",
			rules.Rupee.Count(wielded.Rupees), overflowNote(wielded.Overflow > 0))
		others = game.T("<0> slapped the robber with a wet fish.", who)
	case rules.SoupBone:
		own = game.T("<green>The husks chase your soup bone, and stay away until the robber moves.")
		others = game.T("<0> lured the robber's husks away with a soup bone.", who)
	default:
		own = game.T("<green>You hook the robber with your crook, and haul him off to the desert.")
		others = game.T("<0> hauled the robber off to the desert with a shepherd's crook.", who)
		t.makeWayForRobber()
	}
	t.tellAbout(wielded.Settler, own, others)
}

// announceTrade tells the two sides, and their teammates.
func (t matchTx) announceTrade(traded rules.Traded) {
	for i, side := range traded.Settlers {
		other := traded.Settlers[1-i]
		t.tell(side.Settler, game.T("<green>You traded <0> to <1> for <2>.", traded.Gave[i], t.nameOf(other.Settler), traded.Gave[1-i]))
		if i == 0 || side.Team != other.Team {
			t.tellEach(without(t.peopleOf(side.Team), side.Settler, other.Settler),
				game.T("<0> <gray>traded <1> to <2> for <3>.", t.nameOf(side.Settler), traded.Gave[i], t.nameOf(other.Settler), traded.Gave[1-i]))
		}
	}
}

func (t matchTx) announceOffer(posted rules.OfferPosted) {
	o := posted.Offer
	t.tell(o.Settler, game.T("<green>You offer everybody <0> for <1>.", o.Give, o.Want))
	accept := game.Link(game.T("<green>[Accept]"), "set.trade "+offerPrefix+strconv.Itoa(o.ID))
	for _, p := range without(t.People, o.Settler) {
		if !p.Spectator {
			t.tx.Tell(p.ID, game.T("<0> offers <1> for <2>. <3>", t.nameOf(o.Settler), o.Give, o.Want, accept))
		}
	}
	t.wakeBots()
}

// without returns some people but for those who are these settlers.
func without(people []*person, settlers ...string) []*person {
	return slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return slices.Contains(settlers, p.settler()) })
}
