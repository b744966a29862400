package match

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (t matchTx) attempted(a game.Attempt) error {
	p, s, err := t.player(a.Sender.ID)
	if err != nil {
		return err
	}
	t.notePerks(p, a.Sender)
	switch {
	case a.Action == game.Drop:
		return t.drop(p, a.Token, a.Sender.Location)
	case a.Action == game.Break && a.Pos != nil:
		return t.dig(p, *a.Pos, itemOf(a.Token))
	}
	if a.Pos != nil {
		if used, err := t.useFixture(p, s, a); used {
			return err
		}
	}
	return t.useToken(p, a.Token, a.Pos, a.Sender.Location)
}

// useFixture works a chest, a workbench or a door, and reports whether the click was on one.
func (t matchTx) useFixture(p *person, s *rules.Settler, a game.Attempt) (bool, error) {
	pos := *a.Pos
	for team := range rules.Colour(rules.Colours) {
		if pos == t.island.WreckChest(team) {
			return true, t.openChest(p, team.Chest())
		}
	}
	for c, standing := range t.Game.Buildings {
		if standing == nil {
			continue
		}
		corner := rules.Corner(c)
		building := drawBuilding(t.island, corner, standing)
		switch pos {
		case building.Chest:
			return true, t.openChest(p, corner.Chest())
		case building.Workbench:
			return true, t.useWorkbench(p, s, corner, itemOf(a.Token))
		case building.Door, building.Door.Up(1):
			return true, t.passDoor(p, s, building, standing.Team, a.Sender.Location)
		}
	}
	return false, nil
}

func (t matchTx) useWorkbench(p *person, s *rules.Settler, corner rules.Corner, held rules.Item) error {
	if owner := t.Game.Buildings[corner].Team; owner != s.Team {
		return game.T("This workbench is for team <0> only.", teamName(owner))
	}
	if held == rules.City {
		return t.Game.Upgrade(p.settler(), corner)
	}
	t.open(p, window{Kind: crafting, Workbench: true})
	return nil
}

// passDoor moves a player through a hut's door. Anybody may go out, since a hut can be built around a
// rival.
func (t matchTx) passDoor(p *person, s *rules.Settler, b island.Building, owner rules.Colour, from game.Location) error {
	to := b.Outside
	if !b.Room.Contains(from.Block()) {
		if to = b.Inside; s.Team != owner {
			return game.T("This door opens for team <0> only.", teamName(owner))
		}
	}
	t.moveTo(p, to, from)
	t.play(p, "minecraft:block.iron_door.open")
	return nil
}

// moveTo teleports a player without turning their head.
func (t matchTx) moveTo(p *person, feet voxel.Pos, from game.Location) {
	to := game.StandingIn(t.world(), feet, voxel.South)
	to.Yaw, to.Pitch = from.Yaw, from.Pitch
	t.tx.Emit(game.Teleport{Player: p.ID, To: to})
}

// useToken does what a held token is for, at a block or with nil in the air.
func (t matchTx) useToken(p *person, token string, pos *voxel.Pos, from game.Location) error {
	held, id := itemOf(token), p.settler()
	switch {
	case token == bookToken:
		t.open(p, window{Kind: crafting})
	case held == rules.Settlement:
		corner, ok := marked(pos, t.island.CornerAt)
		if !ok {
			return game.T("A settlement goes on a diamond block, where the lanes meet.")
		}
		return t.settle(p, corner)
	case held == rules.Road:
		edge, ok := marked(pos, t.island.EdgeAt)
		if !ok {
			return game.T("A road goes on an emerald block, halfway along a lane.")
		}
		return t.Game.BuildRoad(id, edge)
	case held == rules.City:
		return game.T("A city goes on the workbench in one of your settlements.")
	case held == rules.Knight:
		hex, ok := marked(pos, t.island.CentreAt)
		if !ok {
			return game.T("A knight goes on the gold block in the middle of a hex, and sends the robber there.")
		}
		return t.sendKnight(p, hex)
	case held.IsNovelty():
		hex, ok := t.island.HexAt(from.Block())
		if !ok {
			hex = -1
		}
		return t.Game.Wield(id, held, hex)
	case held == rules.Monopoly:
		if err := t.Game.CanPlay(id, held, t.now); err != nil {
			return err
		}
		t.open(p, window{Kind: monopoly})
	case held.IsCard():
		return t.Game.Play(id, rules.Play{Card: held}, t.now)
	}
	return nil
}

// sendKnight asks whom to rob only if there is a choice.
func (t matchTx) sendKnight(p *person, hex rules.Hex) error {
	s := t.Game.Settler(p.settler())
	if hex == t.Game.Robber || len(t.Game.Victims(s.Team, hex)) < 2 || t.Game.CanPlay(s.ID, rules.Knight, t.now) != nil {
		return t.playKnight(s, hex, nil)
	}
	t.open(p, window{Kind: knight, Hex: hex})
	return nil
}

func (t matchTx) playKnight(s *rules.Settler, hex rules.Hex, victim *rules.Colour) error {
	return t.Game.Play(s.ID, rules.Play{Card: rules.Knight, Hex: hex, Victim: victim, Luck: t.tx.Rand().Uint32()}, t.now)
}

func (t matchTx) settle(p *person, corner rules.Corner) error {
	if err := t.Game.Settle(p.settler(), corner); err != nil {
		return err
	}
	hut := drawBuilding(t.island, corner, t.Game.Buildings[corner])
	toChest := hut.Chest.Sub(hut.Inside)
	t.moveTo(p, hut.Inside, game.Location{Yaw: math.Atan2(float64(-toChest.X), float64(toChest.Z)) * 180 / math.Pi, Pitch: 20})
	return nil
}

func marked[T any](pos *voxel.Pos, find func(voxel.Pos) (T, bool)) (place T, ok bool) {
	if pos == nil {
		return place, false
	}
	return find(*pos)
}
