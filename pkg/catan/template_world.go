package catan

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// template is what the lobby knows of the template world. The world is described only while it
// is made or loaded, so one that its owner has removed is not made again.
type template struct {
	// Shore is what the world was generated from, if it was.
	Shore *island.Shore `json:"shore,omitempty"`
	Step  templateStep  `json:"step,omitempty"`
	// Maker is the player to tell when it is ready.
	Maker game.PlayerID `json:"maker,omitempty"`
	// MadeID is the id of the generated world, and SeenID that of the world that last had
	// its name. They differ once the owner has put another in its place.
	MadeID string `json:"madeId,omitempty"`
	SeenID string `json:"seenId,omitempty"`
	// Waiting are the builders to bring once the world is loaded.
	Waiting  []game.PlayerID                 `json:"waiting,omitempty"`
	CameFrom map[game.PlayerID]game.Location `json:"cameFrom,omitempty"`
}

// templateStep is what the lobby is waiting for the server to do with the template, if anything.
type templateStep string

const (
	generating templateStep = "generating"
	saving     templateStep = "saving"
	loading    templateStep = "loading"
)

const (
	// A room is not told when a world loads, so the lobby looks this often until it has.
	templatePoll  = time.Second
	templateTimer = "template"
	templateCheck = "template-check"
	templateSave  = "template/save"
)

func hasTemplate(server game.Server) bool { return slices.Contains(server.Worlds, templateWorld) }

func (t *template) isBeingMade() bool { return t.Step == generating || t.Step == saving }

// shore returns what the server's template was generated from, or nil for any other world.
func (t *template) shore(server game.Server) *island.Shore {
	if t.MadeID != "" && t.MadeID != cmp.Or(server.Loaded[templateWorld], t.SeenID) {
		return nil
	}
	return t.Shore
}

// spawns returns where teams land in the template. On a generated shore that is at their
// wrecks, unless the owner has configured some other place.
func (t *template) spawns(server game.Server, configured [rules.Colours]voxel.Pos) [rules.Colours]voxel.Pos {
	if shore := t.shore(server); shore != nil {
		defaults := DefaultSettings().Spawns
		for team, feet := range shore.Spawns() {
			if configured[team] == defaults[team] {
				configured[team] = feet
			}
		}
	}
	return configured
}

// offerTemplate has a match start as a copy of the template, if there is a whole one that fits its hexes.
// An owner's own is taken to fit the section's size of hex.
func (l *lobbyRoom) offerTemplate(server game.Server, start *match.Start) {
	t := &l.Template
	shore, fits := t.shore(server), l.settings.Rules.Scale()
	if shore != nil {
		fits = shore.Scale
	}
	if hasTemplate(server) && !t.isBeingMade() && start.Rules.Scale() == fits {
		start.Template, start.Shore, start.Spawns = templateWorld, shore, t.spawns(server, start.Spawns)
	}
}

func (l *lobbyRoom) handleTemplate(tx game.Tx, event game.Event) {
	t := &l.Template
	switch event := event.(type) {
	case game.Resumed:
		// Loading it at each start shows whether it is still the one that was generated.
		l.advanceTemplate(tx)
	case game.Timer:
		if event.Name == templateTimer {
			l.advanceTemplate(tx)
		}
	case game.Finished:
		if event.Name == templateCheck && t.Step == generating {
			t.checked(tx, event.Result)
		}
	case game.Done:
		if event.Key == templateSave && t.Step == saving {
			t.finish(tx, game.T("<green>The template is ready. To go there, type "+
				"<click:suggest_command:'/set.template edit'><u>/set.template edit</u></click>."))
			t.MadeID = tx.Server().Loaded[templateWorld]
			t.SeenID = t.MadeID
		}
	}
}

func (l *lobbyRoom) advanceTemplate(tx game.Tx) {
	switch t := &l.Template; {
	case t.Step == generating:
		camps := t.Shore.Spawns()
		tx.GoCall(templateCheck, func(call game.Call) any { return hasCamps(call, camps) })
	case t.Step == loading, t.Step == "" && t.Shore != nil:
		l.loadTemplate(tx)
	}
}

// hasCamps returns whether each team's wool lies under its feet in the template, or nil until that can be read.
func hasCamps(call game.Call, camps [rules.Colours]voxel.Pos) any {
	for team, feet := range camps {
		found, err := call.Survey(game.Region{World: templateWorld, Box: voxel.Span(feet.Up(-1), feet.Up(-1))})
		if err != nil {
			return nil
		}
		if found.Blocks.At(voxel.Pos{}).Name() != rules.Colour(team).String()+"_wool" {
			return false
		}
	}
	return true
}

// checked goes on only with a world that has come from the shore. The server also loads a folder
// that it was given while it ran, which the lobby had not heard of.
func (t *template) checked(tx game.Tx, result any) {
	switch generated, known := result.(bool); {
	case !known:
		tx.After(templateTimer, templatePoll)
	case generated:
		t.Step = saving
	default:
		t.Shore = nil
		t.finish(tx, game.T("<red>There was already a world named <0>. It has been left as it is.", templateWorld))
	}
}

func (t *template) finish(tx game.Tx, news game.Text) {
	if t.Maker != "" {
		tx.Tell(t.Maker, news)
	}
	t.Step, t.Maker = "", ""
}

// loadTemplate has the server load the template if it must, and then brings the builders who wait for it.
func (l *lobbyRoom) loadTemplate(tx game.Tx) {
	t, server := &l.Template, tx.Server()
	id := server.Loaded[templateWorld]
	if id == "" && hasTemplate(server) {
		t.Step = loading
		tx.After(templateTimer, templatePoll)
		return
	}
	if id != "" {
		t.MadeID, t.SeenID = cmp.Or(t.MadeID, id), id
		to := game.StandingIn(templateWorld, t.spawns(server, l.settings.Spawns)[rules.Blue], voxel.East)
		for _, builder := range t.Waiting {
			tx.Emit(game.Teleport{Player: builder, To: to})
			tx.Tell(builder, game.T("You are in the template. Matches draw their hexes over its middle, and keep what you build "+
				"around that. To go back, type <click:suggest_command:'/set.template leave'><u>/set.template leave</u></click>."))
		}
	}
	t.Step, t.Waiting = "", nil
}

func (t *template) describe(scene game.Scene) {
	bottom, layers := island.Sea()
	world := game.World{Name: templateWorld, Keep: true, Layers: layers, Bottom: bottom, Spawn: voxel.Pos{Y: island.Ground + 1}}
	if t.Step == loading {
		scene.Put("template", world)
	}
	if !t.isBeingMade() {
		return
	}
	scene.Group("template", [2]any{*t.Shore, t.Step}, func() {
		tiles := t.Shore.Blueprint()
		world.Blueprints = len(tiles)
		scene.Put("template", world)
		area := tiles[0].Bounds().Extent()
		for i, tile := range tiles {
			scene.Put("template/"+strconv.Itoa(i), game.Blueprint{World: templateWorld, Origin: tile.Origin, Volume: tile.Volume})
			area = area.Union(tile.Bounds().Extent())
		}
		if t.Step == saving {
			// A restore of nothing changes no block, but has each chunk under it generated and
			// saved. After that the world needs no blueprint, and no Parlor.
			floor := area.Blocks().Layers(bottom, bottom)
			scene.Put(templateSave, game.Restore{World: templateWorld, Origin: floor.Min, Volume: voxel.Solid(floor.Size(), voxel.None)})
		}
	})
}
