package chesscraft_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// yard is a server with an operator, rough ground around 0 63 0, and styles of three sizes.
type yard struct {
	*gametest.Server
	t      *testing.T
	dir    string
	op     *gametest.Player
	before *voxel.Volume
}

func plainStyle(square, frame, height int) string {
	return fmt.Sprintf("square_size: %d\nframe_width: %d\nheight: %d\nwhite_square: quartz_block\nblack_square: coal_block\n"+
		"frame: oak_planks\nenclosure: glass\n", square, frame, height)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func newYard(t *testing.T, config gametest.Config) *yard {
	y := &yard{t: t, dir: filepath.Join(t.TempDir(), "plugins", "Parlor")}
	y.write("board_styles/small.yml", plainStyle(4, 2, 9))
	y.write("board_styles/medium.yml", plainStyle(5, 3, 6))
	y.write("board_styles/big.yml", plainStyle(7, 4, 7))
	config.Dir = y.dir
	y.Server = config.New(t, chesscraft.New())
	y.op = y.Join("Op")
	y.op.Operator = true
	random := rand.New(rand.NewPCG(1, 2))
	rocks := []voxel.State{"minecraft:granite", "minecraft:oak_log[axis=x]", "minecraft:water[level=0]", voxel.Air}
	for range 400 {
		y.SetBlock(voxel.Pos{X: random.IntN(70) - 10, Y: 63 + random.IntN(12), Z: 10 - random.IntN(70)}, rocks[random.IntN(len(rocks))])
	}
	y.before = y.ground()
	return y
}

func (y *yard) write(path, text string) { writeFile(y.t, filepath.Join(y.dir, path), text) }

func yardBox() voxel.Box {
	return voxel.Span(voxel.Pos{X: -10, Y: 62, Z: 10}, voxel.Pos{X: 60, Y: 75, Z: -60})
}

func (y *yard) ground() *voxel.Volume {
	return y.Blocks(game.Region{World: gametest.World, Box: yardBox()})
}

func (y *yard) console(line string) string {
	y.t.Helper()
	answer, err := y.Console(line)
	if err != nil {
		y.t.Fatalf("/%s: %v", line, err)
	}
	return answer
}

func (y *yard) build(style string) { y.console("chess board create yard " + style + " 0 63 0 north") }

func (y *yard) delete() {
	y.t.Helper()
	y.console("chess board delete yard")
	wantWords(y.t, y.console("chess board confirm"), "Deleted the board yard")
}

// wantTerrain checks that all but a box is as it was before any board.
func (y *yard) wantTerrain(except voxel.Box) {
	y.t.Helper()
	now := y.ground()
	for p, want := range y.before.All() {
		if at := p.Add(yardBox().Min); !except.Contains(at) && now.At(p) != want {
			y.t.Fatalf("at %v: got %s, want %s", at, now.At(p), want)
		}
	}
}

func (y *yard) startGame() (ann, bob *gametest.Player) {
	ann, bob = y.Join("Ann"), y.Join("Bob")
	ann.Run("chess play yard white")
	bob.Run("chess play yard black")
	ann.Run("chess move e4")
	return ann, bob
}

func siteOf(square, frame, height int) voxel.Box {
	margin := (square - 1) / 2
	squares := voxel.Span(voxel.Pos{X: -margin, Y: 63, Z: -margin - 7*square}, voxel.Pos{X: 8*square - 1 - margin, Y: 64 + height, Z: square - 1 - margin})
	return squares.Grow(voxel.Pos{X: frame, Z: frame})
}

func TestDeletingABoardPutsTheTerrainBack(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	wantWords(t, y.op.Run("chess board delete YARD"), "would delete the board yard")
	wantEqual(t, "outline", gametest.Parts[game.Outline](y.Server)[0].Box, siteOf(5, 3, 6))
	wantWords(t, y.op.Run("chess board cancel"), "/chess board delete YARD was cancelled")
	wantEqual(t, "a1", y.Block(voxel.Pos{Y: 63}), "minecraft:coal_block")

	y.delete()
	y.wantTerrain(voxel.Box{})
	wantEqual(t, "guarded", y.Denies(game.Break, voxel.Pos{Y: 63}), false)
	wantWords(t, y.console("chess board list"), "None has been built")

	restores := gametest.Parts[game.Restore](y.Server)
	y.Crash(0)
	y.Advance(48 * time.Hour)
	wantEqual(t, "restores outlast a crash", len(restores) > 0 && reflect.DeepEqual(gametest.Parts[game.Restore](y.Server), restores), true)
	y.SaveWorld()
	y.Crash(0)
	wantEqual(t, "restores once saved", len(gametest.Parts[game.Restore](y.Server)), 0)
}

func TestDeletingSaysWhatBecomesOfAGame(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.op.Run("chess board delete yard")
	ann, bob := y.startGame()

	wantWords(t, y.op.Run("chess board confirm"), "Ann and Bob are playing on it. Their game would be adjourned")
	bob.Run("chess resign confirm")
	y.Advance(time.Second)
	y.startGame()
	wantWords(t, y.op.Run("chess board confirm"), "Ann and Bob are playing on it")
	bob.Run("chess move e5")
	cat := y.Join("Cat")
	cat.Run("chess watch yard")
	wantWords(t, y.op.Run("chess board confirm"), "Deleted")
	for _, player := range []*gametest.Player{ann, bob, cat} {
		wantWords(t, player.Heard(), "An operator has deleted the board yard. The game is aborted")
		_, visiting := player.Visit()
		wantEqual(t, "visiting", visiting, false)
	}
	y.build("medium")
	y.startGame()
}

func TestAnAnswerIsOnlyToTheLastQuestionAndNeedsItsPermission(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.op.Run("chess board delete yard")
	wantRefusal(t, y.Console, "chess board confirm", "Nothing is waiting")
	wantRefusal(t, y.op.Try, "chess board delete yrad", "There is no board named yrad")
	wantRefusal(t, y.op.Try, "chess board confirm", "Nothing is waiting")

	y.op.Run("chess board delete yard")
	y.op.Operator, y.op.Granted = false, []string{"chess.board.confirm"}
	wantRefusal(t, y.op.Try, "chess board confirm", "You need the permission chess.board.delete")
}

func TestABoardIsWholeOrGoneWhereverTheDiskFails(t *testing.T) {
	for _, line := range []string{"chess board delete yard", "chess board restyle yard small"} {
		outcomes := map[string]bool{}
		for writes := range 7 {
			y := newYard(t, gametest.Config{AllowFaults: true})
			y.build("medium")
			y.FailWritesAfter(writes)
			if _, err := y.Console(line); err == nil {
				_, _ = y.Console("chess board confirm")
			}
			y.FailWritesAfter(-1)
			y.Crash(0)
			y.Advance(2 * time.Hour)

			list := y.console("chess board list")
			outcomes[list] = true
			wantEqual(t, "restoring", len(gametest.Parts[game.Restore](y.Server)) > 0, !strings.Contains(list, "medium"))
			if strings.Contains(list, "yard") {
				y.delete()
			}
			y.wantTerrain(voxel.Box{})
		}
		wantEqual(t, "outcomes of "+line, len(outcomes), 2)
	}
}

func TestANewBoardDoesNotTakeTheOldOneForTerrain(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.delete()
	y.build("big")
	y.delete()
	y.wantTerrain(voxel.Box{})
}

func TestWhatIsBuiltWhereABoardStoodCounts(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.delete()
	hut := voxel.Pos{X: 20, Y: 64, Z: -20}
	y.SetBlock(hut, "minecraft:chest")
	wantRefusal(t, y.Console, "chess board create yard medium 0 63 0 north", "bury the chest")
	y.SetBlock(hut, "minecraft:oak_planks")
	y.build("medium")
	y.delete()
	wantEqual(t, "the hut", y.Block(hut), "minecraft:oak_planks")
}

func TestRestylingKeepsTheGameAndTheTerrain(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	ann, bob := y.startGame()
	fen := y.console("chess fen yard")
	for _, step := range []struct {
		style  string
		square int
		site   voxel.Box
	}{{"big", 7, siteOf(7, 4, 7)}, {"small", 4, siteOf(4, 2, 9)}, {"big", 7, siteOf(7, 4, 7)}, {"medium", 5, siteOf(5, 3, 6)}} {
		wantWords(t, y.console("chess board restyle yard "+step.style), "now has the style "+step.style)
		y.Crash(0)
		y.wantTerrain(step.site)
		wantEqual(t, "the roof's corner", y.Block(step.site.Max), "minecraft:glass")
		wantEqual(t, "guarded within", y.Denies(game.Break, step.site.Max), true)
		wantEqual(t, "guarded beyond", y.Denies(game.Break, step.site.Max.Add(voxel.Pos{X: 1})), false)
		wantEqual(t, "e4 is empty", y.Block(voxel.Pos{X: 4 * step.square, Y: 64, Z: -3 * step.square}).IsAir(), false)
		wantEqual(t, "Bob is on the board", step.site.Contains(bob.Location.Block()), true)
		wantEqual(t, "position", y.console("chess fen yard"), fen)
	}
	wantWords(t, ann.Heard(), "new style")
	bob.Click(voxel.Pos{X: 20, Y: 63, Z: -30})
	bob.Click(voxel.Pos{X: 20, Y: 63, Z: -20})
	wantWords(t, y.console("chess fen yard"), "/4p3/4P3/")

	y.console("chess board create next medium 46 63 0 north")
	y.console("chess board delete next")
	y.console("chess board confirm")
	y.delete()
	y.wantTerrain(voxel.Box{})
}

func TestRestylingIsCheckedLikeBuilding(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.console("chess board create high medium 0 312 0 north")
	y.console("chess board create west medium 200 63 0 north")
	y.console("chess board create east medium 246 63 0 north")
	y.console("chess board create store medium 400 63 0 north")
	y.SetBlock(voxel.Pos{X: 450, Y: 64}, "minecraft:chest")
	y.write("piece_styles/tall.yml", towers("stone", 7))
	for args, reason := range map[string]string{
		"high big": "beyond the world's height", "west big": "would overlap east", "store big": "bury the chest at 450 64 0",
		"yard marble": "no board style", "yard big marble": "no set", "nowhere big": "no board named nowhere",
		"yard medium tall": "1 blocks wide and 7 tall, and the style medium has room for 5 and 6",
	} {
		wantRefusal(t, y.op.Try, "chess board restyle "+args, reason)
	}
	wantWords(t, y.op.Run("chess board restyle yard medium"), "now has the style medium")
	wantWords(t, y.op.Run("chess board restyle yard big Tall"), "This board would replace")
	y.wantTerrain(siteOf(5, 3, 6))
	wantWords(t, y.op.Run("chess board confirm"), "now has the style big and the set tall")
}

// towers is a set whose every piece is one column.
func towers(white string, height int) string {
	text := "materials: {white: {X: " + white + "}, black: {X: obsidian}}\npieces:\n"
	for _, letter := range "PNBRQK" {
		text += fmt.Sprintf("  %c: [%s]\n", letter, strings.Repeat("[X], ", height))
	}
	return text
}

func TestRedrawingRevisesEveryBlock(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	before := gametest.Parts[game.Blocks](y.Server)
	y.op.Run("chess board redraw yard")
	for i, part := range gametest.Parts[game.Blocks](y.Server) {
		wantEqual(t, "revised", part.Revision != before[i].Revision && reflect.DeepEqual(part.Volume, before[i].Volume), true)
	}
}

func TestListingBoardsAndStyles(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.startGame()
	for i := range 15 {
		y.console(fmt.Sprintf("chess board create b%02d small %d 63 0 east", i, 100*i+100))
	}
	y.write("board_styles/broken.yml", "height: tall")
	wantWords(t, y.op.Run("chess board list"), "b14: style small, set standard, a1 at 1500 63 0 in world, White advancing east. It is free.\nThis is page 1 of 2")
	wantEqual(t, "page 2", y.op.Run("chess board list 2"), "yard: style medium, set standard, a1 at 0 63 0 in world, White advancing north. Ann is playing Bob.")
	wantRefusal(t, y.op.Try, "chess board list 3", "from 1 to 2")
	wantWords(t, y.op.Run("chess board styles"), "big: 64 by 64 blocks and 9 high, with the set standard.")
	wantWords(t, y.op.Run("chess board styles"), "can't be used, and /chess reload says why: broken.")

	y.op.Run("chess board tp yard")
	wantEqual(t, "feet", y.op.Location.Block(), voxel.Pos{X: 18, Y: 64, Z: 3})
}

func TestAdministrationIsForOperators(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	ann, help := y.Join("Ann"), y.op.Run("chess board")+y.op.Run("chess help reload")
	for _, command := range []string{
		"board list", "board styles", "board tp", "board restyle", "board redraw", "board delete", "board confirm", "board cancel", "reload",
	} {
		wantWords(t, help, "/chess "+command)
		wantRefusal(t, ann.Try, "chess "+command+" yard", "You need the permission chess.")
	}
	for line, want := range map[string]string{
		"board tp ": "yard", "board redraw ": "yard", "board delete ": "yard", "board restyle ": "yard",
		"board restyle yard me": "medium", "board restyle yard big stan": "standard",
	} {
		wantEqual(t, line, strings.Join(y.op.Complete("chess "+line), " "), want)
	}
}
