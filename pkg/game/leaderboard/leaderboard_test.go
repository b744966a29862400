package leaderboard_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/inbox"
	"github.com/parlormc/parlor/pkg/game/leaderboard"
	"github.com/parlormc/parlor/pkg/game/standings"
)

type oche struct{}

func (*oche) Handle(game.Tx, game.Event) error { return nil }
func (*oche) Describe(game.Scene)              {}

// darts is a game that is won by typing "darts beat <player>".
func darts() game.Game {
	const manage = "darts.manage"
	board := leaderboard.Config[standings.Summary]{
		Game: "darts", Prefix: "darts ", Topic: standings.Summaries("darts"),
		Permissions: leaderboard.Permissions{Void: manage, Reset: manage, Season: manage},
		Title:       game.T("darts"), Empty: game.T("Nobody yet."),
		Place: func(_ int, r standings.Record) game.Text { return game.T("<0> <1>", r.Name, r.Rating) },
		Stats: func(s leaderboard.Stats) []game.Text {
			return []game.Text{game.T("<0> <1>, <2> played, <3> of <4>", s.Name, s.Rating, s.Played(), s.Place, s.Of)}
		},
		Result: func(g standings.Game[standings.Summary]) game.Text {
			return game.T("<0> won", g.Result.Entrants[0].Name)
		},
	}
	oches, loser := game.Kind[*oche]{Name: "oche", New: func() *oche { return &oche{} }}, game.PlayerArg("player")
	beat := func(call game.Call) error {
		return oches.Ensure(call, "a", func(_ *oche, tx game.Tx) error {
			board.Topic.Record(tx, standings.Duel(call.Sender().Player, loser.Get(call), false))
			return nil
		})
	}
	return game.Game{
		Name: "darts", Topics: []game.Topic{board.Topic},
		Rooms: []game.AnyKind{oches, board.Kind(), inbox.For("darts").Kind()}, Standing: []game.RoomID{inbox.For("darts").ID()},
		Permissions: []game.Permission{{Node: manage, Grant: game.Operators}},
		Commands:    append(board.Commands(), game.Command{Name: "darts beat", Run: beat}.With(loser)),
	}
}

// pub has the operator Ann, who has beaten Bob twice.
type pub struct {
	*gametest.Server
	t        *testing.T
	ann, bob *gametest.Player
}

func newPub(t *testing.T) pub {
	s := gametest.New(t, darts())
	p := pub{s, t, s.Join("Ann"), s.Join("Bob")}
	p.ann.Operator = true
	p.ann.Run("darts beat Bob")
	p.ann.Run("darts beat Bob")
	return p
}

func (p pub) answers(line string, want ...string) {
	p.t.Helper()
	if got := p.ann.Run("darts " + line); got != strings.Join(want, "\n") {
		p.t.Errorf("/darts %s answers:\n%s", line, got)
	}
}

func (p pub) refuses(who *gametest.Player, line, words string) {
	p.t.Helper()
	if _, err := who.Try("darts " + line); err == nil || !strings.Contains(err.Error(), words) {
		p.t.Errorf("/darts %s gives %v, want %q", line, err, words)
	}
}

func TestAVoidGameGivesBackItsRatingAndStaysListed(t *testing.T) {
	p := newPub(t)
	p.bob.Quit()
	p.answers("void 1", "1. Ann won",
		"That game will no longer count for its players, and any change that it made to their ratings will be taken back.",
		"This can't be undone. To go ahead, type /darts void 1 confirm")
	p.answers("top", "Ann 1031", "Bob 969")

	p.answers("void 1 confirm", "Game 1 is now void.")
	p.Crash(time.Hour)

	p.answers("top", "Ann 1015", "Bob 985")
	p.answers("games bob", "1. Ann won void", "2. Ann won")
	p.refuses(p.ann, "void 1 confirm", "already void")
	const notice = "While you were away:\nAn operator has voided one of your games of darts, so it no longer counts: Ann won"
	if ann, bob := p.ann.Heard(), p.Join("Bob").Heard(); ann != "" || bob != notice {
		t.Errorf("Ann heard %q, and Bob %q", ann, bob)
	}
}

func TestAResetClearsOnePlayerAndALaterVoidTakesNoMoreFromThem(t *testing.T) {
	p := newPub(t)
	p.answers("reset bob", "Bob's record for this season will be cleared. The games stay listed, and still count for the other players.",
		"This can't be undone. To go ahead, type /darts reset bob confirm")
	p.answers("reset bob confirm", "Bob's record for this season has been cleared.")
	p.answers("top", "Ann 1031")
	p.refuses(p.ann, "reset bob confirm", "already empty")
	if heard := p.bob.Heard(); !strings.Contains(heard, "cleared your record in darts") {
		t.Errorf("Bob heard %q", heard)
	}

	p.ann.Run("darts void 2 confirm")
	p.answers("stats Bob", "Bob 1000, 0 played, 0 of 1")
	p.answers("stats", "Ann 1016, 1 played, 1 of 1")
	p.answers("reset Ann confirm", "Your record for this season has been cleared.")
}

func TestAnOldSeasonStaysReadable(t *testing.T) {
	p := newPub(t)
	p.answers("seasons", "Season 1, under way: 2 games [Best players]")
	p.answers("season start", "Season 1 will end, and its standings will stay readable. In Season 2, everybody starts as a newcomer.",
		"This can't be undone. To go ahead, type /darts season start confirm")
	p.answers("season start confirm", "Season 2 has begun. /darts top 1 shows the last one.")
	p.refuses(p.ann, "season start confirm", "Season 2 has no games yet")
	p.answers("season start 2030", "Season 2 has no games yet, so it goes on, with the name 2030.")
	p.answers("top", "Season 2 (2030), since 2030-01-01", "Nobody yet.")
	p.bob.Quit()
	p.answers("stats bob", "Season 2 (2030), since 2030-01-01", "Bob 1000, 0 played, 0 of 0")

	p.Join("Bob").Run("darts beat Ann")
	p.Advance(48 * time.Hour)
	p.refuses(p.ann, "season start 2030 confirm", "Season 2 already has the name 2030")
	p.ann.Run("darts season start Spring confirm")
	p.ann.Run("darts void 1 confirm")

	p.answers("seasons", "Season 1, until 2030-01-01: 2 games [Best players]",
		"Season 2 (2030), 2030-01-01 to 2030-01-03: 1 game [Best players]", "Season 3 (Spring), since 2030-01-03: 0 games [Best players]")
	p.answers("top 1", "Season 1, until 2030-01-01", "Ann 1015", "Bob 985")
	p.answers("stats Bob 2030", "Season 2 (2030), 2030-01-01 to 2030-01-03", "Bob 1016, 1 played, 1 of 2")
	p.answers("top spring", "Season 3 (Spring), since 2030-01-03", "Nobody yet.")
	if got := strings.Join(p.ann.Complete("darts top "), " "); got != "1 2030 Spring" {
		t.Errorf("Tab offers %q", got)
	}
}

func TestMistakesAreRefusedAndChangeNothing(t *testing.T) {
	p := newPub(t)
	writes := p.Writes()
	for line, words := range map[string]string{
		"void 3 confirm":             "There is no game 3",
		"void 0 confirm":             "There is no game 0",
		"void 99999999999999999999":  "There is no game",
		"void 1 yes":                 "Usage: /darts void <game> [confirm]",
		"reset Cat confirm":          "Cat has not finished a game of darts",
		"top 2":                      "There is no season 2",
		"season start Spring 2030":   "one word",
		"season start <red> confirm": "one word",
		"season start 7 confirm":     "numbered for you",
	} {
		p.refuses(p.ann, line, words)
	}
	for _, line := range []string{"void 1 confirm", "reset Ann confirm", "season start confirm"} {
		p.refuses(p.bob, line, "darts.manage")
	}
	p.refuses(p.Join("Cat"), "stats", "You have not finished a game of darts")
	if p.Writes() != writes {
		t.Error("something was saved")
	}
}
