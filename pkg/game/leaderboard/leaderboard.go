// Package leaderboard gives a game the commands for its standings: top, stats,
// games and seasons for players, and void, reset and season start for operators.
//
// A game fills in a [Config], and lists its Commands and its Kind in [game.Game].
// The package must not import the engine or any game.
package leaderboard

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/game/web"
)

// listLength is how many players, games or seasons one answer lists.
const listLength = 10

// Config is what differs between games: whose results they are, and how they are worded.
type Config[R any] struct {
	// Game is the game's name. Its inbox must be among the game's rooms, since players are told of rulings.
	Game string
	// Prefix starts each command's name: "chess " or "set.".
	Prefix      string
	Topic       standings.Topic[R]
	Permissions Permissions

	// Title names the game in a sentence, as in "your record in chess".
	Title game.Text
	// Empty is the answer while nobody is ranked in the current season.
	Empty game.Text
	// Place words one line of the ranking. The place counts from 1.
	Place func(place int, r standings.Record) game.Text
	// Stats words a player's record.
	Stats func(Stats) []game.Text
	// Form, if set, words a player's latest games of the current season, to follow their record. It is given
	// from one to ten, the latest first, and none that is void.
	Form func(player game.PlayerID, latest []standings.Game[R]) []game.Text
	// Result words a finished game, without its number.
	Result func(standings.Game[R]) game.Text
	// Buttons, if set, returns what follows a game in the list.
	Buttons func(standings.Game[R]) game.Text
	// Changed, if set, is called in the transaction of each ruling. A message that it
	// sends arrives once the ruling counts, so a room can bring its signs up to date.
	Changed func(game.Tx)
}

// Stats is a player's record in a season, and where it ranks.
type Stats struct {
	standings.Record
	// Place counts from 1, and is 0 if they are not ranked. Of is how many are.
	Place, Of int
	// Own says that the record is the reader's.
	Own bool
}

// Permissions has the node that each command needs, or "" for none. The game declares them.
type Permissions struct {
	// Top also covers the list of seasons.
	Top, Stats, Games   string
	Void, Reset, Season string
}

// Commands returns all seven.
func (c Config[R]) Commands() []game.Command {
	player, season := playerArg(), c.seasonArg().Optional()
	return []game.Command{
		game.Command{
			Name: c.Prefix + "games", Help: "List the latest finished games", Permission: c.Permissions.Games, Run: c.games,
		}.With(player.Optional()),
		game.Command{
			Name: c.Prefix + "top", Help: "Show the best players", Permission: c.Permissions.Top, Run: c.top,
		}.With(season),
		game.Command{
			Name: c.Prefix + "stats", Help: "Show a player's record", Permission: c.Permissions.Stats, Run: c.stats,
		}.With(player.Optional(), season),
		{Name: c.Prefix + "seasons", Help: "List the seasons", Permission: c.Permissions.Top, Run: c.seasons},
		game.Command{
			Name: c.Prefix + "void", Help: "Take a finished game out of the standings", Permission: c.Permissions.Void, Run: c.void,
		}.With(c.gameArg(), confirmArg().Optional()),
		game.Command{
			Name: c.Prefix + "reset", Help: "Clear a player's record for this season", Permission: c.Permissions.Reset, Run: c.reset,
		}.With(player, confirmArg().Optional()),
		game.Command{
			Name: c.Prefix + "season start", Help: "End this season and start the next", Permission: c.Permissions.Season, Run: c.startSeason,
		}.With(seasonNameArg().Optional(), confirmSeasonArg().Optional()),
	}
}

func (c Config[R]) top(call game.Call) error { //nolint:unparam // A command returns an error.
	season, index := c.seasonMeant(call)
	ranked := index.Top(c.Topic.Ranking, 0, listLength)
	replyHeading(call, season)
	switch {
	case len(ranked) > 0:
	case season.Ended.IsZero():
		call.Reply(c.Empty)
	default:
		call.Reply(game.T("Nobody was ranked in that season."))
	}
	for i, r := range ranked {
		call.Reply(c.Place(i+1, r))
	}
	return nil
}

func (c Config[R]) stats(call game.Call) error {
	season, index := c.seasonMeant(call)
	r, err := c.playerMeant(call, index)
	if err != nil {
		return err
	}
	replyHeading(call, season)
	place, of := index.Rank(c.Topic.Ranking, r.ID)
	lines := c.Stats(Stats{r, place, of, r.ID == call.Sender().ID})
	if c.Form != nil && season.Ended.IsZero() {
		lines = append(lines, c.form(call, r)...)
	}
	if url := call.PageURL(web.PlayerPath(r.ID), r.ID); url != "" {
		lines = append(lines, game.T("<gray>On the web: <u><0></u>", game.WebLink(game.Plain(url), url)))
	}
	for _, line := range lines {
		call.Reply(line)
	}
	return nil
}

// form takes no more games than the record counts, which leaves out those from before a reset or a new season.
func (c Config[R]) form(call game.Call, r standings.Record) []game.Text {
	latest := c.Topic.In(call).Latest(standings.Filter{Player: r.ID}, listLength)
	latest = slices.DeleteFunc(latest, func(g standings.Game[R]) bool { return g.Void })
	if latest = latest[:min(len(latest), r.Played()+r.Practice.Played())]; len(latest) == 0 {
		return nil
	}
	return c.Form(r.ID, latest)
}

func (c Config[R]) games(call game.Call) error {
	past := c.Topic.In(call)
	var filter standings.Filter
	if _, given := playerArg().Lookup(call); given {
		r, err := c.playerMeant(call, past.Index)
		if err != nil {
			return err
		}
		filter.Player = r.ID
	}
	games := past.Latest(filter, listLength)
	if len(games) == 0 {
		return game.T("No game has been finished yet.")
	}
	for _, g := range slices.Backward(games) {
		line := c.gameLine(g)
		if c.Buttons != nil {
			line = game.T("<0> <1>", line, c.Buttons(g))
		}
		call.Reply(line)
	}
	return nil
}

func (c Config[R]) gameLine(g standings.Game[R]) game.Text {
	if g.Void {
		return game.T("<gold><0>.</gold> <st><1></st> <red>void</red>", g.Number, c.Result(g))
	}
	return game.T("<gold><0>.</gold> <1>", g.Number, c.Result(g))
}

// playerArg is somebody who is online, or who has a record.
func playerArg() game.Arg[string] { return game.WordArg("player", game.OnlineNames) }

// playerMeant returns the record of whoever a command names, online or not, or else of its sender.
func (c Config[R]) playerMeant(call game.Call, index standings.Index) (standings.Record, error) {
	player := call.Sender().Player
	if name, given := playerArg().Lookup(call); given {
		player = game.Player{Name: name}
		online, err := call.Players(name)
		if len(online) > 1 {
			return standings.Record{}, game.T("<0> matches several players. Name one of them.", name)
		} else if err == nil {
			player = online[0]
		} else if named, found := index.Named(name); found {
			return named, nil
		}
	} else if !call.Sender().IsPlayer() {
		return standings.Record{}, game.ErrUsage
	}
	r, found := index.Player(player.ID)
	switch {
	case found:
		return r, nil
	case player.ID != "" && player.ID == call.Sender().ID:
		return r, game.T("You have not finished a game of <0> here yet.", c.Title)
	}
	return r, game.T("<0> has not finished a game of <1> here.", player.Name, c.Title)
}
