package wire_test

import (
	"encoding/json"
	"maps"
	"testing"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// samples returns what each file in testdata means, by its path without ".json".
func samples() map[string]any {
	ann := game.Player{ID: "0f8fad5b-d9cb-469f-a165-70867728950e", Name: "Ann"}
	box := voxel.Span(voxel.Pos{X: -16, Y: 64, Z: 33}, voxel.Pos{X: -1, Y: 71, Z: 40})
	region := game.Region{World: "world", Box: box}
	at := game.Location{World: "world", X: -7.5, Y: 65, Z: 34.25, Yaw: -90, Pitch: 22.5}
	text := game.T("<gold><0> says <1>", `Zoë <red> & "co" ♞`, game.T("<b><0>", "check"))
	sender := game.Sender{Player: ann, Location: at, Permissions: []string{"chess.play", "chess.move"}}
	console := game.Sender{Player: game.Player{Name: "Console"}, Location: at, Permissions: []string{}}
	press := func(key string) wire.Press {
		return wire.Press{At: 90210, Sender: sender, Key: "chess-board/park/" + key, Hash: "h1"}
	}
	permission := func(grant game.Grant) wire.PermissionPart {
		return wire.PermissionPart{Permission: game.Permission{Node: "chess.play", Description: "Take a seat", Grant: grant}}
	}
	// Only the catalogue writes a text in this form.
	translated := []byte(`{"world": "world", "box": {"min": {"x": 1, "y": 1, "z": 1}, "max": {"x": 2, "y": 2, "z": 2}},
		"notice": {"markup": "No", "translations": {"de": {"markup": "Nein"}, "es": {"silent": true}}}}`)
	unselected := map[string][]game.Player{}
	hidden, falling := []game.PlayerID{"16fd2706-8baf-433b-82eb-8c7fada847da"}, sender
	falling.Hindrance = game.Falling
	all := map[string]any{
		"up/vanished":       &wire.Vanished{Players: []game.PlayerID{ann.ID}, FromMost: []game.PlayerID{ann.ID}},
		"up/owed":           &wire.Owed{Players: []game.Player{ann}},
		"up/unstamped":      &wire.Unstamped{Key: "chess-board/park/@ground/k3", Hash: "h1"},
		"down/read.stamp":   wire.Read{ID: 12, Region: region, Raw: true, Stamp: "k3"},
		"down/scene.ground": engine.Ground{Region: region, Stamp: "k3", Evict: true},
		"down/scene.policy": wire.PolicyPart{Worlds: []string{"world"}, Commands: []string{"msg", "ban"}, SpectatorCommands: []string{"ban"}, CommandsExempt: "parlor.bypass.commands", WorldsExempt: "parlor.bypass.worlds"},

		"up/locale":             &wire.Locale{Player: ann.ID, Locale: "de_at"},
		"down/scene.notices":    wire.NoticesPart{Wording: map[string]game.Text{"Play on.": game.T("Weiter.")}},
		"down/scene.translated": wire.Scene{Put: []wire.Entry{{Key: "room/a/part", Hash: "h1", Kind: "guard", Data: translated}}},

		"up/hello":           &wire.Hello{Version: "0.1.0", Host: "paper", Minecraft: "1.21.4", Placeholders: true},
		"up/beat":            &wire.BridgeBeat{Stalled: true},
		"up/holding":         &wire.Holding{Parts: map[string]string{"chess-board/park/guard": "h1", "chess-board/park/shell": "h2"}, Kinds: map[string]string{"chess-board/park/guard": "guard", "chess-board/park/shell": "blocks"}},
		"up/roster":          &wire.Roster{Players: []game.Player{ann}},
		"up/join":            &wire.Join{Player: ann},
		"up/quit":            &wire.Quit{Player: ann},
		"up/command":         &wire.Command{ID: 12, At: 90210, Sender: sender, Line: "chess move e4", Selected: unselected, Hidden: hidden},
		"up/command.console": &wire.Command{ID: 12, At: 90210, Sender: console, Line: "chess fen", Selected: unselected, Hidden: []game.PlayerID{}},
		"up/complete":        &wire.Complete{ID: 12, Sender: falling, Line: "chess mo", Hidden: hidden},
		"up/click":           &wire.Click{Press: press("target"), Pos: box.Min},
		"up/choice":          &wire.Choice{Press: press("promotion"), Slot: 7},
		"up/dismiss":         &wire.Dismiss{Touch: press("promotion").Touch()},
		"up/region":          &wire.Region{ID: 12, MinY: -64, MaxY: 319, Volume: logsOnStone(), BlockEntities: []voxel.Pos{box.Min}, Stamps: []string{"k3"}},
		"up/region.error":    &wire.Region{ID: 12, BlockEntities: []voxel.Pos{}, Stamps: []string{}, Error: "no such world"},
		"up/probed": &wire.Probed{
			ID: 12, Started: 1893499200000, Java: "Temurin 25", Software: []string{"Paper 26.2", "Parlor 0.1.0"}, Worlds: []string{"world"},
			MainTime: 13000, Reloaded: true, Owed: true, Error: "no such chunk",
			Chunk: &wire.ProbedChunk{Time: 6000, MapColor: 11, Entities: []string{"minecraft:sheep"}},
			Player: &wire.ProbedPlayer{
				Location: at, Mode: "survival", Dead: true, Level: 3, Tokens: []string{"wood"}, Waiting: true,
				Items: map[int]wire.ItemSummary{4: {Item: "minecraft:diamond", Count: 3, Data: -7}},
			},
		},
		"up/problem": &wire.Problem{Key: "chess-board/park/shell", Reason: "no such block"},

		"down/call":         wire.Call{},
		"down/welcome":      wire.Welcome{Version: "0.1.0", Clock: 90210},
		"down/beat":         wire.Beat{Clock: 90210},
		"down/scene":        wire.Scene{Remove: []string{"chess-board/park/piece/e2"}},
		"down/synced":       wire.Synced{},
		"down/reply":        wire.Reply{ID: 12, OK: true, Lines: []game.Text{text}},
		"down/reply.silent": wire.Reply{ID: 12},
		"down/completions":  wire.Completions{ID: 12, Options: []string{"e3", "e4"}},
		"down/probe":        wire.Probe{ID: 12, World: "isle", Pos: box.Min, Player: ann.ID, Reload: true},
		"down/read":         wire.Read{ID: 12, Region: region},

		"down/say":            game.Say{Player: ann.ID, Place: game.Chat, Text: text},
		"down/say.action_bar": game.Say{Player: ann.ID, Place: game.ActionBar, Text: game.Plain("Your move")},
		"down/say.title":      game.Say{Player: ann.ID, Place: game.Title, Text: game.Plain("Draw"), Permission: "chess.watch"},
		"down/say.stock":      game.Say{Player: ann.ID, Place: game.Chat, Text: game.Capital(game.TN(1, "one <0>", "many of <0>", game.TC("a card", "ace")))},
		"down/teleport":       game.Teleport{Player: ann.ID, To: at, Hover: true},

		"down/scene.blocks":            game.Blocks{World: "world", Origin: box.Min, Layer: 3, Volume: logsOnStone(), Revision: 2},
		"down/scene.restore":           game.Restore{World: "world", Origin: box.Min, Volume: logsOnStone(), Since: 1893499200000},
		"down/scene.sign":              game.Sign{World: "world", Pos: box.Min, Lines: []game.Line{{Text: game.Plain("White")}, {Text: game.Plain("Left"), Until: 1893499200000}}},
		"down/scene.guard":             game.Guard{Region: region, Priority: 5, Allow: []game.Action{game.Use, game.Spawn}, Deny: []game.Action{game.Break, game.Build, game.Change}, Notice: text},
		"down/scene.guard.bare":        game.Guard{Region: region},
		"down/scene.target":            game.Target{Region: region, Through: new(box.Grow(voxel.Pos{X: 1, Y: 1, Z: 1})), Reach: 96, Revision: 4},
		"down/scene.visit":             game.Visit{Player: ann.ID, Since: 1893499200000, World: "world", Site: box, Range: 32, Entrance: &at, Fly: true},
		"down/scene.visit.shielded":    game.Visit{Player: ann.ID, Since: 1893499200000, World: "world", Site: box, Shield: true},
		"down/scene.menu":              game.Menu{Player: ann.ID, Title: text, Rows: 2, Buttons: []game.Button{{Slot: 7, Item: "minecraft:candle", Name: game.Plain("Bishop")}}},
		"down/scene.placeholders":      wire.PlaceholdersPart{Player: ann.ID, Values: map[string]string{"chess_rating": "1016"}},
		"down/scene.outline":           game.Outline{Player: ann.ID, Region: region},
		"down/scene.command":           wire.CommandPart{Name: "chess", Description: "Play chess"},
		"down/scene.permission":        permission(game.Everyone),
		"down/scene.permission.op":     permission(game.Operators),
		"down/scene.permission.nobody": permission(game.Nobody),
	}
	maps.Copy(all, matchSamples(sender, region))
	maps.Copy(all, buildSamples(sender, region))
	return all
}

// matchSamples is the part of [samples] that a game in a world of its own needs.
func matchSamples(sender game.Sender, region game.Region) map[string]any {
	const now = 1893499200000
	ann, at, box := sender.Player, sender.Location, region.Box
	deed := func(key, token string) wire.Deed {
		return wire.Deed{Press: wire.Press{At: 90210, Sender: sender, Key: "match/one/" + key, Hash: "h1"}, Token: token}
	}
	worn := func(key string) *game.Token {
		return &game.Token{Key: key, Count: 1, Item: "minecraft:leather_" + key, Name: game.Plain("Red"), Dye: 0xB02E26}
	}
	wood := game.Token{Key: "wood", Count: 3, Item: "minecraft:oak_log", Name: game.Plain("Wood"), Lore: []game.Text{game.Plain("From forests")}}
	brick := game.Button{Item: "minecraft:brick", Name: game.Plain("Brick"), Lore: []game.Text{game.Plain("Needs clay")}, Count: 3}
	lines := []game.Line{{Text: game.Plain("Red 2")}, {Text: game.Plain("Next roll"), Until: now}}
	admin := game.Permission{Node: "chess.admin", Description: "Run the club", Grant: game.Operators, Children: []string{"chess.play"}}
	selected := map[string][]game.Player{"@p": {ann}, "@a[tag=x]": {}}
	return map[string]any{
		"up/command.selectors": &wire.Command{ID: 12, At: 90210, Sender: sender, Line: "set.q @p @a[tag=x]", Selected: selected, Hidden: []game.PlayerID{}},
		"up/server":            &wire.Server{Server: game.Server{MainWorld: "world", Worlds: []string{"world", "world_nether"}, Loaded: map[string]string{"world": "7c9e6679"}}},
		"up/attempt":           &wire.Attempt{Deed: deed("guard", "axe"), Action: game.Break, Pos: &box.Min},
		"up/attempt.drop":      &wire.Attempt{Deed: deed("guard", "axe"), Action: game.Drop},
		"up/touched":           &wire.Touched{Deed: deed("sheep", "shears")},
		"up/slain":             &wire.Slain{Key: "match/one/robber", Hash: "h1"},
		"up/done":              &wire.Done{Key: "match/one/reward", Hash: "h1"},
		"up/moved":             &wire.Moved{Sender: sender, Zones: []string{"match/one/road"}},
		"up/died":              &wire.Died{Player: ann, Location: at},
		"up/idle":              &wire.Idle{Player: ann, Key: "match/one/idle", Hash: "h1", Idle: true},

		"down/lendmap":   game.LendMap{Player: ann.ID, Scale: 2, Name: game.Plain("Map"), Lent: game.Plain("Here"), NoRoom: game.Plain("Full")},
		"down/tospawn":   game.ToSpawn{Player: ann.ID, World: "lobby", IfElsewhere: true},
		"down/broadcast": game.Broadcast{World: "lobby", Text: game.T("A match starts"), From: ann.ID},
		"down/sound":     game.Sound{Player: ann.ID, Key: "minecraft:entity.item.pickup"},
		"down/perform":   game.Perform{Player: ann.ID, Line: "parlor arrive"},
		"down/connect":   game.Connect{Player: ann.ID, Server: "lobby"},

		"down/scene.guard.relay":        game.Guard{Region: region, Relay: []game.Action{game.Break, game.Use, game.Drop}, Exempt: "settlers.build"},
		"down/scene.visit.stashed":      game.Visit{Player: ann.ID, Since: now, World: "world", Site: box, Stash: true, Spectate: true, Team: "red", Exit: "lobby"},
		"down/scene.menu.lore":          game.Menu{Player: ann.ID, Title: game.Plain("Craft"), Rows: 1, Buttons: []game.Button{brick}},
		"down/scene.permission.parent":  wire.PermissionPart{Permission: admin},
		"down/scene.world":              game.World{Name: "isle", Blueprints: 2, Template: "base", Layers: []voxel.State{"minecraft:stone", "minecraft:water"}, Bottom: 60, Spawn: box.Min, PvP: true},
		"down/scene.world.kept":         game.World{Name: "lobby", Spawn: box.Min, Keep: true},
		"down/scene.blueprint":          game.Blueprint{World: "isle", Origin: box.Min, Volume: logsOnStone()},
		"down/scene.blueprint.deflated": game.Blueprint{World: "isle", Origin: box.Min, Volume: stripes()},
		"down/scene.hands":              game.Hands{Player: ann.ID, Tokens: []game.Token{wood}, Head: worn("helmet"), Chest: worn("chestplate"), Legs: worn("leggings"), Feet: worn("boots")},
		"down/scene.hands.empty":        game.Hands{Player: ann.ID},
		"down/scene.pace":               game.Pace{Player: ann.ID, Speed: 0.25},
		"down/scene.sidebar":            game.Sidebar{Players: []game.PlayerID{ann.ID}, Title: game.Plain("Points"), Lines: lines},
		"down/scene.banner":             game.Banner{Player: ann.ID, Text: game.Plain("Place a road")},
		"down/scene.chart":              game.Map{Players: []game.PlayerID{ann.ID}, Area: box, Pixels: []byte{34, 0, 200, 255}, ShowOthers: true},
		"down/scene.namecolors":         game.NameColors{Players: []game.PlayerID{ann.ID}, Colors: map[string]string{"Ann": "red"}},
		"down/scene.idlewatch":          game.IdleWatch{Player: ann.ID, Seconds: 90},
		"down/scene.entity":             game.Entity{Type: "minecraft:sheep", At: at, Name: game.Plain("Dolly"), Sheared: true, Walk: &game.Walk{To: at, From: now, Until: now + 5000}},
		"down/scene.entity.hunter":      game.Entity{Type: "minecraft:husk", At: at, Hunts: 12},
		"down/scene.entity.item":        game.Entity{Type: "minecraft:item", At: at, Item: "minecraft:wheat"},
		"down/scene.zone":               game.Zone{Region: region, Polygon: [][2]float64{{-16, 33}, {-0.5, 33}, {-8, 40.5}}},
		"down/scene.errand":             game.Errand{Command: "give Ann diamond", Player: ann.ID},
		"down/scene.errand.event":       game.Errand{Event: "settlers_won", Data: map[string]string{"team": "red"}},
	}
}

// stripes has a run for each cell, which is enough of them to be deflated.
func stripes() *voxel.Volume {
	b := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 15, Y: 15, Z: 15}})
	for x := range 16 {
		state := []voxel.State{"minecraft:stone", "minecraft:sand"}[x%2]
		b.Fill(voxel.Box{Min: voxel.Pos{X: x}, Max: voxel.Pos{X: x, Y: 15, Z: 15}}, state)
	}
	return b.Volume()
}

// logsOnStone has a run too long for one byte, cells that say nothing, and three different sides.
func logsOnStone() *voxel.Volume {
	b := voxel.NewBuilder(voxel.Box{Max: voxel.Pos{X: 15, Y: 2, Z: 3}})
	b.Fill(voxel.Box{Max: voxel.Pos{X: 15, Y: 1, Z: 3}}, "minecraft:stone")
	b.Fill(voxel.Box{Max: voxel.Pos{X: 1, Y: 2}}, "minecraft:stone")
	b.Set(voxel.Pos{X: 2, Y: 2}, "minecraft:oak_log[axis=x]")
	b.Set(voxel.Pos{X: 15, Y: 2, Z: 3}, "minecraft:oak_log[axis=x]")
	return b.Volume()
}

// carry returns the message that a sample travels in.
func carry(t *testing.T, sample any) wire.Down {
	switch sample := sample.(type) {
	case wire.Down:
		return sample
	case game.Part:
		data, err := json.Marshal(wire.Form(sample))
		if err != nil {
			t.Fatal(err)
		}
		return wire.Scene{Put: []wire.Entry{{Key: "room/a/part", Hash: "h1", Kind: sample.PartKind(), Data: data}}}
	}
	return wire.Effect{Effect: sample.(game.Effect)}
}
