package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tournaments"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// tournamentsFeature is arena and Swiss tournaments.
func tournamentsFeature(*venue.Config) game.Game {
	config := &tournaments.Config{Break: 10, Prizes: []string{}, PrizePlayers: 4, Schedule: []string{}, TimeZone: "Local"}
	return game.Game{
		Rooms:    []game.AnyKind{tournaments.Kind(config), tournaments.DirectorKind(config)},
		Standing: []game.RoomID{tournaments.DirectorID()},
		Topics:   []game.Topic{tournaments.Topic()},
		Commands: tournamentCommands(tournaments.NewCommands(config)),
		Waiting:  tournaments.NewCommands(config).Entrants,
		Permissions: []game.Permission{
			{Node: perm.JoinTournament, Grant: game.Everyone, Description: "Join and leave a chess tournament"},
			{Node: perm.TournamentStandings, Grant: game.Everyone, Description: "See chess tournaments and their standings"},
			{Node: perm.CreateTournament, Grant: game.Operators, Moderator: true, Description: "Create a chess tournament"},
			{Node: perm.StartTournament, Grant: game.Operators, Moderator: true, Description: "Start any chess tournament ahead of its time"},
			{Node: perm.CancelTournament, Grant: game.Operators, Moderator: true, Description: "Call off any chess tournament"},
		},
		Settings: tournamentSettings(config),
	}
}

func tournamentCommands(c *tournaments.Commands) []game.Command {
	return []game.Command{
		{
			Name: "chess tournament list", Aliases: []string{"chess tournaments"}, Help: "List the open, coming and latest tournaments",
			Permission: perm.TournamentStandings, Run: c.List,
		},
		game.Command{
			Name: "chess tournament join", Help: "Join a tournament",
			Permission: perm.JoinTournament, PlayersOnly: true, Run: c.Join,
		}.With(c.NameArg().Optional()),
		{
			Name: "chess tournament leave", Help: "Leave your tournament, and keep your points",
			Permission: perm.JoinTournament, PlayersOnly: true, Run: c.Leave,
		},
		game.Command{
			Name: "chess tournament standings", Help: "Show a tournament's standings",
			Permission: perm.TournamentStandings, Run: c.Standings,
		}.With(c.NameArg().Optional(), tournaments.PageArg().Optional()),
		{
			Name: "chess tournament create", Usage: tournaments.CreateUsage, Help: "Open a tournament, as in: arena friday 5+3 45 20:00",
			Permission: perm.CreateTournament, Run: c.Create, Complete: tournaments.CompleteCreate,
		},
		game.Command{
			Name: "chess tournament start", Help: "Start a tournament ahead of its time",
			Permission: perm.StartTournament, Run: c.Start,
		}.With(c.NameArg().Optional()),
		game.Command{
			Name: "chess tournament cancel", Help: "Call off a tournament, with no result",
			Permission: perm.CancelTournament, Run: c.Cancel,
		}.With(c.NameArg().Optional()),
	}
}

func tournamentSettings(config *tournaments.Config) []game.Setting {
	return []game.Setting{{
		Key: "tournament_schedule", Value: &config.Schedule, Check: config.CheckSchedule,
		Doc: "Tournaments that recur, each as days, a time and the words of /chess tournament create: " +
			`["daily 20:00 arena evening 5+3 45", "sat,sun 15:00 swiss weekend 10+0 5"].`,
	}, {
		Key: "tournament_time_zone", Value: &config.TimeZone, Check: config.CheckTimeZone,
		Doc: `The time zone of tournaments' times, such as "Europe/Berlin". "Local" is this machine's.`,
	}, {
		Key: "tournament_prizes", Value: &config.Prizes, Check: config.CheckPrizes,
		Doc: "Console commands for a tournament's places, with {player}, {place} and {players} filled in: " +
			`["1 give {player} diamond 3", "2-3 give {player} emerald"].`,
	}, {
		Key: "tournament_prize_players", Value: &config.PrizePlayers, Min: 2, Max: tournament.MaxEntrants,
		Doc: "How many players must finish a game of ten moves for a tournament to pay prizes. From 2 to 256.",
	}, {
		Key: "tournament_break", Value: &config.Break, Min: 1, Max: 3600,
		Doc: "Seconds between the rounds of a Swiss, and between a player's games in an arena. From 1 to 3600.",
	}}
}
