package sidecar_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// camp is a standing room that tells Ann what it hears.
type camp struct{}

func (*camp) Handle(tx game.Tx, event game.Event) error {
	var heard []any
	switch e := event.(type) {
	case game.Attempt:
		heard = []any{e.Sender.Name, e.Action, e.Key, e.Token, *e.Pos}
	case game.Click:
		heard = []any{e.Name, "clicked", e.Key, e.Permissions}
	case game.Choice:
		heard = []any{e.Name, "chose", e.Slot, e.Permissions}
	case game.Dismissed:
		heard = []any{e.Player.Name, "closed", e.Key}
	case game.Touched:
		heard = []any{e.Sender.Name, "touched", e.Key, e.Token}
	case game.Slain:
		heard = []any{"slain", e.Key}
	case game.Done:
		heard = []any{"done", e.Key}
	case game.Moved:
		heard = []any{e.Sender.Name, "in", e.Zones}
	case game.Died:
		heard = []any{e.Player.Name, "died in", e.At.World}
	case game.Idle:
		heard = []any{e.Player.Name, "idle", e.Idle}
	case game.Arrived:
		heard = []any{e.Player.Name, "arrived in", tx.Server().MainWorld}
	default:
		return nil
	}
	tx.Tell(ann().ID, game.T("<0>", heard))
	return nil
}

func (*camp) Describe(scene game.Scene) {
	scene.Put("guard", game.Guard{})
	scene.Put("wolf", game.Entity{})
	scene.Put("reward", game.Errand{})
	scene.Put("nap", game.IdleWatch{})
	scene.Put("pot", game.Target{})
	scene.Put("dishes", game.Menu{})
	scene.Put("ashes", game.Restore{Volume: voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, voxel.Air)})
}

func camping() game.Game {
	camps := game.Kind[*camp]{Name: "camp", New: func() *camp { return new(camp) }}
	return game.Game{Name: "camping", Rooms: []game.AnyKind{camps}, Standing: []game.RoomID{camps.ID("a")}, Commands: []game.Command{{
		Name: "camp", Aliases: []string{"tent pitch"},
		Run: func(call game.Call) error {
			return camps.Update(call, "a", func(_ *camp, tx game.Tx) error { return tx.Claim(ann().ID) })
		},
	}, {
		Name: "who", Usage: "<player>",
		Run: func(call game.Call) error {
			players, err := call.Players(call.Args()[0])
			for _, player := range players {
				call.Reply(game.Plain(player.Name))
			}
			return err
		},
	}}}
}

func TestWhatHappensInTheWorldReachesItsRoom(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), camping()))
	b.handshake()
	wantEqual(t, "an alias is declared", b.held["@sidecar/games/command/tent"] != "", true)
	wantEqual(t, "claimed", b.run("camp").OK, true)
	bob := game.Player{ID: "bob", Name: "Bob"}
	press := func(key string) wire.Press {
		return wire.Press{At: b.now(), Sender: game.Sender{Player: ann(), Permissions: []string{"camp.cook"}}, Key: key, Hash: b.held[key]}
	}
	deed := func(key string) wire.Deed {
		return wire.Deed{Press: press(key), Token: "axe"}
	}
	hears := func(messageType string, body any, want string) {
		t.Helper()
		b.send(messageType, body)
		wantEqual(t, messageType, next[game.Say](b, "say").Text.String(), want)
	}

	// None of these may be heard, or it would come before those below.
	b.send("slain", wire.Slain{Key: "camp/a/wolf", Hash: "earlier"})
	b.send("done", wire.Done{Key: "camp/a/gone", Hash: "earlier"})
	b.send("done", wire.Done{Key: "nonsense"})
	b.send("moved", wire.Moved{Sender: game.Sender{Player: bob}, Zones: []string{"camp/a/fire"}})
	b.send("died", wire.Died{Player: bob})
	b.send("idle", wire.Idle{Player: ann(), Key: "camp/a/nap", Hash: "earlier"})

	hears("attempt", wire.Attempt{Deed: deed("camp/a/guard"), Action: game.Break, Pos: &voxel.Pos{X: 1}}, "[Ann break guard axe 1 0 0]")
	hears("touched", wire.Touched{Deed: deed("camp/a/wolf")}, "[Ann touched wolf axe]")
	hears("slain", wire.Slain{Key: "camp/a/wolf", Hash: b.held["camp/a/wolf"]}, "[slain wolf]")
	hears("done", wire.Done{Key: "camp/a/reward", Hash: b.held["camp/a/reward"]}, "[done reward]")
	hears("done", wire.Done{Key: "camp/a/ashes", Hash: b.held["camp/a/ashes"]}, "[done ashes]")
	hears("click", wire.Click{Press: press("camp/a/pot")}, "[Ann clicked pot [camp.cook]]")
	hears("choice", wire.Choice{Press: press("camp/a/dishes"), Slot: 2}, "[Ann chose 2 [camp.cook]]")
	late := press("camp/a/dishes").Touch()
	late.At -= 2 * patience.Milliseconds()
	hears("dismiss", wire.Dismiss{Touch: late}, "[Ann closed dishes]")
	hears("moved", wire.Moved{Sender: game.Sender{Player: ann()}, Zones: []string{"camp/a/road/1", "camp/b/fire"}}, "[Ann in [road/1]]")
	hears("died", wire.Died{Player: ann(), Location: game.Location{World: "isle"}}, "[Ann died in isle]")
	hears("idle", wire.Idle{Player: ann(), Key: "camp/a/nap", Hash: b.held["camp/a/nap"], Idle: true}, "[Ann idle true]")
	b.send("server", wire.Server{Server: game.Server{MainWorld: "hub"}})
	hears("join", wire.Join{Player: bob}, "[Bob arrived in hub]")
}

func TestPlayersAreFoundByNameOrSelector(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), camping()))
	b.handshake()
	selected := map[string][]game.Player{"@a": {ann(), {ID: "bob", Name: "Bob"}}, "@r": {}}
	for arg, want := range map[string]string{
		"aNN":   "[Ann]",
		"@a":    "[Ann Bob]",
		"<red>": "[Nobody named <red> is online.]",
		"@r":    "[The selector @r matches no player, or you may not use selectors.]",
	} {
		b.send("command", wire.Command{At: b.now(), Line: "who " + arg, Selected: selected})
		wantEqual(t, arg, fmt.Sprint(next[wire.Reply](b, "reply").Lines), want)
	}
}

func TestAGameThatIsSwitchedOffLeavesTheServerAndKeepsItsRooms(t *testing.T) {
	dir := t.TempDir()
	running := start(t, dir, race())
	b := withTrack(running)
	b.click(b.aim(5))
	b.takeChanges()
	restart := func(config string, games ...game.Game) string {
		running.stop()
		check(t, os.WriteFile(filepath.Join(dir, "config.yml"), []byte(config), 0o600))
		running = start(t, dir, games...)
		b.connect(running)
		return b.handshake()
	}
	unstartable := camping()
	unstartable.Start = func(game.Env) error { return os.ErrInvalid }

	wantEqual(t, "off", restart("race: {enabled: false}\ncamping: {enabled: false}", race(), unstartable),
		"-@sidecar/games/command/race -floor -piece/5 -piece/99 -target")
	wantEqual(t, "its command works", b.run("race build").OK, false)
	wantEqual(t, "on again", restart("race: {enabled: true}", race()),
		"+@sidecar/games/command/race +floor +piece/5 +piece/99 +target")
}

func TestAStandingRoomWithABadNameStopsTheStart(t *testing.T) {
	g := camping()
	g.Standing[0].Name = "Base Camp"
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()

	err := sidecar.Run(ctx, sidecar.Config{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)}, g)

	wantEqual(t, fmt.Sprint(err, " names the room"), strings.Contains(fmt.Sprint(err), "camp/Base Camp"), true)
}
