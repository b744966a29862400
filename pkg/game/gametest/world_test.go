package gametest_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// notice is a sign at the origin, which an operator's click takes down.
type notice struct {
	Until           int64
	Down, Restoring bool
}

func (n *notice) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Resumed:
		n.Until = tx.Now().Add(90 * time.Second).UnixMilli()
	case game.Click:
		n.Down = event.Has("notice.remove")
		n.Restoring = n.Down
	case game.Done:
		n.Restoring = false
	}
	return nil
}

func (n *notice) Describe(scene game.Scene) {
	if n.Restoring {
		scene.Put("terrain", game.Restore{World: gametest.World, Volume: voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, "minecraft:dirt")})
	}
	if !n.Down {
		scene.Put("blocks", game.Blocks{World: gametest.World, Volume: voxel.Solid(voxel.Pos{X: 2, Y: 1, Z: 1}, "minecraft:oak_sign")})
		scene.Put("words", game.Sign{World: gametest.World, Lines: []game.Line{{Text: game.Plain("Closes in"), Until: n.Until}, {Until: n.Until}}})
		scene.Put("target", game.Target{Region: game.Region{World: gametest.World}})
	}
}

func noticeboard(t *testing.T) *gametest.Server {
	notices := game.Kind[*notice]{Name: "notice", New: func() *notice { return new(notice) }}
	return gametest.New(t, game.Game{
		Name:        "notices",
		Rooms:       []game.AnyKind{notices},
		Standing:    []game.RoomID{notices.ID("a")},
		Permissions: []game.Permission{{Node: "notice.remove", Grant: game.Operators}},
	})
}

func TestASignCountsDown(t *testing.T) {
	server := noticeboard(t)
	server.Advance(24500 * time.Millisecond)
	if got := fmt.Sprintf("%q", server.Sign(voxel.Pos{})); got != `["Closes in 1:06" "1:06"]` {
		t.Errorf("the sign says %s", got)
	}
}

func TestAClickCarriesPermissionsAndARestoreHappensOnce(t *testing.T) {
	server := noticeboard(t)
	want := func(when string, x int, state voxel.State) {
		t.Helper()
		if got := server.Block(voxel.Pos{X: x}); got != state {
			t.Errorf("%s, there is %s and not %s", when, got, state)
		}
	}
	ann := server.Join("Ann")
	ann.Click(voxel.Pos{})
	want("after a guest's click", 0, "minecraft:oak_sign")

	ann.Operator = true
	ann.Click(voxel.Pos{})
	want("after an operator's click", 0, "minecraft:dirt")
	want("beside the restore", 1, "minecraft:oak_sign")

	server.SetBlock(voxel.Pos{}, "minecraft:chest")
	server.Crash(time.Minute)
	server.SaveWorld()
	want("after building there", 0, "minecraft:chest")
	if left := gametest.Parts[game.Restore](server); len(left) > 0 {
		t.Errorf("still restoring %v", left)
	}
}
