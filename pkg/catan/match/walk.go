package match

import (
	"math"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The permission nodes of the perks.
const (
	Speed1     = "settlers.speed1"
	Speed2     = "settlers.speed2"
	StoneTools = "settlers.stone_tools"
)

const (
	usualSpeed = 0.2
	// unstuckWait keeps /set.unstuck from being a way to travel or to flee.
	unstuckWait = 30 * time.Second
)

// notePerks updates a player's perks from their permissions, which arrive with each of their actions.
func (t matchTx) notePerks(p *person, sender game.Sender) {
	switch {
	case sender.Has(Speed2):
		p.RoadPerk = 2
	case sender.Has(Speed1):
		p.RoadPerk = 1
	default:
		p.RoadPerk = 0
	}
	// It fails only once the match is over, when perks no longer matter.
	_ = t.Game.SetPerks(p.settler(), rules.Perks{StoneTools: sender.Has(StoneTools)})
}

func (r *Room) speed(p *person, s *rules.Settler) float64 {
	speed := usualSpeed
	if p.OnOwnRoad && p.RoadPerk > 0 {
		speed = r.options().RoadSpeeds[p.RoadPerk-1]
	}
	return speed * r.Game.Config.Pace(&s.Hands)
}

func (t matchTx) moved(event game.Moved) {
	p, s, err := t.player(event.Sender.ID)
	if err != nil {
		return
	}
	t.notePerks(p, event.Sender)
	wasAt := p.AtPiles
	p.OnOwnRoad, p.AtPiles, p.Lot = false, nil, lotAmong(event.Zones)
	for _, zone := range event.Zones {
		if hex, ok := numbered(zone, "hex-zone"); ok {
			t.Explored[s.Team][hex] = true
		} else if edge, ok := numbered(zone, "road-zone"); ok && t.Game.HasRoad(s.Team, rules.Edge(edge)) {
			p.OnOwnRoad = true
		} else if pile, ok := numbered(zone, "pile-zone"); ok {
			if p.AtPiles = append(p.AtPiles, pile); !slices.Contains(wasAt, pile) {
				t.pickUp(p, pile)
			}
		}
	}
}

func (t matchTx) pickUp(p *person, pile int) {
	got, err := t.Game.PickUp(p.settler(), pile)
	if err != nil {
		t.hint(p, game.T("<red>You can't pick that up: <0>.", err))
		return
	}
	t.hint(p, game.T("<green>Picked up <0>.", got))
	t.play(p, "minecraft:entity.item.pickup")
}

func (t matchTx) drop(p *person, token string, at game.Location) error {
	switch token {
	case bookToken:
		t.hint(p, game.T("<gray>You will want that: right-click it to craft."))
		return nil
	case mapToken:
		p.NoMap = true
		t.hint(p, game.T("<gray>/set.givemap brings your map back."))
		return nil
	}
	if err := t.Game.Drop(p.settler(), itemOf(token), 1, rules.Point{X: at.X, Z: at.Z}, at.Y); err != nil {
		return err
	}
	p.AtPiles = append(p.AtPiles, t.Game.LastPile)
	return nil
}

func (t matchTx) died(event game.Died) {
	p, _, err := t.player(event.Player.ID)
	if err != nil {
		return
	}
	t.closeWindow(p)
	at := event.At
	// What falls into the sea or the void floats at the top, where it can be fetched.
	height := max(at.Y, float64(min(t.island.Height(at.Block().X, at.Block().Z), island.Ground)+1))
	if lost, err := t.Game.Die(p.settler(), rules.Point{X: at.X, Z: at.Z}, height); err == nil && lost.Total() > 0 {
		p.AtPiles = append(p.AtPiles, t.Game.LastPile)
		t.tx.Tell(p.ID, game.T("<yellow>You dropped <0> at <1>.", lost, at.Block()))
	}
}

// Unstuck puts a player on the nearest lane.
func (r *Room) Unstuck(tx game.Tx, sender game.Sender) error {
	return r.act(tx, func(t matchTx) error {
		p, _, err := t.player(sender.ID)
		if err != nil {
			return err
		}
		if wait := p.NextUnstuck - t.now; wait > 0 {
			return game.T("Wait <0> s before using that again.", math.Ceil(wait.Seconds()))
		}
		p.NextUnstuck = t.now + unstuckWait
		here, nearest := rules.Point{X: sender.Location.X, Z: sender.Location.Z}, t.island.Edge(0)
		for e := range rules.Edge(rules.Edges) {
			if marker := t.island.Edge(e); pointOf(marker).Distance(here) < pointOf(nearest).Distance(here) {
				nearest = marker
			}
		}
		t.moveTo(p, nearest.Up(1), sender.Location)
		return nil
	})
}

func pointOf(pos voxel.Pos) rules.Point {
	return rules.Point{X: float64(pos.X) + 0.5, Z: float64(pos.Z) + 0.5}
}
