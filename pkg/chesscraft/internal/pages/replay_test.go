package pages_test

import (
	"errors"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

const first = "/chess/games/1"

func TestAReplayIsSteppedThroughByItsLinks(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	want(t, c.get(first).Text(), "Ann vs Bob", "Ann won by checkmate.", "Ann 1000 +", "4. Qxf7#", "king e1, queen f7")
	page := c.get(first + "?ply=3&side=black")
	want(t, page.Text(), "2. Qh5", "king e1, queen h5")
	want(t, page.Body, `data-step="back" href="?ply=2&amp;side=black"`, `data-step="next" href="?ply=4&amp;side=black"`,
		`#wQ" x="0" y="400"`, `content="`+siteURL+first+`.png?ply=3&amp;side=black"`)
	want(t, c.get(first+"?ply=0").Body, `data-step="back" href="?ply=0"`, "The game starts here.")
	for _, ply := range []string{"8", "-1", "x"} {
		want(t, c.Get(first+"?ply="+ply).Text(), "ply must be a number from 0 to 7")
	}
	c.wantFields(first+".json", map[string]string{
		"number": "1", "result": `"1-0"`, "ending": `"checkmate"`, "white.name": `"Ann"`, "analysed": "false",
		"positions.7.uci": `"h5f7"`, "positions.7.check": `"e8"`, "positions.7.evaluation": "",
	})
	want(t, c.get(first+".pgn").Body, `[White "Ann"]`, "4. Qxf7# 1-0")
	c.wantMissing("/chess/games/2", ".json", ".png", ".pgn")
}

func TestBrowsersMayKeepThePiecesUntilTheyChange(t *testing.T) {
	c := newClub(t)
	sprites := regexp.MustCompile(`/play/chess/static/pieces\.svg[^#]*`).FindString(c.get(park).Body)
	want(t, c.get(sprites).Header.Get("Cache-Control"), "immutable")
	want(t, c.get(sprites+"0").Header.Get("Cache-Control"), "no-cache")
}

func TestASetPositionIsNumberedFromItsOwnMove(t *testing.T) {
	c := newClub(t)
	c.ann.Run("chess play park white")
	c.ann.Run("chess setup 6k1/5ppp/8/8/8/8/1p6/R5K1 b - - 0 40")
	c.bob.Run("chess play park")
	c.bob.Run("chess accept Ann")
	move(c.bob, c.ann, "Kh8 Ra8#")
	want(t, c.get(first).Text(), "40 Kh8 41 Ra8#", "Not rated")
}

func TestAVisitorSeesAKeptAnalysisButStartsNone(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	c.get(first)
	c.Advance(time.Minute)
	want(t, c.get(first).Text(), "Nobody has reviewed this game yet. Type /chess review 1")

	c.review(c.bob)
	want(t, c.get(first+"?ply=6").Text(), "3... Nf6 is a blunder.", "was better.", "White mates in 1", "Nf6??", "Blunders 0 1")
	c.wantFields(first+".json", map[string]string{"positions.6.judgement": `"blunder"`, "positions.6.evaluation": `{"mate":1}`})
}

func TestAnAnalysisHelpsNoGameInProgress(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	c.review(c.bob)
	start(c.cat, c.dan, "yard", "e4 e5 Qh5 Nc6 Bc4")
	text := c.get(first + "?ply=6").Text()
	want(t, text, "No evaluation just now", "Some moves are left out for now", "Blunders 0 0")
	wantNo(t, c.get(first).Body, "Nf6??", "mates in", "Nf6 is")
	c.wantFields(first+".json", map[string]string{"positions.5.evaluation": "", "positions.6.evaluation": "", "positions.6.better": ""})

	c.dan.Run("chess resign confirm")
	want(t, c.get(first).Text(), "Nf6??")
}

// busyRequest can read no room.
type busyRequest struct{ web.Request }

func (busyRequest) Read(game.RoomID, func(game.Room, game.RoomView) error) error {
	return errors.New("too busy")
}

func TestAnAnalysisIsWithheldWhileTheBoardsCannotBeRead(t *testing.T) {
	chess := chesscraft.New()
	routes := chess.Pages.(web.Pages).Routes
	for i, route := range routes {
		routes[i].View = func(r web.Request) (web.View, error) { return route.View(busyRequest{r}) }
	}
	c := clubOf(t, chess)
	start(c.ann, c.bob, "park", scholars)
	c.review(c.bob)
	want(t, c.get(first).Text(), "Some moves are left out for now")
	wantNo(t, c.get(first+".json").Body, "evaluation", "judgement")
}

func TestOptingOutTakesAGameAwayInEveryForm(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	c.bob.Run("parlor web hide")
	c.wantMissing(first, ".json", ".png", ".pgn")
	wantNo(t, c.get("/").Body+c.get(park).Body+c.get(park+".json").Body, "Bob")
}

func TestAResultAndTheStatsCarryTheirLinks(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	want(t, c.bob.Heard(), siteURL+first)
	want(t, c.ann.Run("chess stats"), siteURL+"/players/")
}

func TestThePictureShowsThePosition(t *testing.T) {
	c := newClub(t)
	start(c.ann, c.bob, "park", scholars)
	white, black := color.RGBA{0xff, 0xfa, 0xf0, 0xff}, color.RGBA{0x45, 0x40, 0x3c, 0xff}
	light, dark := color.RGBA{0xef, 0xdf, 0xc0, 0xff}, color.RGBA{0xb4, 0x8a, 0x62, 0xff}
	colours := map[rune]color.RGBA{'w': white, 'b': black, '.': light, ':': dark}
	for query, rows := range map[string]map[int]string{
		"?ply=0":            {0: "bbbbbbbb", 1: "bbbbbbbb", 4: ".:.:.:.:", 6: "wwwwwwww", 7: "wwwwwwww"},
		"?ply=6&side=black": {0: "ww.w.www", 4: "w:.b.:.:"},
	} {
		picture, err := png.Decode(strings.NewReader(c.get(first + ".png" + query).Body))
		if err != nil {
			t.Fatal(err)
		}
		for row, squares := range rows {
			for column, each := range squares {
				// Every piece has its base here.
				if got := color.RGBAModel.Convert(picture.At(35+70*column+35, 35+70*row+58)); got != colours[each] {
					t.Errorf("%s: row %d, column %d is %v, want %c", query, row, column, got, each)
				}
			}
		}
	}
}
