package site

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// audience is who may be shown, at one moment.
type audience struct {
	visible  map[game.PlayerID]game.Player
	unlisted map[game.PlayerID]time.Time
	frozen
}

// frozen is what the site holds back for those who are vanished. It is replaced and never changed.
type frozen struct {
	since map[game.PlayerID]time.Time
	// holds and public are by topic.
	holds  map[string]map[game.PlayerID]results.Hold
	public map[string]results.Public
}

type vanishedPlayers struct {
	mu sync.Mutex
	frozen
}

func (s *Site) audience() (audience, error) {
	shown := s.freezeVanished()
	var err error
	shown.unlisted, err = s.config.Index.Unlisted()
	return shown, err
}

// freezeVanished notes where whoever has newly vanished stands, and forgets those who are no longer so.
func (s *Site) freezeVanished() audience {
	s.vanished.mu.Lock()
	defer s.vanished.mu.Unlock()
	presence, old := s.engine.Load().Presence(), s.vanished.frozen
	isNew := func(id game.PlayerID) bool { return old.since[id].IsZero() }
	if len(presence.Vanished) != len(old.since) || slices.ContainsFunc(presence.Vanished, isNew) {
		s.vanished.frozen = s.freeze(presence.Vanished, old)
	}
	return audience{visible: presence.Visible, frozen: s.vanished.frozen}
}

func (s *Site) freeze(vanished []game.PlayerID, old frozen) frozen {
	f := frozen{map[game.PlayerID]time.Time{}, map[string]map[game.PlayerID]results.Hold{}, map[string]results.Public{}}
	for _, id := range vanished {
		f.since[id] = cmp.Or(old.since[id], s.config.Now())
	}
	for _, scoring := range standings.ScoringsOf(s.config.Games) {
		index, holds, lastGame := s.config.Index.Standings(scoring.Topic), map[game.PlayerID]results.Hold{}, 0
		for _, season := range index.Seasons() {
			lastGame += season.Games
		}
		for _, id := range vanished {
			hold, held := old.holds[scoring.Topic][id]
			if !held {
				record, _ := index.Player(id)
				hold = results.Hold{LastGame: lastGame, Name: record.Name}
			}
			holds[id] = hold
		}
		f.holds[scoring.Topic], f.public[scoring.Topic] = holds, s.config.Index.Public(scoring.Topic, holds)
	}
	return f
}

// Unlisted implements [web.Request].
func (a audience) Unlisted(players ...game.PlayerID) bool {
	return slices.ContainsFunc(players, func(id game.PlayerID) bool {
		_, off := a.unlisted[id]
		return off
	})
}

// Present implements [web.Request].
func (a audience) Present(players ...game.PlayerID) bool {
	return !a.Unlisted(players...) && !slices.ContainsFunc(players, func(id game.PlayerID) bool {
		_, visible := a.visible[id]
		return id != "" && !visible
	})
}

// Vanished implements [web.Request].
func (a audience) Vanished(player game.PlayerID, topic string) (web.Moment, bool) {
	hold, vanished := a.holds[topic][player]
	return web.Moment{Time: a.since[player], LastResult: hold.LastGame}, vanished
}
