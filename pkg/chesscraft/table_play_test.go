package chesscraft_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestATableIsPlayedThroughAPromotionAndResetAsBuilt(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		built := n.build()
		n.begin("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6")
		n.Crash(time.Minute)
		n.ann.Run("chess view")
		n.ann.ClickAt(topOf("b7").Add(voxel.Point{Y: 0.9}))
		if got := n.glassOn("b7") + n.glassOn("a8") + n.glassOn("e6"); got != "yellowredlight_blue" {
			t.Errorf("the marks are %s", got)
		}
		n.ann.ClickAt(topOf("a8").Add(voxel.Point{Y: 0.95}))
		n.ann.Choose("Queen")

		n.expectSeen("Qnbqkb1r/p4ppp/4pn2/8/8/8/PPPP1PPP/RNBQKBNR")
		sidelined := ""
		for z := 7; z > 2; z-- {
			sidelined += n.letterAt(voxel.Pos{X: 9, Y: 64, Z: z})
		}
		if sidelined += n.letterAt(voxel.Pos{X: -2, Y: 64}); sidelined != "ppprP" {
			t.Errorf("the sidelines have %s", sidelined)
		}

		n.bob.Run("chess resign confirm")
		n.Advance(4 * time.Second)
		if _, seated := n.ann.Seat(); !seated || n.build() == built {
			t.Error("there was no time to look at the final position")
		}
		n.Advance(time.Second)
		if _, seated := n.ann.Seat(); seated || n.build() != built {
			t.Error("the table was not reset")
		}
	})
}

func TestStandingUpResignsUnlessThePlayerSitsDownInTime(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.begin("e4 e5 Nc3 Nc6")
		n.ann.StandUp()
		mentions(t, n.bob.Heard(), "Ann has stood up, and resigns unless seated again within 0:15")
		n.Advance(14 * time.Second)
		n.sit(n.ann, "white")
		n.Advance(time.Minute)
		n.ann.Run("chess move Nf3")

		n.ann.StandUp()
		if _, seated := n.ann.Seat(); seated {
			t.Error("Ann is put back on her chair")
		}
		n.Advance(15 * time.Second)
		mentions(t, n.bob.Heard(), "Ann resigns. Bob wins")
	})
}

func TestPlayersAreSeatedAgainAfterALogoutOrARestart(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.begin("e4")
		n.bob.Quit()
		n.Advance(time.Minute)
		n.ann.StandUp()
		n.Crash(time.Hour)
		n.Join("Bob")
		n.Advance(time.Minute)

		for _, who := range []*gametest.Player{n.ann, n.bob} {
			if _, seated := who.Seat(); !seated {
				t.Errorf("%s is not seated", who.Name)
			}
		}
		n.bob.Run("chess move e5")
		n.expectSeen("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR")
	})
}

func TestALonePlayerPicksAClockAndAComputer(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.sit(n.ann, "black")
		writes := n.Writes()
		n.ann.Dismiss()
		n.ann.ClickAt(topOf("e4"))
		wantEqual(t, "writes for closing and opening the menu", n.Writes(), writes)
		n.ann.Choose("5+3")
		n.ann.Choose("Level 1")
		mentions(t, n.ann.Heard(), "You are Black against Computer", "5:00, and gains 0:03")
		n.Advance(time.Second)
		mentions(t, n.ann.Run("chess fen"), " b KQkq")
	})
}

func TestCommandsSeatPlayersAndAWaitingOneMayLeave(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		n.ann.Run("chess play inn black")
		if seat, _ := n.ann.Seat(); seat.At.Block() != chairOf("black") {
			t.Errorf("Black sits at %v", seat.At)
		}
		n.sit(n.ann, "white")
		if seats := gametest.Parts[game.Seat](n.Server); len(seats) != 1 || seats[0].At.Block() != chairOf("white") {
			t.Errorf("after changing chairs, the seats are %v", seats)
		}
		n.ann.StandUp()
		mentions(t, n.bob.Run("chess list"), "inn is free")
	})
}

func TestTheViewGoesThroughTheCamerasAndBack(t *testing.T) {
	n := newInn(t).buildEntities()
	n.summon("Camera", voxel.Point{X: 4, Y: 70, Z: 0}, 0, 0)
	n.summon("", voxel.Point{X: 4, Y: 69, Z: 8}, 0, 0, "camera")
	n.builder.Run("chess table adopt inn 0 63 0 7 63 7")
	n.begin("")
	for _, eyes := range []float64{69, 70, 64.5 + game.SeatedEyes} {
		n.ann.Run("chess view")
		if seat, _ := n.ann.Seat(); int(100*(seat.At.Y+game.SeatedEyes-eyes)) != 0 {
			t.Errorf("Ann sits at %v, want her eyes at %v", seat.At, eyes)
		}
	}
}

func TestATableThatWasLostComesBackByItsTag(t *testing.T) {
	n := newInn(t).buildEntities()
	n.summon("Inn", voxel.Point{X: -1, Y: 64, Z: 9}, 0, 0, "ChessTable")
	n.LoseRoom(game.RoomID{Kind: "chess-table", Name: "inn"})
	n.begin("e4")
	mentions(t, n.ann.Run("chess fen"), "4P3")
}

func TestLeaderboardsFollowResults(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		signs := map[string]voxel.Pos{"Elo": {X: 20, Y: 64}, "wins": {X: 21, Y: 64}, "losses": {X: 22, Y: 64}, "draws": {X: 23, Y: 64}}
		for by, pos := range signs {
			if _, err := n.builder.WriteSign(pos, "[chessleaderboard]", by); err != nil {
				t.Fatal(err)
			}
		}
		n.begin("f3 e5 g4 Qh4")
		for by, want := range map[string]string{
			"Elo": "[Chess Elo 1. Bob 1016 2. Ann 984]", "wins": "[Chess wins 1. Bob 1]",
			"losses": "[Chess losses 1. Ann 1]", "draws": "[Chess draws Nobody yet]",
		} {
			mentions(t, n.Sign(signs[by]), want)
		}

		n.ann.Break(signs["Elo"], "")
		n.builder.Break(signs["wins"], "")
		if n.Sign(signs["Elo"]) == nil || n.Sign(signs["wins"]) != nil {
			t.Error("only a builder may take a leaderboard down")
		}
		_, err := n.builder.WriteSign(signs["wins"], "[ChessLeaderboard]", "goals")
		mentions(t, err, "wins, losses, draws or Elo")
	})
}
