// Package tournament pairs, scores and ranks an arena or a Swiss tournament of any game for two.
//
// A room keeps a [Tournament] among its saved fields. It asks for games with [Tournament.PairRound] or
// [Tournament.PairArena], has them played, and reports each with [Tournament.Finish]. The package keeps
// no time and sends nothing. It must not import the engine or any game.
package tournament

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

// These limits keep a saved tournament well within a room's record.
const (
	MaxEntrants = 256
	MaxRounds   = 15
	// MaxGames is more than any Swiss has. An arena pairs no more once it is reached.
	MaxGames = 5000
)

// Format is how players are paired and scored.
type Format string

// The formats.
const (
	// Arena pairs players as they become free, until the time is up.
	Arena Format = "arena"
	// Swiss pairs everybody at once, round after round, with others of their score.
	Swiss Format = "swiss"
)

// Tournament is who has entered and what they have played. Set Format, and the rest is ready to use.
type Tournament struct {
	Format Format `json:"format"`
	// Round is the Swiss round that was paired last, from 1.
	Round int `json:"round,omitempty"`
	// Entrants are in the order that they entered. A [Game] refers to them by index.
	Entrants []Entrant `json:"entrants,omitempty"`
	// Games are in the order that they were paired, and keep their index.
	Games []Game `json:"games,omitempty"`
}

// Entrant is a player in a tournament.
type Entrant struct {
	game.Player
	// Rating orders those of equal score for pairing. It has no part in the standings.
	Rating int `json:"rating"`
	// Withdrawn players keep their points, and are not paired.
	Withdrawn bool `json:"withdrawn,omitempty"`
	// Entered is for the room to set: the Unix time at which they first entered.
	Entered int64 `json:"entered,omitempty"`
}

// Bye stands in a [Game] for the opponent of the player who is left over in a Swiss round.
const Bye = -1

// Game is a pairing, and what came of it.
type Game struct {
	// Players has the one who moves first, and then the other.
	Players [2]int `json:"players"`
	// Round is its Swiss round, or 0 in an arena.
	Round int `json:"round,omitempty"`
	// Number is for the room to set: that of the game's stored result, if it has one.
	Number int    `json:"no,omitempty"`
	Result Result `json:"result,omitempty"`
	Play   Play   `json:"play,omitempty"`
	// Ended is for the room to set: the Unix time at which a game with no Number got its result.
	Ended int64 `json:"at,omitempty"`
}

// Result is how a game ended.
type Result int

// The results. Their numbers are saved.
const (
	Pending Result = iota
	FirstWon
	SecondWon
	Drawn
	// Void scores for neither player.
	Void
)

// WinFor returns the result of a win for a side, which is an index of [Game.Players].
func WinFor(side int) Result { return FirstWon + Result(side) }

// Play is how much of a game was played.
type Play int

// The amounts of play. Their numbers are saved.
const (
	// Unplayed is a bye, a forfeit, or a game that is yet to end.
	Unplayed Play = iota
	// Short is a game that ended so soon that it may have been arranged.
	Short
	// Full is any other game.
	Full
)

// Find returns the index of a player's entry.
func (t *Tournament) Find(player game.PlayerID) (entrant int, found bool) {
	entrant = slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.ID == player })
	return entrant, entrant >= 0
}

// Enter adds a player, or takes back one who withdrew. It reports false if the tournament is full.
func (t *Tournament) Enter(player game.Player, rating int) bool {
	if i, found := t.Find(player.ID); found {
		t.Entrants[i].Player, t.Entrants[i].Withdrawn = player, false
		return true
	}
	if len(t.Entrants) == MaxEntrants {
		return false
	}
	t.Entrants = append(t.Entrants, Entrant{Player: player, Rating: rating})
	return true
}

// Withdraw stops an entrant from being paired. A pairing that they already have stands. Before the first
// pairing it frees their place, which changes the indexes of later entrants.
func (t *Tournament) Withdraw(entrant int) {
	if len(t.Games) == 0 {
		t.Entrants = slices.Delete(t.Entrants, entrant, entrant+1)
		return
	}
	t.Entrants[entrant].Withdrawn = true
}

// Finish gives a game its result.
func (t *Tournament) Finish(index int, result Result, play Play) {
	t.Games[index].Result, t.Games[index].Play = result, play
}

// PendingGames returns the indexes of the games that have no result yet.
func (t *Tournament) PendingGames() (indexes []int) {
	for i, g := range t.Games {
		if g.Result == Pending {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// HaveAllMet reports whether each of some entrants has played every other.
func (t *Tournament) HaveAllMet(entrants []int) bool {
	pasts := t.pasts()
	for i, a := range entrants {
		if slices.ContainsFunc(entrants[:i], func(b int) bool { return pasts[a].met[b] == 0 }) {
			return false
		}
	}
	return true
}

// add appends a game, and returns its index.
func (t *Tournament) add(g Game) int {
	t.Games = append(t.Games, g)
	return len(t.Games) - 1
}
