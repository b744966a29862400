package engine

import (
	"slices"
	"sync"

	"github.com/parlormc/parlor/pkg/game"
)

// claims records which room has each player and region. A transaction reserves claims as it goes, and
// at its end the room's claims are reset to those that it saved.
type claims struct {
	mu      sync.Mutex
	owners  map[game.PlayerID]game.RoomID
	players map[game.RoomID][]game.PlayerID
	regions map[game.RoomID][]game.Region
}

func newClaims() *claims {
	return &claims{
		owners:  map[game.PlayerID]game.RoomID{},
		players: map[game.RoomID][]game.PlayerID{},
		regions: map[game.RoomID][]game.Region{},
	}
}

func (c *claims) reservePlayer(id game.RoomID, player game.PlayerID) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if owner, taken := c.owners[player]; taken && owner != id {
		return &game.TakenError{By: owner}
	}
	c.owners[player] = id
	c.players[id] = append(c.players[id], player)
	return nil
}

func (c *claims) reserveRegion(id game.RoomID, region game.Region) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, owner := range c.overlapping(region) {
		if owner != id {
			return &game.TakenError{By: owner}
		}
	}
	c.regions[id] = append(c.regions[id], region)
	return nil
}

func (c *claims) reset(id game.RoomID, players []game.PlayerID, regions []game.Region) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if slices.Equal(c.players[id], players) && slices.Equal(c.regions[id], regions) {
		return
	}
	for _, player := range c.players[id] {
		delete(c.owners, player)
	}
	delete(c.players, id)
	delete(c.regions, id)
	for _, player := range players {
		c.owners[player] = id
		c.players[id] = append(c.players[id], player)
	}
	if len(regions) > 0 {
		c.regions[id] = slices.Clone(regions)
	}
}

func (c *claims) roomOf(player game.PlayerID) (game.RoomID, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	id, claimed := c.owners[player]
	return id, claimed
}

func (c *claims) playersOf(id game.RoomID) []game.PlayerID {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.players[id])
}

func (c *claims) roomsIn(region game.Region) []game.RoomID {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.overlapping(region)
}

func (c *claims) overlapping(region game.Region) []game.RoomID {
	found := map[game.RoomID]bool{}
	for id, regions := range c.regions {
		if slices.ContainsFunc(regions, region.Overlaps) {
			found[id] = true
		}
	}
	return sortedIDs(found)
}
