package pages_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestABoardShowsItsGameFromWaitingToTheResult(t *testing.T) {
	c := newClub(t)
	want(t, c.get(park).Text(), "The next game here will appear as it starts.")
	c.ann.Run("chess play park 5+3 white")
	want(t, c.get(park).Text(), "Ann is waiting for an opponent")

	c.bob.Run("chess play park 5+3 black")
	move(c.ann, c.bob, "e4 e5")
	c.Advance(12 * time.Second)
	want(t, c.get(park).Text(), "Ann is playing Bob.", "Ann 1000 4:51", "White is to move, after 1... e5.", "1 e4 e5", "king e1, queen d1")
	c.wantFields(park+".json", map[string]string{
		"playing": "true", "game.result": `"*"`, "game.moves.1": `"e5"`, "game.rated": "true", "game.time_control": `"5+3"`,
		"game.white.clock.ms": "291000", "game.white.clock.running": "true", "game.black.clock.running": "false",
	})
	want(t, c.get("/").Body, "Ann vs Bob", `href="/play/chess/boards/park"`)

	move(c.ann, c.bob, "Qh5 Nc6 Bc4 Nf6 Qxf7#")
	want(t, c.get(park).Body, "Ann won by checkmate.", `href="/play/chess/games/1"`)
	want(t, c.get("/").Text(), "Nobody is playing", "Ann vs Bob", "Ann won by checkmate.")
}

func TestATableHasAPageToo(t *testing.T) {
	c := newClub(t)
	c.console("chess table create corner pocket 0 64 0 north")
	start(c.ann, c.bob, "corner", "d4")
	want(t, c.get("/chess/boards/Corner").Text(), "Black is to move, after 1. d4.")
}

func TestTheComputerHasNoClockRatingOrLink(t *testing.T) {
	c := newClub(t)
	c.ann.Run("chess play park 5+3 white")
	c.ann.Run("chess ai novice")
	c.wantFields(park+".json", map[string]string{"game.black": `{"name":"Computer (novice)","level":"novice"}`, "game.rated": "false"})
}

func TestWhatMustNotShowLeavesEveryFormOfThePageAsItWas(t *testing.T) {
	playing := func(c *club) { start(c.cat, c.dan, "park", "d4 d5") }
	premove := func(c *club) {
		c.dan.Click(voxel.Pos{X: 110, Y: 64, Z: 70})
		c.dan.Click(voxel.Pos{X: 110, Y: 63, Z: 80})
		if len(gametest.Parts[game.Outline](c.Server)) == 0 {
			c.t.Fatal("Dan has no premove")
		}
	}
	for name, situation := range map[string]struct{ before, then func(*club) }{
		"a vanished player's game": {then: func(c *club) { playing(c); c.dan.Vanished = true }},
		"a vanished player's result": {then: func(c *club) {
			c.dan.Vanished = true
			c.get("/")
			start(c.cat, c.dan, "park", scholars)
		}},
		"a vanished player's seat":    {then: func(c *club) { c.cat.Run("chess play park"); c.cat.Vanished = true }},
		"a player who has logged out": {then: func(c *club) { playing(c); c.dan.Quit() }},
		"an unlisted player's game":   {then: func(c *club) { playing(c); c.cat.Run("parlor web hide") }},
		"an unlisted player's result": {then: func(c *club) { c.cat.Run("parlor web hide"); start(c.cat, c.dan, "park", scholars) }},
		"a review":                    {then: func(c *club) { c.cat.Run("chess review 1 park"); c.cat.Run("chess review next") }},
		"a puzzle":                    {then: func(c *club) { c.cat.Run("chess puzzle"); want(c.t, c.ann.Run("chess list"), "park: Cat") }},
		"a premove":                   {before: playing, then: premove},
		"a hint": {
			before: func(c *club) { c.cat.Run("chess play park none white"); c.cat.Run("chess ai novice") },
			then:   func(c *club) { c.cat.Run("chess hint") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			start(c.ann, c.bob, "park", scholars)
			if situation.before != nil {
				situation.before(c)
			}
			shown := map[string]string{}
			for _, path := range []string{park, park + ".json", park + ".png", "/playing"} {
				shown[path] = c.get(path).Body
			}
			situation.then(c)
			for path, was := range shown {
				if page := c.get(path); page.Body != was {
					t.Errorf("%s has changed, to %s", path, page.Text())
				}
			}
		})
	}
}

func TestAPrivateBoardAndItsGamesAreNotOnTheSite(t *testing.T) {
	c := newClub(t)
	c.console("chess board private park on")
	start(c.ann, c.bob, "park", "e4 e5")
	c.wantMissing(park, ".json", ".png")
	if private, absent := c.Get(park).Text(), c.Get("/chess/boards/none").Text(); private != absent {
		t.Errorf("a private board says %q, and one that doesn't exist %q", private, absent)
	}
	wantNo(t, c.get("/").Body, "Ann", "park")

	move(c.ann, c.bob, "Qh5 Nc6 Bc4 Nf6 Qxf7#")
	c.console("chess board private park off")
	c.wantMissing("/chess/games/1", ".json", ".png", ".pgn")
	wantNo(t, c.get(park).Body+c.get("/chess/games").Body, "Ann vs Bob", "Ann won")
	wantNo(t, c.ann.Heard(), siteURL)
}

func TestABoardDoesNotShowTheGameOfItsNamesakeOnAnotherServer(t *testing.T) {
	chess := chesscraft.New()
	chess.Commands = append(chess.Commands, game.Command{Name: "elsewhere", Run: func(call game.Call) error {
		first, _ := history.Topic().In(call).Game(1)
		if first.Result.Server != call.ServerID() {
			t.Errorf("the result is of the server %q", first.Result.Server)
		}
		return venue.Update(call, "yard", func(_ *match.Match, tx game.Tx) error {
			for _, board := range []string{"park", "yard"} {
				first.Result.Server, first.Result.Board = "elsewhere", board
				history.Topic().Record(tx, first.Result)
			}
			return nil
		})
	}})
	c := clubOf(t, chess)
	start(c.ann, c.bob, "park", scholars)
	c.console("elsewhere")
	c.get("/chess/games/3")
	c.wantFields(park+".json", map[string]string{"game.number": "1"})
	c.wantFields("/chess/boards/yard.json", map[string]string{"game": "null"})
}
