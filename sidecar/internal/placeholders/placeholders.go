// Package placeholders works out the values that the bridge gives other plugins through PlaceholderAPI,
// for every game that has standings. It must not import NATS, the engine or any game.
package placeholders

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// The states of a player.
const (
	offline  = "offline"
	idle     = "idle"
	queued   = "queued"
	watching = "watching"
	playing  = "playing"
)

type values = map[string]string

// Source keeps what it has read of the standings, and reads again only when they change. So its
// cost follows the players who are online, and not the results. It is for one goroutine.
type Source struct {
	games []*source
	// shown has the keys of the last scene.
	shown map[string]bool
}

// source is one game's share of a [Source].
type source struct {
	game     game.Game
	board    standings.Leaderboard
	revision int
	top      values
	records  map[game.PlayerID]values
}

// New returns a source for those of the games that have standings.
func New(games []game.Game) *Source {
	s := new(Source)
	for _, g := range games {
		for _, board := range standings.LeaderboardsOf([]game.Game{g}) {
			s.games = append(s.games, &source{game: g, board: board})
		}
	}
	return s
}

// Scene returns the values for some players who are online, as parts by their keys. A part that
// the last scene had and this one lacks is nil. Everybody else reads as offline.
func (s *Source) Scene(call game.Call, online []game.Player) map[string]game.Part {
	scene := map[string]game.Part{}
	general, own := values{"state": offline, "game": ""}, map[game.PlayerID]values{}
	for _, player := range online {
		own[player.ID] = values{"state": idle, "game": ""}
	}
	for _, g := range s.games {
		g.read(call, online)
		// The places are a part of their own, since they are many and seldom change.
		scene["top/"+g.game.Name] = wire.PlaceholdersPart{Values: g.top}
		states, counts := g.activity(call, own)
		maps.Copy(general, counts)
		for id, each := range own {
			maps.Copy(each, g.records[id])
			each[g.name("state")] = idle
			// A game that has claimed a player counts for more than another's queue.
			if state, active := states[id]; active {
				if each[g.name("state")] = state; state != queued || each["state"] == idle {
					each["state"], each["game"] = state, g.game.Name
				}
			}
		}
		general[g.name("state")] = offline
		for name := range g.recordOf(standings.Record{}, 0) {
			general[name] = ""
		}
	}
	scene["general"] = wire.PlaceholdersPart{Values: general}
	for id, each := range own {
		scene["player/"+string(id)] = wire.PlaceholdersPart{Player: id, Values: each}
	}
	last := s.shown
	s.shown = map[string]bool{}
	for key := range scene {
		s.shown[key] = true
		delete(last, key)
	}
	for key := range last {
		scene[key] = nil
	}
	return scene
}

func (g *source) name(suffix string) string { return g.game.Name + "_" + suffix }

// read brings the places up to date, and has records for exactly the players who are online.
func (g *source) read(call game.Call, online []game.Player) {
	index, known := g.board.In(call), g.records
	if revision := index.Revision(); g.top == nil || revision != g.revision {
		g.top, known, g.revision = g.places(index), nil, revision
	}
	g.records = nil
	records := map[game.PlayerID]values{}
	for _, player := range online {
		if records[player.ID] = known[player.ID]; records[player.ID] != nil {
			continue
		}
		record, _ := index.Player(player.ID)
		rank := 0
		if _, _, ranked := g.board.Ranking.Score(record); ranked {
			rank, _ = index.Rank(g.board.Ranking, player.ID)
		}
		records[player.ID] = g.recordOf(record, rank)
	}
	g.records = records
}

func (g *source) recordOf(r standings.Record, rank int) values {
	record := values{g.name("played"): strconv.Itoa(r.Played()), g.name("rank"): "-"}
	if rank > 0 {
		record[g.name("rank")] = strconv.Itoa(rank)
	}
	for by := range standings.Rankings {
		record[g.name(by.Name())] = strconv.Itoa(by.Value(r))
	}
	return record
}

// places has the top ten of each ranking, and those of the usual one under shorter names too.
func (g *source) places(index standings.Index) values {
	top := values{}
	for by := range standings.Rankings {
		ranked := index.Top(by, 0, standings.LeaderboardLength)
		prefixes := []string{g.name("top_" + by.Name())}
		if by == g.board.Ranking {
			prefixes = append(prefixes, g.name("top"))
		}
		for i := range standings.LeaderboardLength {
			name, value := "-", "-"
			if i < len(ranked) {
				// Other plugins put values into markup and commands.
				name, value = ranked[i].SafeName(), strconv.Itoa(by.Value(ranked[i]))
			}
			for _, prefix := range prefixes {
				top[fmt.Sprint(prefix, "_", i+1, "_name")], top[fmt.Sprint(prefix, "_", i+1, "_value")] = name, value
			}
		}
	}
	return top
}

// activity returns the state of each player who is busy with the game, and the counts of them.
// Both leave out anybody who is not among the visible.
func (g *source) activity(call game.Call, visible map[game.PlayerID]values) (states map[game.PlayerID]string, counts values) {
	states, counts = map[game.PlayerID]string{}, values{}
	if g.game.Queues != nil {
		for name, players := range g.game.Queues(call) {
			size := 0
			for _, id := range players {
				if visible[id] != nil {
					states[id], size = queued, size+1
				}
			}
			if name != "" {
				counts[g.name("queue_"+name)] = strconv.Itoa(size)
			}
		}
	}
	counts[g.name("queue")] = strconv.Itoa(len(states))
	claimed := map[game.RoomID][]game.PlayerID{}
	for id := range visible {
		if room, found := call.RoomOf(id); found && states[id] == "" && g.hasKind(room.Kind) {
			claimed[room] = append(claimed[room], id)
		}
	}
	players := 0
	for id, people := range claimed {
		// A room that has just closed leaves its people idle.
		_ = call.Read(id, func(room game.Room, _ game.RoomView) error {
			for _, person := range people {
				if spectated, ok := room.(game.Spectated); ok && spectated.IsSpectator(person) {
					states[person] = watching
				} else {
					states[person], players = playing, players+1
				}
			}
			return nil
		})
	}
	counts[g.name("playing")] = strconv.Itoa(players)
	return states, counts
}

func (g *source) hasKind(name string) bool {
	return slices.ContainsFunc(g.game.Rooms, func(kind game.AnyKind) bool { return kind.Untyped().Name == name })
}
