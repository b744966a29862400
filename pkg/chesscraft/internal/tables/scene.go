package tables

import (
	"fmt"
	"maps"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/voxel"
)

// The layers of a table's blocks: the air that clears the plate, and the pieces over it.
const (
	clearLayer = 0
	pieceLayer = 4
)

// Marks on a table are panes laid over its squares, so that the builder's plate is never changed.
const (
	lastMoveGlass = "minecraft:light_blue_stained_glass"
	selectedGlass = "minecraft:yellow_stained_glass"
	legalGlass    = "minecraft:lime_stained_glass"
	warningGlass  = "minecraft:red_stained_glass"
	// The thickness of marks is in squares.
	paneThickness  = 0.02
	faultThickness = 0.4
)

// Describe implements [game.Room].
func (r *room) Describe(scene game.Scene) {
	if !r.isReady() {
		for i, face := range r.Refusal.Wrong {
			scene.Put(fmt.Sprint("wrong/", i), r.pane(face, warningGlass, faultThickness))
			scene.Put(fmt.Sprint("wrong-tag/", i), r.nameTag(face, framed(game.Plain("?"), warningGlass)))
		}
		return
	}
	t := r.Table.Get(scene)
	if r.Unsaved != 0 {
		// A restore of nothing has the world saved. Only pieces could be made again, were a new build lost in a crash.
		nothing := voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, voxel.None)
		scene.Put("save", game.Restore{World: t.Site.World, Origin: t.Plate.Extent.Min.Block(), Volume: nothing, Since: r.Unsaved})
	}
	if f := t.Furniture; f != nil {
		scene.Put("furniture", game.Blocks{World: t.Site.World, Origin: f.Blocks.Origin, Volume: f.Blocks.Volume})
		scene.Put("tray", game.Adopted{Region: t.Site, Members: f.Displays, Custody: game.Cloned})
	} else {
		scene.Put("site", t.Ground())
	}
	r.describePieces(scene, t)
	r.describeFixtures(scene, t)
	marked := marks(&r.Match)
	r.describeNameTags(scene, t, marked)
	for s, glass := range marked {
		scene.Put("mark/"+s.String(), r.pane(t.Face(s), glass, paneThickness))
	}
	r.describeGuards(scene, t)
	r.describePeople(scene, t)
	r.Match.Describe(scene)
}

func (r *room) describePieces(scene game.Scene, t *table.Table) {
	draw := func(key string, layer int, model table.Model) {
		scene.Put(key, game.Blocks{
			World: t.Site.World, Origin: model.Origin, Layer: layer, Volume: model.Volume, Contents: model.Contents, Revision: r.Resets,
		})
	}
	if t.Clear != nil {
		draw("clear", clearLayer, *t.Clear)
	}
	for i, p := range t.Arrange(&r.Match.Game) {
		key := fmt.Sprint("piece/", i)
		if p.Figure.Model != nil {
			if !p.Hidden {
				draw(key, pieceLayer, t.Draw(p))
			}
			continue
		}
		if part, needed := t.Adopted(p); needed {
			// Hundreds of displays are not worth making afresh after every game.
			if !t.Copies {
				part.Revision = r.Resets
			}
			scene.Put(key, part)
		}
	}
}

func (r *room) describeFixtures(scene game.Scene, t *table.Table) {
	if r.Fixtures == "" {
		return
	}
	for _, fixture := range *r.Fixtures.Get(scene) {
		scene.Put("fixture/"+fixture.ID, game.Adopted{Region: t.Site, Members: []game.Original{fixture}})
	}
}

// marks returns the glass on each square that has any.
func marks(m *match.Match) map[rules.Square]voxel.State {
	marks := map[rules.Square]voxel.State{}
	if move, played := m.Game.Last(); played {
		maps.Copy(marks, map[rules.Square]voxel.State{move.From: lastMoveGlass, move.To: lastMoveGlass})
	}
	if king, inCheck := match.CheckedKing(&m.Game); inCheck {
		marks[king] = warningGlass
	}
	for _, s := range m.Marked() {
		marks[s] = selectedGlass
	}
	if from := m.Selected; from != nil {
		marks[*from] = selectedGlass
		for _, to := range m.Game.Destinations(*from) {
			if marks[to] = legalGlass; match.IsCapture(&m.Game, rules.Move{From: *from, To: to}) {
				marks[to] = warningGlass
			}
		}
	}
	return marks
}

func (r *room) pane(face voxel.Extent, glass voxel.State, thickness float64) game.Entity {
	// The rim keeps its sides from flickering against a piece that fills the square.
	const rim = 0.01
	side := face.Size().X
	pane := face.Grow(voxel.Point{X: rim * side, Y: thickness * side, Z: rim * side})
	pane.Min.Y = face.Min.Y - paneThickness*side
	return game.Entity{Type: "minecraft:block_display", At: r.at(pane.Min), Block: glass, Size: new(pane.Size())}
}

func (r *room) at(p voxel.Point) game.Location {
	return game.Location{World: r.Plan.World, X: p.X, Y: p.Y, Z: p.Z}
}

func (r *room) describeGuards(scene game.Scene, t *table.Table) {
	notice := game.T("<red>This chess table is protected. Right-click a chair to play.")
	for i, box := range t.Regions() {
		guard := game.Guard{
			Region: game.Region{World: t.Site.World, Box: box}, Notice: notice,
			Deny: []game.Action{game.Break, game.Build, game.Use, game.Change},
		}
		if !r.config.CreaturesSpawn {
			guard.Deny = append(guard.Deny, game.Spawn)
		}
		if i == 0 && !t.Copies {
			guard.Entities = t.Entities()
		}
		scene.Put(fmt.Sprint("guard/", i), guard)
	}
	for side, s := range r.Occupants {
		chair, _ := t.ChairOf(rules.Colour(side))
		key := "chair/" + chat.SideWord(rules.Colour(side))
		scene.Put(key, game.Guard{
			Region: game.Region{World: t.Site.World, Box: chair.Body.Blocks()}, Priority: 1, Notice: notice, Entities: chair.Entities,
			Deny: []game.Action{game.Break, game.Change}, Relay: []game.Action{game.Use},
		})
		// Displays and markers can't be clicked.
		if len(chair.Entities) > 0 && (s == nil || s.Standing || !r.Match.IsOn()) {
			const least = 0.6
			size, foot := chair.Body.Size(), chair.Body.Centre()
			foot.Y = chair.Body.Min.Y
			scene.Put(key+"/cushion", game.Entity{
				Type: "minecraft:interaction", At: r.at(foot),
				Size: &voxel.Point{X: max(size.X, size.Z, least), Y: max(chair.Seat.Y-foot.Y, least)},
			})
		}
	}
}

func (r *room) describePeople(scene game.Scene, t *table.Table) {
	// Somebody who has stood up can step back from their chair without being sent home.
	const elbowRoom = 3
	m, space := &r.Match, t.Space()
	visit := func(v lobby.Visitor, entrance *game.Location, fly bool) {
		v.Describe(scene, game.Visit{World: t.Site.World, Site: space, Range: elbowRoom, Entrance: entrance, Fly: fly, Shield: true})
	}
	for side, s := range m.Seated() {
		visit(s.Visitor, new(t.Exit(side)), false)
	}
	for _, v := range m.Spectators {
		visit(v, new(t.Ringside()), true)
	}
	for _, v := range m.Lingering {
		visit(v, nil, false)
	}
	for i, s := range r.Occupants {
		if side := rules.Colour(i); s != nil && !s.Standing {
			scene.Put("seat/"+string(s.ID), game.Seat{Player: s.ID, At: t.Views(side)[s.View], Exit: t.Exit(side)})
			scene.Put("aim/"+string(s.ID), game.Aim{Player: s.ID, Revision: m.Revision})
		}
	}
}
