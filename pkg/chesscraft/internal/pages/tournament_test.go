package pages_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

const cup = "/chess/tournaments/cup"

// beginCup starts a Swiss of one round, and returns the players at the park and at the yard, White first.
func (c *club) beginCup() (atPark, atYard [2]*gametest.Player) {
	c.console("chess tournament create swiss cup 5+3 1")
	want(c.t, c.get(cup).Text(), "A Swiss of one round", "Nobody has joined yet.", "type /chess tournament join cup")
	players := map[string]*gametest.Player{}
	for _, p := range []*gametest.Player{c.ann, c.bob, c.cat, c.dan} {
		p.Run("chess tournament join")
		players[fmt.Sprintf("%q", p.Name)] = p
	}
	c.console("chess tournament start")
	c.Advance(15 * time.Second)
	at := func(board string) [2]*gametest.Player {
		path := "/chess/boards/" + board + ".json"
		return [2]*gametest.Player{players[c.field(path, "game.white.name")], players[c.field(path, "game.black.name")]}
	}
	return at("park"), at("yard")
}

func TestATournamentShowsItsStandingsAndPairingsLiveAndAfterwards(t *testing.T) {
	c := newClub(t)
	c.wantMissing(cup, ".json")
	atPark, atYard := c.beginCup()
	want(t, c.get(cup).Text(), "It is in round 1 of 1.", "Round 1", atPark[0].Name+" Watch "+atPark[1].Name)
	want(t, c.get(cup).Body, `href="/play/chess/boards/yard"`)
	want(t, c.get("/").Body, `href="/play`+cup+`"`)

	move(atYard[0], atYard[1], scholars)
	c.wantFields(cup+".json", map[string]string{
		"state": `"playing"`, "standings.rows.0.player.name": `"` + atYard[0].Name + `"`, "standings.rows.0.points": "1",
		"games.rows.0.result": `"*"`, "games.rows.1.result": `"1-0"`, "games.rows.1.url": `"/play/chess/games/1"`,
	})

	move(atPark[0], atPark[1], "f3 e5 g4 Qh4#")
	c.Advance(time.Minute)
	for _, path := range []string{cup, "/chess/tournaments/1"} {
		want(t, c.get(path).Text(), "Finished", "won it.", atPark[0].Name+" 0–1 "+atPark[1].Name)
		want(t, c.get(path).Body, `href="/play/chess/games/2"`)
	}
	want(t, c.get("/").Body, `href="/play/chess/tournaments/1"`)

	atYard[0].Run("parlor web hide")
	want(t, c.get(cup).Text(), "Anonymous")
	wantNo(t, c.get(cup).Body+c.get(cup+".json").Body+c.get("/").Body, atYard[0].Name, "games/1")
}

func TestATournamentShowsNeitherTheGameNorTheResultOfAVanishedPlayer(t *testing.T) {
	c := newClub(t)
	atPark, _ := c.beginCup()
	atPark[1].Vanished = true
	before := c.get(cup + ".json").Body
	wantNo(t, before, "park")
	move(atPark[0], atPark[1], scholars)
	if after := c.get(cup + ".json").Body; after != before {
		t.Errorf("the result changed %s to %s", before, after)
	}
	atPark[1].Vanished = false
	want(t, c.get(cup).Text(), atPark[0].Name+" 1–0 "+atPark[1].Name)
}

func TestStandingsArePaged(t *testing.T) {
	c := newClub(t)
	c.console("chess tournament create arena cup")
	for i := range 27 {
		c.Join(fmt.Sprintf("P%02d", i)).Run("chess tournament join")
	}
	page := c.get(cup)
	if rows := strings.Count(page.Body, `scope="row"`); rows != 25 {
		t.Errorf("the first page has %d standings, want 25", rows)
	}
	want(t, page.Body, `href="?standings=2#standings"`)
	want(t, c.get(cup+"?standings=2").Text(), "27 P26")
	c.wantMissing(cup + "?standings=3")
}

func TestAVanishedPlayersEntryAndByesWaitForThem(t *testing.T) {
	c := newClub(t)
	c.console("chess tournament create swiss cup 5+3 3")
	c.ann.Run("chess tournament join")
	c.bob.Run("chess tournament join")
	before := c.get(cup + ".json").Body
	c.cat.Vanished = true
	c.cat.Run("chess tournament join")
	if after := c.get(cup + ".json").Body; after != before {
		t.Errorf("her entry changed %s to %s", before, after)
	}
	c.console("chess tournament start")
	c.Advance(15 * time.Second)
	want(t, c.cat.Heard(), "You have a bye in round 1")
	if c.field(cup+".json", "games.rows.0.white.name") == `"Ann"` {
		move(c.ann, c.bob, scholars)
	} else {
		move(c.bob, c.ann, scholars)
	}
	c.Advance(30 * time.Second)
	want(t, c.get(cup).Text(), "It is in round 2 of 3.")
	wantNo(t, c.get(cup).Body+c.get(cup+".json").Body, "Cat")

	c.cat.Vanished = false
	want(t, c.get(cup).Text(), "Cat Bye")
	c.cat.Vanished = true
	want(t, c.get(cup).Text(), "Cat Bye")
}

func TestAVanishedPlayersForfeitAndTheTournamentThatItEndsWaitForThem(t *testing.T) {
	c := newClub(t)
	c.console("chess tournament create swiss cup 5+3 1")
	for _, p := range []*gametest.Player{c.ann, c.bob} {
		p.Run("chess tournament join")
	}
	c.Advance(time.Second)
	c.ann.Vanished = true
	c.console("chess tournament start")
	c.bob.Quit()
	c.Advance(5 * time.Minute)
	want(t, c.ann.Heard(), "You win by forfeit", "You won the chess tournament")
	c.wantMissing(cup, ".json")
	c.wantMissing("/chess/tournaments/1")
	wantNo(t, c.get("/").Body, "Ann")

	c.ann.Quit()
	want(t, c.get(cup).Text(), "Ann won it.", "Not played")
}

func TestATournamentLinksNeitherABoardThatHasBecomePrivateNorItsGame(t *testing.T) {
	c := newClub(t)
	_, atYard := c.beginCup()
	c.console("chess board private yard on")
	want(t, c.get(cup).Body, "boards/park")
	wantNo(t, c.get(cup).Body+c.get(cup+".json").Body, "yard")

	move(atYard[0], atYard[1], scholars)
	c.wantMissing("/chess/games/1")
	wantNo(t, c.get(cup).Body+c.get(cup+".json").Body, "games/1")
}

func TestAVanishedEntrantIsListedAsBeforeWhateverTheyDo(t *testing.T) {
	c := newClub(t)
	c.console("chess tournament create swiss cup 5+3 3")
	for _, p := range []*gametest.Player{c.ann, c.bob, c.cat} {
		p.Run("chess tournament join")
		c.Advance(time.Second)
	}
	before := c.get(cup + ".json").Body
	c.ann.Vanished = true
	for _, command := range []string{"leave", "join", "leave"} {
		c.ann.Run("chess tournament " + command)
		if after := c.get(cup + ".json").Body; after != before {
			t.Errorf("%s changed %s to %s", command, before, after)
		}
	}
	c.console("chess tournament start")
	c.Advance(15 * time.Second)
	want(t, c.get(cup).Text(), "1 Ann")
	wantNo(t, c.field(cup+".json", "games.rows.0.white.name")+c.field(cup+".json", "games.rows.0.black.name"), "Ann")
	c.ann.Quit()
	wantNo(t, c.get(cup).Text(), "Ann")
}

func TestAVanishedEntrantKeepsTheNameThatWasShown(t *testing.T) {
	c := newClub(t)
	c.ann.Run("chess play park")
	c.bob.Run("chess play park")
	move(c.ann, c.bob, scholars)
	c.console("chess tournament create swiss cup 5+3 3")
	c.ann.Run("chess tournament join")
	c.Advance(time.Minute)
	c.ann.Quit()
	c.ann.Name, c.ann.Vanished = "Annie", true
	c.Join("Annie")
	wantNo(t, c.get(cup).Body+c.get("/").Body+c.get("/chess/games/1.pgn").Body+c.get("/chess/boards/park").Body, "Annie")
}
