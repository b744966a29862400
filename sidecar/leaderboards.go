package sidecar

import (
	"context"
	"slices"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/sidecar/internal/hologram"
	"github.com/parlormc/parlor/sidecar/internal/link"
	"github.com/parlormc/parlor/sidecar/internal/placeholders"
)

// refreshInterval bounds what holograms and placeholders cost, however fast results come.
const refreshInterval = time.Second

// refreshLeaderboards keeps holograms and placeholders up to date until ctx is done. It
// asks the index and not the rooms, since on a network results come from other servers too.
func (h *host) refreshLeaderboards(ctx context.Context, games []game.Game, rooms *engine.Engine, bridge *link.Link) {
	holograms, values, boards := hologram.New(games), placeholders.New(games), standings.LeaderboardsOf(games)
	shown := -1
	refresh := func(call game.Call) error {
		hello := bridge.Bridge()
		if hello == nil {
			return nil
		}
		if hello.Placeholders {
			bridge.Show(game.RoomID{Kind: "@sidecar", Name: "placeholders"}, values.Scene(call, visible(rooms, call, bridge)))
		}
		revision := 0
		for _, board := range boards {
			revision += board.In(call).Revision()
		}
		if revision != shown {
			if err := holograms.Refresh(call); err != nil {
				return err
			}
		}
		shown = revision
		return nil
	}
	ticks := time.NewTicker(refreshInterval)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
			if err := rooms.Do(refresh); err != nil && ctx.Err() == nil {
				h.config.Log.Warn("Holograms or placeholders may be out of date", "cause", err)
			}
		}
	}
}

// visible returns the players who are online and have not vanished. It is laxer than the website, since one
// player who hides all others would otherwise empty every scoreboard.
func visible(rooms *engine.Engine, call game.Call, bridge *link.Link) []game.Player {
	// Asking before and after covers a vanished player who logs in or out meanwhile.
	before, connected, online, after := bridge.Vanished(), rooms.Presence().Connected, call.Online(), bridge.Vanished()
	return slices.DeleteFunc(online, func(p game.Player) bool {
		return !connected || slices.Contains(before, p.ID) || slices.Contains(after, p.ID)
	})
}
