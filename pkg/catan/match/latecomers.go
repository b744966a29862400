package match

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// mostVisitors is how many different people may have played or watched before a match takes no more latecomers.
const mostVisitors = 200

// Joinable reports whether the match takes a player as a latecomer. It does not ask whether another room has them.
func (r *Room) Joinable(view game.RoomView, player game.PlayerID) bool {
	return r.CanJoin(view, player) == nil
}

// CanJoin returns why the match does not take a player as a latecomer, or nil.
func (r *Room) CanJoin(view game.RoomView, player game.PlayerID) error {
	_, left := r.Former[player]
	window := time.Duration(r.options().Teams.JoinWindow) * time.Second
	switch {
	case r.Game == nil || view.Suspended() != nil:
		return game.T("That match is not ready. Try again in a moment.")
	case r.Game.Settler(string(player)) != nil:
		return game.T("You are already in that match.")
	case left:
		return game.T("You left that match for good. Queue for another with /set.q.")
	case r.person(player) != nil || slices.Contains(r.Watched, player):
		return game.T("You have watched that match, so you can't play in it. Queue for another with /set.q.")
	case !r.tracksPlayers() || window == 0:
		return game.T("That match takes no latecomers. Queue for another with /set.q.")
	case r.Game.Result != nil || r.Clock.now(view) >= window || r.isHalfWon():
		return game.T("That match has gone too far to join. Queue for another with /set.q.")
	case len(r.People)+len(r.Former)+len(r.Watched) >= mostVisitors:
		return game.T("That match is full. Queue for another with /set.q.")
	case countPresent(r.People) == 0:
		return game.T("That match is waiting for its players to come back. Queue for another with /set.q.")
	}
	return nil
}

// isHalfWon reports whether a team has more than half of the points that win.
func (r *Room) isHalfWon() bool { return 2*r.bestScore() > r.Game.Config.PointsToWin }

func (r *Room) bestScore() (best int) {
	for team := range rules.Colour(rules.Colours) {
		best = max(best, r.Game.Points(team))
	}
	return best
}

// Join lets a latecomer in, on a team that they don't get to choose.
func (r *Room) Join(tx game.Tx, player game.Player) error {
	if err := r.CanJoin(tx, player.ID); err != nil {
		return err
	}
	return r.act(tx, func(t matchTx) error {
		team := t.neediestTeam()
		if err := t.admit(player, team); err != nil {
			return err
		}
		news := game.T("<0> joins team <1>.", t.nameOf(string(player.ID)), teamName(team))
		if t.hasBot(team) {
			news = game.T("<0> takes over team <1> from its bot.", t.nameOf(string(player.ID)), teamName(team))
			tx.Tell(player.ID, game.T("You take over from a bot. What it carried is in your wreck's chest."))
		}
		t.tellEach(without(t.People, string(player.ID)), news)
		t.fillTeams()
		return nil
	})
}

// neediestTeam returns a team that a bot plays or stands in for, if there is one. Of several, it is the one
// with the fewest people, then with the fewest present, and then with the fewest points.
func (r *Room) neediestTeam() rules.Colour {
	strength := func(team rules.Colour) []int {
		people, withoutBot := r.peopleOf(team), 1
		if r.hasBot(team) {
			withoutBot = 0
		}
		return []int{withoutBot, len(people), countPresent(people), r.Game.Points(team)}
	}
	return slices.MinFunc([]rules.Colour{rules.Blue, rules.Red, rules.Brown, rules.White}, func(a, b rules.Colour) int {
		return slices.Compare(strength(a), strength(b))
	})
}

func (r *Room) noteSpectator(id game.PlayerID) {
	if r.tracksPlayers() && len(r.Watched) < mostVisitors && !slices.Contains(r.Watched, id) {
		r.Watched = append(r.Watched, id)
	}
}
