package match

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// needsBot reports whether a bot should be playing for a team: one with no people, or whose people are all long away.
func (t matchTx) needsBot(team rules.Colour) bool {
	return t.options().Bots && allAwayFor(t.peopleOf(team), t.options().Teams.StandInAfter, t.now)
}

// updateStandIns brings in a bot for each team whose people are away, and takes it out when one of them is back.
func (t matchTx) updateStandIns() {
	changed := false
	for team := range rules.Colour(rules.Colours) {
		people, needed := t.peopleOf(team), t.needsBot(team)
		if len(people) == 0 || needed == t.hasBot(team) {
			continue
		}
		changed = true
		own := game.T("<yellow>The bot that stood in for your team has gone. What it carried is in your wreck's chest.")
		others := game.T("<gray>The bot that stood in for team <0> has gone.", teamName(team))
		if needed {
			own = game.T("<yellow>A bot stands in for your team until somebody is back.")
			others = game.T("<gray>A bot stands in for team <0> until somebody is back.", teamName(team))
		}
		for _, p := range t.People {
			if s := t.Game.Settler(p.settler()); s != nil && s.Team == team {
				t.tx.Tell(p.ID, own)
			} else {
				t.tx.Tell(p.ID, others)
			}
		}
	}
	if changed {
		t.fillTeams()
	}
}
