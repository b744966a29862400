package chesscraft_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

const planks = "minecraft:oak_planks"

// hut is over e4, where no piece stands.
func (p *park) hut() voxel.Pos { return p.floor("e4").Up(1) }

func (p *park) swapMap() *park {
	p.ReplaceWorld(func() { p.SetBlock(p.hut(), planks) })
	p.Join("Ann")
	p.Join("Bob")
	return p
}

func TestABoardInAnotherMapIsSuspended(t *testing.T) {
	p := emptyPark(t).swapMap()

	wantEqual(t, "the hut", p.Block(p.hut()), planks)
	wantEqual(t, "the ground", p.Block(p.floor("a1")).Name(), "grass_block")
	wantEqual(t, "guarded", p.Denies(game.Break, p.hut()), false)
	wantWords(t, p.console("chess board list"), "It is suspended. Something else stands there, such as the oak planks at 120 64 85 in world.")
	wantWords(t, p.ann.Run("chess list"), "No board is free")
	p.ann.Location = game.StandingIn(gametest.World, p.hut().Up(1), voxel.North)
	for line, reason := range map[string]string{
		"play": "No public board is open", "ai novice": "No public board is open", "play park": "park is suspended", "watch park": "park is suspended",
		"leave": "not on a board",
	} {
		wantRefusal(t, p.ann.Try, "chess "+line, reason)
	}
	for _, line := range []string{"board restyle park club", "design start park", "board tp park"} {
		wantRefusal(t, builder(p).Try, "chess "+line, "The board park is suspended")
	}
}

func TestABoardIsDrawnAgainWhereNothingBuiltWouldBeLost(t *testing.T) {
	for name, build := range map[string]func(p *park, earlier *voxel.Volume, corner voxel.Pos){
		"wild ground": func(p *park, _ *voxel.Volume, _ voxel.Pos) { p.SetBlock(p.hut(), "minecraft:poppy") },
		"the terrain that it replaced, by a later name": func(p *park, _ *voxel.Volume, _ voxel.Pos) {
			p.SetBlock(p.hut(), "minecraft:iron_chain[axis=y]")
		},
		"itself in an earlier style and position": func(p *park, earlier *voxel.Volume, corner voxel.Pos) {
			p.paste(corner, earlier)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := emptyPark(t)
			p.console("chess board delete park")
			p.console("chess board confirm")
			p.SaveWorld()
			p.SetBlock(p.hut(), "minecraft:chain[axis=y]")
			p.console("chess board create park club 100 63 100 north")
			p.start("d4 d5")
			site := game.Region{World: gametest.World, Box: voxel.Span(p.floor("a1"), p.floor("h8").Up(5))}
			earlier := p.Blocks(site)
			p.console("chess board restyle park standard")
			p.ann.Run("chess move Nf3")

			p.ReplaceWorld(func() { build(p, earlier, site.Box.Min) })

			p.Join("Ann")
			p.wantPosition("rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R")
		})
	}
}

func TestAHouseOfTheBoardsOwnMaterialIsNotTheBoard(t *testing.T) {
	p := emptyPark(t)
	pawn, corner := p.Block(p.floor("e2").Up(1)), p.floor("e4").Add(voxel.Pos{X: 2, Y: 5, Z: 2})
	p.ReplaceWorld(func() { p.SetBlock(corner, pawn) })
	wantWords(t, p.console("chess board list"), "It is suspended")
	wantEqual(t, "the house", p.Block(corner), pawn)
}

func TestRedrawingTakesNewGroundAfterAskingAndRemembersIt(t *testing.T) {
	p := emptyPark(t).swapMap()
	op := builder(p)
	p.SetBlock(p.hut().Up(1), "minecraft:chest")
	wantRefusal(t, op.Try, "chess board redraw park", "bury the chest")
	p.SetBlock(p.hut().Up(1), voxel.Air)

	wantWords(t, op.Run("chess board redraw park"), "replace the oak planks")
	wantEqual(t, "the hut, so far", p.Block(p.hut()), planks)
	wantWords(t, op.Run("chess board confirm"), "has taken its ground")
	p.start("e4").wantPosition("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR")

	op.Run("chess board delete park")
	op.Run("chess board confirm")
	wantEqual(t, "the hut, put back", p.Block(p.hut()), planks)
}

func TestRedrawingABoardThatStillStandsKeepsItsTerrain(t *testing.T) {
	p := emptyPark(t)
	site := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: 95, Y: 63, Z: 60}, voxel.Pos{X: 140, Y: 70, Z: 105})}
	standing := p.Blocks(site)
	p.ReplaceWorld(func() {
		p.paste(site.Box.Min, standing)
		p.SetBlock(p.hut(), "minecraft:torch")
	})
	op := builder(p)

	wantWords(t, op.Run("chess board redraw park"), "replace the torch")
	for _, line := range []string{"confirm", "delete park", "confirm"} {
		op.Run("chess board " + line)
	}

	wantEqual(t, "the floor", p.Block(p.floor("a1")).Name(), "grass_block")
	wantEqual(t, "the rook", p.Block(p.floor("a1").Up(1)), voxel.Air)
}

func TestDeletingASuspendedBoardLeavesTheWorldAlone(t *testing.T) {
	p := emptyPark(t).swapMap()
	wantWords(t, p.console("chess board delete park"), "the world would stay as it is")
	wantWords(t, p.console("chess board confirm"), "left the world as it is")
	wantEqual(t, "the hut", p.Block(p.hut()), planks)
	wantEqual(t, "restores", len(gametest.Parts[game.Restore](p.Server)), 0)
}

func TestTerrainIsNotPutBackIntoAnotherMap(t *testing.T) {
	p := emptyPark(t)
	p.console("chess board delete park")
	p.console("chess board confirm")
	p.swapMap()
	wantEqual(t, "the hut", p.Block(p.hut()), planks)
	wantEqual(t, "restores", len(gametest.Parts[game.Restore](p.Server)), 0)
}

func TestTerrainIsPutBackOverABoardThatHasLostItsStamps(t *testing.T) {
	p := emptyPark(t)
	p.console("chess board create green standard 12 63 45 north")
	site := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: 0, Y: 63, Z: 0}, voxel.Pos{X: 60, Y: 75, Z: 60})}
	standing := p.Blocks(site)
	p.console("chess board delete green")
	p.console("chess board confirm")
	terrain := p.Blocks(site)

	p.ReplaceWorld(func() { p.paste(site.Box.Min, standing) })

	found := p.Blocks(site)
	for at := range terrain.Bounds().All() {
		if found.At(at) != terrain.At(at) {
			t.Fatalf("%v is %s, not %s", at, found.At(at), terrain.At(at))
		}
	}
}

func TestAGameOnASuspendedBoardWaitsAndCanBeLeft(t *testing.T) {
	p := emptyPark(t).start("e4").swapMap()
	_, visiting := p.ann.Visit()
	wantEqual(t, "Ann is at the board", visiting, false)
	p.Advance(24 * time.Hour)
	wantRefusal(t, p.bob.Try, "chess move e5", "/chess leave frees it")

	p.ReplaceWorld(func() {})
	p.Join("Ann")
	p.Join("Bob").Run("chess move e5")

	p.swapMap().ann.Run("chess leave")
	wantWords(t, p.bob.Heard(), "This board is suspended. The game is aborted")
	p.console("chess board create yard 0 63 0 north")
	p.ann.Run("chess play")
	p.bob.Run("chess play")
	wantWords(t, p.ann.Run("chess list"), "yard: Ann against Bob")
}

func TestFurnitureAndVehiclesKeepABoardAwayAndCreaturesDoNot(t *testing.T) {
	for thing, refusal := range map[string]string{"armor_stand": "bury the armor stand at 0 64 0", "minecart": "bury the minecart", "wolf": ""} {
		p := emptyPark(t)
		at := game.StandingIn(gametest.World, voxel.Pos{Y: 64}, voxel.North)
		p.Summon(game.Specimen{Original: game.Original{At: at}, Type: "minecraft:" + thing, Creature: refusal == ""})
		if refusal == "" {
			p.console("chess board create yard 0 63 0 north")
		} else {
			wantRefusal(t, p.Console, "chess board create yard 0 63 0 north", refusal)
		}
	}
}

func TestABoardThatIsSetAsideIsListed(t *testing.T) {
	p, without := newPark(t, gametest.Config{AllowFaults: true}, voxel.North), chesscraft.New()
	for i, kind := range without.Rooms {
		if earlier := kind.Untyped(); earlier.Name == "chess-board" {
			earlier.Version = 0
			without.Rooms[i] = earlier
		}
	}
	p.Crash(0, without)
	wantEqual(t, "the list", p.console("chess board list"), "park: set aside, since it can't be opened. /parlor rooms says why.")
	wantRefusal(t, p.Console, "chess board delete park", "/parlor rooms discard chess-board/park")
	wantRefusal(t, p.ann.Try, "chess play", "can't be opened")
}

func TestATableInAnotherMapIsSuspendedAndRemovedWithoutATrace(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.begin("e4 d5 exd5")
		n.ReplaceWorld(func() {})
		empty := n.build()
		n.Join("Bea")

		mentions(t, n.builder.Run("chess table list"), "The table inn is suspended. The table is no longer there")
		wantRefusal(t, n.builder.Try, "chess table check inn", "is suspended")
		wantEqual(t, "guarded", n.Denies(game.Break, above("e4")), false)
		wantEqual(t, "entities", len(n.Entities()), 0)
		mentions(t, n.builder.Run("chess table remove inn"), "left the world as it is")
		wantEqual(t, "the place", n.build(), empty)
	})
}

func TestAPlayerInDangerIsTakenNowhere(t *testing.T) {
	for hindrance, refusal := range map[game.Hindrance]string{
		game.Falling: "falling", game.Burning: "on fire", game.Drowning: "drowning", game.Fighting: "10 seconds", game.WrongWorld: "this world",
	} {
		p := emptyPark(t)
		op := builder(p)
		p.console("chess board create yard 0 63 0 north")
		p.start("e4")
		p.Join("Cat").Run("chess challenge Op")
		op.Hindrance, p.ann.Hindrance = hindrance, hindrance
		before := op.Location

		for _, line := range []string{"play", "ai novice", "invite", "watch", "accept", "board tp park"} {
			wantRefusal(t, op.Try, "chess "+line, refusal)
		}
		wantRefusal(t, p.ann.Try, "chess play", refusal)
		wantEqual(t, "where they are", op.Location, before)
		p.bob.Run("chess move e5")
		p.ann.Run("chess move d4")

		op.Hindrance = ""
		op.Run("chess accept")
	}
}

func TestAChairIsNoEscapeEither(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.ann.Hindrance = game.Fighting
		n.sit(n.ann, "white")
		mentions(t, n.ann.Heard(), "10 seconds")
		_, seated := n.ann.Seat()
		wantEqual(t, "seated", seated, false)
	})
}

func TestBlocksLikeATablesPiecesAreNotTheTable(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.ReplaceWorld(func() {
			for _, square := range []string{"c4", "d4", "e4", "f4", "c5", "f5"} {
				n.SetBlock(above(square), "minecraft:player_head")
			}
		})
		wantEqual(t, "a head", n.Block(above("e4")), "minecraft:player_head")
		mentions(t, n.Join("Bea").Run("chess table list"), "is suspended")
	})
}

func TestATableOfBlocksKnowsItselfInAnEarlierPosition(t *testing.T) {
	n := newInn(t).buildBlocks()
	_, _ = n.builder.WriteSign(voxel.Pos{X: -1, Y: 64, Z: 9}, "[ChessTable]", "Inn")
	n.labelAll()
	n.builder.Run("chess table check inn")
	n.begin("e4 d5 exd5")
	n.ReplaceWorld(func() { n.buildBlocks() })
	n.expectSeen("rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR")
}

func TestNobodyLosesForBeingAwayWhileTheirBoardWasSuspended(t *testing.T) {
	p := emptyPark(t).start(developed).swapMap()
	p.bob.Quit()
	p.console("chess board redraw park")
	p.Advance(time.Hour)
	wantWords(t, p.ann.Heard(), "Bob has not come back. The game is adjourned.")
}

func TestRedrawingOverAnEarlierStyleKeepsTheTerrain(t *testing.T) {
	p := emptyPark(t)
	site := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: 95, Y: 63, Z: 60}, voxel.Pos{X: 140, Y: 70, Z: 105})}
	earlier := p.Blocks(site)
	p.console("chess board restyle park club")
	p.ReplaceWorld(func() {
		p.paste(site.Box.Min, earlier)
		p.SetBlock(p.hut(), "minecraft:torch")
	})

	for _, line := range []string{"redraw park", "delete park", "confirm"} {
		p.console("chess board " + line)
	}

	wantEqual(t, "the floor", p.Block(p.floor("b2")).Name(), "grass_block")
}

func (p *park) paste(corner voxel.Pos, blocks *voxel.Volume) {
	for at, state := range blocks.All() {
		if !state.IsAir() {
			p.SetBlock(corner.Add(at), state)
		}
	}
}
