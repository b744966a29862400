package sidecar_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// stall is a room with ground, a visitor, and a world's name in its state and in a blob.
type stall struct {
	Site  game.Region
	Sign  game.Blob[game.Sign]
	Motto string
	Isle  bool
}

func (*stall) Handle(tx game.Tx, event game.Event) error {
	if returned, ok := event.(game.Returned); ok {
		tx.Tell(ann().ID, game.T("Returned: <0>", returned.Topic))
	}
	return nil
}

func (s *stall) Describe(scene game.Scene) {
	if s.Isle {
		scene.Put("world", game.World{Name: s.Site.World})
	}
	scene.Put("blocks", game.Blocks{World: s.Site.World, Origin: s.Site.Box.Min, Volume: voxel.Solid(s.Site.Box.Size(), "minecraft:bricks")})
	scene.Put("guard", game.Guard{Region: s.Site})
	scene.Put("sign", *s.Sign.Get(scene))
	scene.Put("visit", game.Visit{Player: ann().ID})
}

// fair has stalls of two kinds, and can open those of the first only up to a version.
func fair(version int) game.Game {
	stalls := game.Kind[*stall]{Name: "stall", Version: version, New: func() *stall { return new(stall) }}
	booths := game.Kind[*stall]{Name: "booth", New: stalls.New}
	build := func(kind game.Kind[*stall], x int, isle bool) func(game.Call) error {
		return func(call game.Call) error {
			return kind.Create(call, "a", func(s *stall, tx game.Tx) error {
				site := game.Region{World: "world", Box: voxel.Span(voxel.Pos{X: x}, voxel.Pos{X: x})}
				*s = stall{site, game.Keep(tx, &game.Sign{World: site.World}), `{"world":"world"}`, isle}
				return tx.ClaimRegion(site)
			})
		}
	}
	return game.Game{Name: "fair", Rooms: []game.AnyKind{stalls, booths}, Commands: []game.Command{
		{Name: "stall", Run: build(stalls, 0, false)},
		{Name: "isle", Run: build(stalls, 0, true)},
		{Name: "booth", Run: build(booths, 1, false)},
		{Name: "post", Run: func(call game.Call) error {
			return booths.Update(call, "a", func(_ *stall, tx game.Tx) error {
				tx.Send(stalls.ID("a"), "greetings", nil)
				return nil
			})
		}},
		{Name: "where", Run: func(call game.Call) error {
			return stalls.Update(call, "a", func(s *stall, tx game.Tx) error {
				call.Reply(game.T("<0> <1> <2> <3>", s.Site.World, s.Sign.Get(tx).World, s.Motto, fmt.Sprint(call.RoomsIn(s.Site))))
				return nil
			})
		}},
	}}
}

func (b *bridge) manage(line string) string {
	nodes := []string{"parlor.status", "parlor.rooms.list", "parlor.rooms.discard"}
	b.send("command", wire.Command{At: b.now(), Sender: game.Sender{Permissions: nodes}, Line: line})
	return fmt.Sprint(next[wire.Reply](b, "reply").Lines)
}

// setAside has a later version give some commands, and then starts one that can't open its stall.
func setAside(t *testing.T, commands ...string) (dir string, b *bridge, changes string) {
	dir = t.TempDir()
	later := start(t, dir, fair(2))
	b = newBridge(later)
	b.handshake()
	for _, line := range commands {
		wantEqual(t, line, b.run(line).OK, true)
	}
	b.takeChanges()
	later.stop()
	b.connect(start(t, dir, fair(1)))
	return dir, b, b.handshake()
}

func TestARoomThatIsSetAsideLetsGoOfItsPlayersAndItsWorld(t *testing.T) {
	_, _, changes := setAside(t, "stall")
	wantEqual(t, "in the owner's world", changes, "-stall/a/visit")
	_, _, changes = setAside(t, "isle")
	wantEqual(t, "in its own", changes, "-stall/a/blocks -stall/a/guard -stall/a/sign -stall/a/visit -stall/a/world")
}

func TestDiscardingARoomKeepsACopyAndFreesAllThatItHeld(t *testing.T) {
	dir, b, _ := setAside(t, "stall", "booth")
	b.run("post")
	wantWords(t, b.manage("parlor rooms"), "stall/a is set aside", "later version")
	wantWords(t, b.manage("parlor status"), "Set aside: stall/a")
	wantWords(t, fmt.Sprint(sidecar.Diagnose(t.Context(), sidecar.Config{Dir: dir}, fair(1))), "stall/a is set aside", "/parlor rooms discard")
	wantWords(t, b.manage("parlor rooms discard booth/a"), "No room named booth/a is set aside or suspended")
	wantWords(t, b.manage("parlor rooms discard ../../a"), "No room named")

	b.send("command", wire.Command{At: b.now(), Sender: game.Sender{Permissions: []string{"parlor.rooms.discard"}}, Line: "parlor rooms discard A"})

	wantEqual(t, "the sender hears", next[game.Say](b, "say").Text.String(), "Returned: greetings")
	wantWords(t, fmt.Sprint(next[wire.Reply](b, "reply").Lines), "Discarded stall/a")
	wantEqual(t, "changes", b.takeChanges(), "-stall/a/blocks -stall/a/guard -stall/a/sign")
	copied := must(zip.OpenReader(must(filepath.Glob(filepath.Join(dir, "discarded", "stall.a.*.zip")))[0]))
	defer copied.Close()
	wantWords(t, string(must(fs.ReadFile(copied, "record.json"))), `"version":2`)
	wantEqual(t, "blobs", len(must(fs.Glob(copied, "blobs/*.json"))), 1)
	wantWords(t, b.manage("parlor rooms"), "No room is set aside")
	wantEqual(t, "its name and ground are free", b.run("stall").OK, true)
}

func TestARoomFollowsItsWorldToANewName(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), fair(1)))
	b.handshake()
	load := func(worlds map[string]string) { b.send("server", wire.Server{Server: game.Server{Loaded: worlds}}) }
	load(map[string]string{"world": "one"})
	b.run("stall")

	load(map[string]string{"old": "one", "world": "two"})

	wantEqual(t, "state, blob, text and claim", b.manage("where"), `[old old {"world":"world"} [stall/a]]`)
	load(map[string]string{"world": "one"})
	wantEqual(t, "and back", b.manage("where"), `[world world {"world":"world"} [stall/a]]`)
}

func TestStatusNamesWhoIsOwed(t *testing.T) {
	b := newBridge(start(t, t.TempDir()))
	b.handshake()
	b.send("owed", wire.Owed{Players: []game.Player{ann()}})
	wantWords(t, b.manage("parlor status"), "Still owed their own things: Ann.")
	b.send("owed", wire.Owed{})
	wantEqual(t, "still listed", strings.Contains(b.manage("parlor status"), "Ann"), false)
}

func TestThePolicyReachesTheBridgeAsOwnersWriteIt(t *testing.T) {
	b := newBridge(start(t, folderWith(t, "players:\n  join_worlds: [Hub]\n  match_commands: [/Msg, ' ban ']\n")))
	b.handshake()
	var policy wire.PolicyPart
	check(t, json.Unmarshal(b.data["@sidecar/games/policy"], &policy))
	wantEqual(t, "the policy", fmt.Sprint(policy.Worlds, policy.Commands, policy.SpectatorCommands), "[Hub] [msg ban] [ban]")

	found := sidecar.Diagnose(t.Context(), sidecar.Config{Dir: folderWith(t, "players:\n  match_commands: [ah sell]\n")})
	wantWords(t, fmt.Sprint(found[0].Err), "match_commands", `"ah sell" is not one word`)
}

func TestAVanishedPlayerCanNeitherBeNamedNorSelected(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), camping()))
	b.handshake()
	for arg, want := range map[string]string{"Ann": "Nobody named Ann is online", "@a": "matches no player"} {
		b.send("command", wire.Command{At: b.now(), Line: "who " + arg, Selected: map[string][]game.Player{"@a": {ann()}}, Hidden: []game.PlayerID{ann().ID}})
		wantWords(t, fmt.Sprint(next[wire.Reply](b, "reply").Lines), want)
	}
}

func TestASuspendedRoomFindsItsWorldWhenThatIsLoadedLater(t *testing.T) {
	b := newBridge(start(t, t.TempDir(), fair(1)))
	b.handshake()
	load := func(worlds map[string]string) { b.send("server", wire.Server{Server: game.Server{Loaded: worlds}}) }
	load(map[string]string{"world": "one"})
	b.run("stall")
	b.stamps, b.built = nil, "minecraft:bookshelf"
	load(map[string]string{"world": "two"})
	b.manage("where")
	wantWords(t, b.manage("parlor rooms"), "stall/a is suspended", "bookshelf")

	b.built = ""
	load(map[string]string{"world": "two", "old": "one"})

	wantWords(t, b.manage("where"), "old old")
	wantWords(t, b.manage("parlor rooms"), "No room is set aside or suspended")
}

func TestARoomThatIsSetAsideStopsGuardingGroundThatLacksItsStamp(t *testing.T) {
	_, b, _ := setAside(t, "stall")
	for key, kind := range b.kinds {
		if kind == "ground" {
			b.send("unstamped", wire.Unstamped{Key: key, Hash: b.held[key]})
		}
	}
	b.manage("parlor rooms")
	wantEqual(t, "changes", b.takeChanges(), "-stall/a/blocks -stall/a/guard -stall/a/sign")
}
