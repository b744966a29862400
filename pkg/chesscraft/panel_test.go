package chesscraft_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestAGameFromThePanelAlone(t *testing.T) {
	for facing := range voxel.Direction(4) {
		t.Run(facing.String(), func(t *testing.T) {
			t.Parallel()
			p := newPark(t, gametest.Config{}, facing)
			home := p.ann.Location
			wantEqual(t, "status", p.sign("Chess"), "park / Take a seat")

			p.press(p.ann, "Play White")
			p.press(p.ann, "Clock")
			p.ann.Choose("5+3")
			p.press(p.ann, "Invite")
			wantEqual(t, "the seats", p.sign("Play White")+", "+p.sign("Play Black"), "Ann, Click to sit")
			wantEqual(t, "the clock", p.sign("Clock"), "5+3")
			wantWords(t, p.bob.Heard(), "Ann invites anybody to play chess as Black on park. Each side has 5:00, and gains 0:03 a move.")
			p.press(p.bob, "Play Black")
			p.press(p.bob, "Accept")

			p.moves(0, "Nf3 Nf6 Ng1 Ng8").Advance(10 * time.Second)
			p.click(p.ann, "e2e4")
			wantEqual(t, "status", p.sign("Chess")+", "+p.sign("Last move"), "park / Black to move, 3. e4 / e2 to e4")
			p.wantClocks("4:59", "5:06")
			p.press(p.ann, "Takeback")
			wantEqual(t, "the question", p.sign("Accept"), "White asks for / a takeback")
			p.press(p.bob, "Accept")
			p.wantPosition(opening)
			p.press(p.bob, "Draw")
			wantEqual(t, "the question", p.sign("Decline"), "Black offers / a draw")
			p.press(p.ann, "Decline")
			wantWords(t, p.bob.Heard(), "Ann declines the draw")
			p.press(p.bob, "Leave")
			wantWords(t, p.bob.Heard(), "Your game is still on")

			p.press(p.ann, "Resign")
			p.ann.Choose("Play on")
			p.press(p.ann, "Resign")
			p.ann.Dismiss()
			wantEqual(t, "status", p.sign("Chess"), "park / White to move")
			p.press(p.ann, "Resign")
			p.ann.Choose("Resign")
			wantEqual(t, "status", p.sign("Chess"), "park / Black won / 0-1")
			p.press(p.ann, "Leave")
			wantEqual(t, "Ann's place", p.ann.Location, home)
		})
	}
}

func TestThePanelSeatsWhoeverAsksForTheComputer(t *testing.T) {
	p := parkWith(t, nil)
	p.press(p.ann, "Computer")
	p.press(p.bob, "Clock")
	wantWords(t, p.bob.Heard(), "Ann is waiting for an opponent on this board")

	p.ann.Choose("beginner")

	wantEqual(t, "Black", p.sign("Play Black"), "Computer / beginner")
	p.press(p.ann, "Clock")
	wantWords(t, p.ann.Heard(), "Your game has already started")
}

func TestThePanelLetsOutSomebodyWhoIsShutIn(t *testing.T) {
	p := parkWith(t, nil)
	p.ann.Location = game.StandingIn(gametest.World, p.floor("e4").Up(1), voxel.North)
	p.press(p.ann, "Leave")
	follow(p.ann, "Step off")
	wantEqual(t, "Ann's feet", p.ann.Location.Block(), voxel.Pos{X: 118, Y: 64, Z: 107})
}

func TestAPlayerWhoStraysIsBroughtBackToTheGame(t *testing.T) {
	p := parkWith(t, nil)
	home := p.ann.Location
	seat := p.start("e4").ann.Location
	p.ann.Location = home

	p.ann.Run("chess play")

	wantEqual(t, "Ann's place", p.ann.Location, seat)
	p.moves(1, "e5")
}

func TestAMenuOfTermsClosesWhenTheGameStarts(t *testing.T) {
	p := parkWith(t, nil).given("clock")
	wantEqual(t, "a menu opened", hasMenu(p.ann), true)
	p.bob.Run("chess play")
	wantEqual(t, "it is still open", hasMenu(p.ann), false)
}

func TestOpeningAndClosingAMenuNeedsNoDisk(t *testing.T) {
	p := parkWith(t, nil).given("clock")
	writes := p.Writes()
	p.ann.Dismiss()
	wantEqual(t, "writes for the clocks", p.Writes(), writes)

	writes = p.given("leave").start("e4 e5 Nf3 Nc6").Writes()
	for _, shut := range []func(){p.ann.Dismiss, func() { p.ann.Choose("Play on") }, p.ann.Dismiss} {
		p.press(p.ann, "Resign")
		wantEqual(t, "a menu opened", hasMenu(p.ann), true)
		shut()
		wantEqual(t, "it is still open", hasMenu(p.ann), false)
	}
	p.ann.Run("chess")
	wantEqual(t, "the main menu opened", hasMenu(p.ann), true)
	p.ann.Dismiss()
	wantEqual(t, "writes", p.Writes(), writes)
}

func TestButtonsNeedThePermissionsOfTheirCommands(t *testing.T) {
	for _, test := range []struct{ button, node string }{
		{"Play White", "play"}, {"Play Black", "play"}, {"Clock", "clock"}, {"Clock", "play"}, {"Computer", "ai"}, {"Computer", "play"},
		{"Invite", "invite"}, {"Invite", "play"}, {"Watch", "watch"}, {"View", "view"}, {"Leave", "leave"}, {"Draw", "draw"},
		{"Takeback", "takeback"}, {"Accept", "accept"}, {"Decline", "decline"}, {"Resign", "resign"}, {"Help", "help"},
	} {
		p, node := parkWithout(t, "chess."+test.node), "chess."+test.node
		p.press(p.ann, test.button)
		wantEqual(t, test.button, p.ann.Heard(), "You need the permission "+node+" to do that.")
		wantRefusal(t, p.ann.Try, "chess "+test.node, node)
	}

	p := parkWithout(t, "chess.ai")
	p.ann.Granted = []string{"chess.ai"}
	p.press(p.ann, "Computer")
	p.ann.Granted = nil
	p.ann.Choose("beginner")
	wantWords(t, p.ann.Heard(), "You need the permission chess.ai")
}

// parkWithout is a park whose owner has taken a permission from everybody.
func parkWithout(t *testing.T, node string) *park {
	chess := chesscraft.New()
	for i := range chess.Permissions {
		if chess.Permissions[i].Node == node {
			chess.Permissions[i].Grant = game.Nobody
		}
	}
	p := &park{Server: gametest.New(t, chess), t: t}
	p.console("chess board create park 100 63 100 north")
	p.ann = p.Join("Ann")
	return p
}

func TestEveryCommandHasAPermissionAndHelp(t *testing.T) {
	for _, command := range chesscraft.New().Commands {
		if command.Permission == "" || command.Help == "" {
			t.Errorf("/%s has the permission %q and the help %q", command.Name, command.Permission, command.Help)
		}
	}
	p := parkWith(t, nil)
	wantRefusal(t, p.ann.Try, "chess abort park", "chess.abort")
	wantRefusal(t, p.ann.Try, "chess archive", "chess.archive")
	for line, want := range map[string]string{
		"challenge b": "Bob", "challenge Bob p": "park", "ai e": "expert", "ai 1 b": "black", "invite 5": "5+0 5+3",
		"clock n": "none", "resign ": "confirm", "watch ": "Ann Bob park", "stats a": "Ann", "pgn p": "park", "stats Ann 1 ": "",
	} {
		wantEqual(t, line, strings.Join(p.ann.Complete("chess "+line), " "), want)
	}
}

func TestACheckIsShownAndHeard(t *testing.T) {
	p := parkWith(t, nil).start("e4 f5 exf5 e6 Qh5")

	wantEqual(t, "marked", p.marked("red_wool"), "e8")
	wantWords(t, p.sign("Chess"), "Check!")
	wantEqual(t, "sounds", strings.ReplaceAll(strings.Join(p.bob.Sounds(), " "), "minecraft:", ""),
		"block.bell.use block.wood.place block.wood.place entity.player.attack.crit block.wood.place block.note_block.bell")
	p.bob.Run("chess move g6")
	wantEqual(t, "marked afterwards", p.marked("red_wool"), "")
}

func TestEnPassantIsMarkedAsACapture(t *testing.T) {
	p := parkWith(t, nil).start("e4 a6 e5 d5")
	p.ann.Click(p.floor("e5"))
	wantEqual(t, "captures and free squares", p.marked("red_concrete")+" "+p.marked("lime_concrete"), "d6 e6")
}

func TestTheViewFromAbove(t *testing.T) {
	p := parkWith(t, nil).start("")
	seat := p.bob.Location
	wantRefusal(t, p.Join("Cat").Try, "chess view", "Only players and spectators")

	p.press(p.bob, "View")

	at := p.bob.Location
	wantEqual(t, "Bob's feet", at.Block(), seat.Block().Up(25))
	wantEqual(t, "he looks down the board", at.Yaw == seat.Yaw && at.Pitch > 45 && at.Pitch < 80, true)
	follow(p.bob, "Back down")
	wantEqual(t, "Bob's place", p.bob.Location, seat)
}

func TestTheViewOfABuriedBoardIsFromUnderItsRoof(t *testing.T) {
	p := parkWith(t, nil)
	p.console("chess board create mine 300 10 300 north")
	p.ann.Run("chess play mine")

	p.ann.Run("chess view")

	feet := p.ann.Location.Block()
	wantEqual(t, "Ann's room", p.Block(feet).IsAir() && p.Block(feet.Up(1)).IsAir(), true)
	wantEqual(t, "above her", p.Block(feet.Up(2)).Name(), "glass")
}
