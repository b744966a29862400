package match

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// A lot is a zone where a building or the robber can appear. A room is not told where players stand,
// so it uses these zones to find those who would be walled in.
const (
	lotPrefix = "lot/"
	cornerLot = lotPrefix + "corner"
	robberLot = lotPrefix + "robber"
)

func (v *sceneBuilder) describeLots() {
	put := func(key string, box voxel.Box) {
		v.scene.Put(key, game.Zone{Region: game.Region{World: v.world, Box: box}})
	}
	for c := range rules.Corner(rules.Corners) {
		put(keyOf(cornerLot, c), v.island.City(c, rules.Blue).Box)
	}
	for h := range rules.Hex(rules.Hexes) {
		put(keyOf(robberLot, h), v.island.Robber(h).Bounds())
	}
}

func lotAmong(zones []string) string {
	for _, zone := range zones {
		if strings.HasPrefix(zone, lotPrefix) {
			return zone
		}
	}
	return ""
}

// makeWay moves whoever stands where the news puts something solid.
func (t matchTx) makeWay(news rules.News) {
	switch news := news.(type) {
	case rules.Built:
		if news.Piece != rules.Road {
			t.makeWayForBuilding(news)
		}
	case rules.RolledSeven:
		t.makeWayForRobber()
	case rules.Played:
		if news.Card == rules.Knight {
			t.makeWayForRobber()
		}
	}
}

func (t matchTx) makeWayForBuilding(built rules.Built) {
	standing := t.Game.Buildings[built.Corner]
	building := drawBuilding(t.island, built.Corner, standing)
	for _, p := range t.People {
		if p.Lot != keyOf(cornerLot, built.Corner) || p.settler() == built.Settler {
			continue
		}
		to := game.StandingIn(t.world(), building.Outside, voxel.South)
		if s := t.Game.Settler(p.settler()); s != nil && s.Team == standing.Team {
			to = game.StandingIn(t.world(), building.Inside, voxel.North)
		}
		t.tx.Emit(game.Teleport{Player: p.ID, To: to})
	}
}

func (t matchTx) makeWayForRobber() {
	for _, p := range t.People {
		if p.Lot == keyOf(robberLot, t.Game.Robber) {
			t.tx.Emit(game.Teleport{Player: p.ID, To: game.StandingIn(t.world(), t.island.Centre(t.Game.Robber).Up(1), voxel.South)})
		}
	}
}
