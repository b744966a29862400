package engine_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// plinth is a room of a game that knows nothing of ground: it claims none, and remembers no terrain.
type plinth struct {
	At   voxel.Pos
	Rang bool
}

func (p *plinth) Handle(_ game.Tx, event game.Event) error {
	_, timer := event.(game.Timer)
	p.Rang = p.Rang || timer
	return nil
}

func (p *plinth) Describe(scene game.Scene) {
	block := map[bool]voxel.State{false: gold, true: "minecraft:bell"}[p.Rang]
	scene.Put("blocks", game.Blocks{World: gametest.World, Origin: p.At, Volume: voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, block)})
}

const gold = "minecraft:gold_block"

func plinthAt(t *testing.T, at voxel.Pos, over voxel.State) *gametest.Server {
	plinths := game.Kind[*plinth]{Name: "plinth", New: func() *plinth { return new(plinth) }}
	server := gametest.New(t, game.Game{Name: "plinths", Rooms: []game.AnyKind{plinths}, Commands: []game.Command{{
		Name: "build", Run: func(call game.Call) error {
			return plinths.Create(call, "a", func(p *plinth, tx game.Tx) error {
				p.At = at
				tx.After("ring", time.Minute)
				return nil
			})
		},
	}, {
		Name: "join", Run: func(call game.Call) error {
			return plinths.Update(call, "a", func(_ *plinth, tx game.Tx) error { return tx.Claim(call.Sender().ID) })
		},
	}}})
	server.SetBlock(at, over)
	server.Join("Ann").Run("build")
	return server
}

func wantBlock(t *testing.T, server *gametest.Server, at voxel.Pos, want voxel.State) {
	t.Helper()
	if got := server.Block(at); got != want {
		t.Errorf("there is %s at %v, want %s", got, at, want)
	}
}

func TestAnyGameDrawsOnlyOverWhatItMayReplace(t *testing.T) {
	at := voxel.Pos{Y: 70}
	for found, want := range map[voxel.State]voxel.State{
		voxel.Air: gold, "minecraft:fern": gold, gold: gold, "minecraft:granite": gold,
		"minecraft:bookshelf": "minecraft:bookshelf", "minecraft:chest": "minecraft:chest",
	} {
		server := plinthAt(t, at, "minecraft:granite")
		wantBlock(t, server, at, gold)
		server.ReplaceWorld(func() { server.SetBlock(at, found) })
		wantBlock(t, server, at, want)
	}
}

func TestAGameThatDoesNotLookStillSparesAChest(t *testing.T) {
	at := voxel.Pos{Y: 70}
	wantBlock(t, plinthAt(t, at, "minecraft:chest"), at, "minecraft:chest")
}

func TestASuspendedRoomTakesNoPlayersAndItsClockStandsStill(t *testing.T) {
	at := voxel.Pos{Y: 70}
	server := plinthAt(t, at, voxel.Air)
	server.ReplaceWorld(func() { server.SetBlock(at, "minecraft:bookshelf") })
	_, err := server.Join("Ann").Try("join")
	wantError(t, err, "a is suspended")
	server.Advance(time.Hour)

	server.ReplaceWorld(func() {})
	server.Join("Ann").Run("join")
	server.Advance(59 * time.Second)
	wantBlock(t, server, at, gold)
	server.Advance(time.Second)
	wantBlock(t, server, at, "minecraft:bell")
}
