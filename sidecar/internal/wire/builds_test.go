package wire_test

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// buildSamples is the part of [samples] that a game on somebody's own build needs.
func buildSamples(sender game.Sender, region game.Region) map[string]any {
	const mount, rider = "6f1c2a52-3b0e-4d8a-9c41-0a7d5e9b1f01", "6f1c2a52-3b0e-4d8a-9c41-0a7d5e9b1f02"
	ann, at, box := sender.Player, sender.Location, region.Box
	point := voxel.Point{X: 0.5, Y: -1.25, Z: 2}
	original := game.Original{ID: rider, At: at, Rides: mount, Snapshot: "c25hcA=="}
	contents := []game.Contents{{Pos: voxel.Pos{X: 2, Y: 2}, Snapshot: "aGVhZA=="}}
	specimen := game.Specimen{Original: original, Type: "minecraft:villager", Name: "King", Tags: []string{"White"}, Team: "home", Body: box.Extent(), Creature: true}
	adopted := func(custody game.Custody) game.Adopted {
		return game.Adopted{Region: region, Members: []game.Original{original}, Custody: custody}
	}
	return map[string]any{
		"up/found":         &wire.Found{ID: 12, Entities: []game.Specimen{specimen}, Contents: contents},
		"up/aimed":         &wire.Aimed{At: 90210, Sender: sender, Key: "table/inn/aim", Hash: "h1", Sight: voxel.Ray{From: point, Along: voxel.Point{X: 0.6, Y: -0.8}}, Bedrock: true},
		"up/stood":         &wire.Stood{Player: ann, Key: "table/inn/seat", Hash: "h1"},
		"up/marked":        &wire.Marked{ID: 12, Sender: sender, Marked: game.Marked{At: at, Lines: []string{"[Table]", "inn", "", ""}}},
		"up/marked.entity": &wire.Marked{ID: 12, Sender: sender, Marked: game.Marked{At: at, Entity: mount, Tag: "Table", Name: "inn"}},

		"down/read.details":           wire.Read{ID: 12, Region: region, Details: true},
		"down/scene.mark":             wire.MarkPart{Sign: "[Table]", Tag: "Table"},
		"down/scene.adopted":          game.Adopted{Region: region, Members: []game.Original{original}, Offset: point, Revision: 2},
		"down/scene.adopted.hidden":   adopted(game.Hidden),
		"down/scene.adopted.cloned":   adopted(game.Cloned),
		"down/scene.adopted.released": adopted(game.Released),
		"down/scene.seat":             game.Seat{Player: ann.ID, At: at, Exit: at},
		"down/scene.aim":              game.Aim{Player: ann.ID, Revision: 4},
		"down/scene.guard.entities":   game.Guard{Region: region, Entities: []string{mount, rider}},
		"down/scene.entity.block":     game.Entity{Type: "minecraft:block_display", At: at, Block: "minecraft:lime_stained_glass", Size: &voxel.Point{X: 0.5, Y: 0.01, Z: 0.5}},
		"down/scene.blocks.contents":  game.Blocks{World: "world", Origin: box.Min, Volume: logsOnStone(), Contents: contents},
		"down/scene.restore.contents": game.Restore{World: "world", Origin: box.Min, Volume: logsOnStone(), Contents: contents, Since: 1893499200000},
	}
}
