package review

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Distances count the squares on which two positions differ. Most moves change two.
const (
	// maxMargin is the distance from a live position within which another is withheld, once the game is developed.
	// An accomplice could otherwise ask about the position with a pawn moved, or after a move that tempts them.
	maxMargin = 8
	// The margin grows by one for each marginGrowth squares that differ from the usual start, since near the start all
	// games are alike.
	marginGrowth = 3
	// openingDistance from the usual start is about five moves a side. Positions within it are common to many games,
	// so they are free again once a game has moved on.
	openingDistance = 20
)

// liveGame is what a review needs to know of a game in progress. It never changes.
type liveGame struct {
	// now has its position, and the reflections of that.
	now []placement
	// radius is the distance within which a position is too like one of those. following is how many plies after one
	// are withheld, however far they lead.
	radius, following int
	// passed has the positions that it has gone through since its opening.
	passed map[placement]bool
	// contested says that two people play it, from the usual start.
	contested bool
}

func liveGameOf(p *match.Pairing) liveGame {
	live := newLiveGame(&p.Game)
	live.contested = !p.HasComputer() && chat.StartsAsUsual(&p.Game)
	return live
}

func newLiveGame(g *rules.Game) liveGame {
	if g.Plies() <= 2 && chat.StartsAsUsual(g) {
		return liveGame{}
	}
	now, usual := placementOf(g), placementOf(new(rules.Game))
	margin := min(now.distance(&usual)/marginGrowth, maxMargin)
	// With few pieces left, unrelated positions are close too.
	pieces := now.distance(new(placement))
	live := liveGame{now: now.reflections(), radius: min(margin, pieces), following: margin, passed: map[placement]bool{}}
	for _, p := range placements(g) {
		if p.distance(&usual) > openingDistance {
			live.passed[p] = true
		}
	}
	return live
}

func (l liveGame) resembles(p *placement) bool {
	return l.passed[*p] || slices.ContainsFunc(l.now, func(now placement) bool { return p.distance(&now) <= l.radius })
}

// liveGames are all the games that are on or adjourned. Those against the computer count too, since a review would
// otherwise be a hint that keeps the reward.
type liveGames []liveGame

// helpedBy returns, in order, the plies of a game whose evaluations could help a game in progress.
func (games liveGames) helpedBy(g *rules.Game) (plies []int) {
	until := -1
	for ply, p := range placements(g) {
		for _, live := range games {
			if slices.Contains(live.now, p) {
				until = max(until, ply+live.following)
			} else if until < ply && live.resembles(&p) {
				until = ply
			}
		}
		if ply <= until {
			plies = append(plies, ply)
		}
	}
	return plies
}

// HelpsOthers is for [match.Config]. It leaves the openings playable, and a set position that others practise too.
func (c *Config) HelpsOthers(call game.Call, g *rules.Game) bool {
	if now, usual := placementOf(g), placementOf(new(rules.Game)); now.distance(&usual) <= openingDistance {
		return false
	}
	contested := slices.DeleteFunc(c.liveGames(call), func(l liveGame) bool { return !l.contested })
	return slices.Contains(contested.helpedBy(g), g.Plies())
}

// liveGames waits for every board, so it can't be called from a transaction.
func (c *Config) liveGames(call game.Call) (games liveGames) {
	// Reading the adjourned games before and after the boards catches one that is on its way in either direction.
	adjourned := c.Adjourned(call)
	for _, name := range venue.Names(call) {
		// A venue that can't be read has no game on.
		_ = venue.Read(call, name, func(m *match.Match, view game.RoomView) error {
			if m.IsOn() {
				games = append(games, liveGameOf(new(m.Pairing(view))))
			}
			return nil
		})
	}
	return append(games, c.replayed.update(append(adjourned, c.Adjourned(call)...))...)
}

// replayCache has the adjourned games by their saved forms. There may be hundreds, which are too slow to replay at
// each step of a review.
type replayCache struct {
	mu    sync.Mutex
	games map[string]liveGame
}

// update returns the games of some saved pairings, and forgets all others.
func (c *replayCache) update(pairings []json.RawMessage) (games liveGames) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fresh := make(map[string]liveGame, len(c.games))
	for _, saved := range pairings {
		if _, repeated := fresh[string(saved)]; repeated {
			continue
		}
		live, known := c.games[string(saved)]
		// A game that can't be read can't be resumed either.
		if p := new(match.Pairing); !known && json.Unmarshal(saved, p) == nil {
			live = liveGameOf(p)
		}
		fresh[string(saved)], games = live, append(games, live)
	}
	c.games = fresh
	return games
}
