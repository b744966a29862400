package site

import (
	"slices"
	"sync"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// audience is who may be shown, at one moment.
type audience struct {
	visible  map[game.PlayerID]game.Player
	unlisted map[game.PlayerID]time.Time
	// frozen has each vanished player's standing, by topic.
	frozen map[game.PlayerID]map[string]frozenStanding
}

// frozenStanding is how a player stood when they vanished. The site goes on showing that, since a new
// result or a change in their record would give them away.
type frozenStanding struct {
	record standings.Record
	found  bool
	// place is in the ranking of the topic's leaderboard, and lastGame is the number of the topic's last.
	season, place, lastGame int
	at                      time.Time
}

type vanishedPlayers struct {
	mu sync.Mutex
	// frozen is replaced and never changed.
	frozen map[game.PlayerID]map[string]frozenStanding
}

func (s *Site) audience() (audience, error) {
	shown := s.freezeVanished()
	var err error
	shown.unlisted, err = s.config.Index.Unlisted()
	return shown, err
}

// freezeVanished notes the standing of whoever has newly vanished, and forgets those who are no longer so.
func (s *Site) freezeVanished() audience {
	s.vanished.mu.Lock()
	defer s.vanished.mu.Unlock()
	presence := s.engine.Load().Presence()
	frozen := map[game.PlayerID]map[string]frozenStanding{}
	for _, id := range presence.Vanished {
		if frozen[id] = s.vanished.frozen[id]; frozen[id] == nil {
			frozen[id] = s.freeze(id)
		}
	}
	s.vanished.frozen = frozen
	return audience{visible: presence.Visible, frozen: frozen}
}

func (s *Site) freeze(id game.PlayerID) map[string]frozenStanding {
	byTopic := map[string]frozenStanding{}
	for _, scoring := range standings.ScoringsOf(s.config.Games) {
		index := s.config.Index.Standings(scoring.Topic)
		f := frozenStanding{at: s.config.Now()}
		for _, season := range index.Seasons() {
			f.season, f.lastGame = season.Number, f.lastGame+season.Games
		}
		f.record, f.found = index.Player(id)
		if part := s.sectionOf(scoring.Topic); part != nil {
			f.place, _ = index.Rank(part.ranking(index), id)
		}
		byTopic[scoring.Topic] = f
	}
	return byTopic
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
	f, vanished := a.frozen[player][topic]
	return web.Moment{Time: f.at, LastResult: f.lastGame}, vanished
}
