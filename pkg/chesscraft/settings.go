package chesscraft

import (
	"errors"
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
	"github.com/parlormc/parlor/pkg/game/rewards"
)

// chessCraftDir is plugins/ChessCraft, as seen from plugins/Parlor.
const chessCraftDir = "../ChessCraft"

// settings is the chess section of config.yml. Most values are read straight into the configuration of the
// package that uses them.
type settings struct {
	venue  *venue.Config
	tables tables.Config
	club   club.Config

	thinkTime     float64
	searches      int
	engineCommand []string
	engineOptions []string
	styleDirs     []string
}

func defaultSettings() *settings {
	shared := &venue.Config{Match: match.Config{
		Clock:           "none",
		ClockMenu:       []string{"none", "3+2", "5+0", "5+3", "10+0", "15+10", "30+0", "M/30", "40/90+30;G/30+30"},
		DisconnectGrace: 120, RestartGrace: 3600, FirstMoveTime: 60, IdleTime: 300, RatedGamesPerPair: 5,
		Studies: map[string]func() match.Study{},
	}}
	return &settings{
		venue:  shared,
		tables: tables.Config{Config: shared, StandGrace: 15},
		club: club.Config{
			ChallengeTime: 60, VictoryCommands: []string{}, ComputerVictoryCommands: []string{},
			RewardsPerPair: 3, ComputerRewards: 3, AdjournDays: 14, Match: &shared.Match,
		},
		thinkTime: 2, searches: 1, engineCommand: []string{}, engineOptions: []string{},
		styleDirs: []string{chessCraftDir},
	}
}

func (s *settings) table() []game.Setting {
	const day = 24 * 60 * 60
	return []game.Setting{{
		Key: "clock", Value: &s.venue.Match.Clock, Check: func() error { return checkControls(s.venue.Match.Clock) },
		Doc: `The time control of a game whose players choose none: "none", "10" (minutes), "5+3" or "M/30" (seconds a move).`,
	}, {
		Key: "clock_menu", Value: &s.venue.Match.ClockMenu, Check: s.checkClockMenu,
		Doc: "The time controls that a board's panel offers. Players can type any other.",
	}, {
		Key: "challenge_time", Value: &s.club.ChallengeTime, Min: 5, Max: 3600,
		Doc: "Seconds that a challenge waits for its answer. From 5 to 3600.",
	}, {
		Key: "disconnect_grace", Value: &s.venue.Match.DisconnectGrace, Min: 1, Max: 30 * day,
		Doc: "Seconds that a player who logs out has to come back, before losing the game. From 1 to 2592000.",
	}, {
		Key: "restart_grace", Value: &s.venue.Match.RestartGrace, Min: 1, Max: 30 * day,
		Doc: "Seconds that a game waits for its players after a restart, before it is adjourned. From 1 to 2592000.",
	}, {
		Key: "first_move_time", Value: &s.venue.Match.FirstMoveTime, Min: 5, Max: 3600,
		Doc: "Seconds for each player's first move in a game with a clock, before it is aborted. From 5 to 3600.",
	}, {
		Key: "idle_time", Value: &s.venue.Match.IdleTime, Min: 2, Max: day,
		Doc: "Seconds for a move in a game with no clock, before the opponent may claim the win or adjourn. From 2 to 86400.",
	}, {
		Key: "adjourn_days", Value: &s.club.AdjournDays, Min: 1, Max: 90,
		Doc: "Days that a player has to take up a request to resume an adjourned game, before forfeiting it. From 1 to 90.",
	}, {
		Key: "rated_games_per_pair", Value: &s.venue.Match.RatedGamesPerPair, Max: 1000,
		Doc: "How many games between the same two players are rated in 24 hours. From 1 to 1000, or 0 for all.",
	}, {
		Key: "stand_grace", Value: &s.tables.StandGrace, Min: 1, Max: 3600,
		Doc: "Seconds that a player who stands up from a table has to sit down again, before resigning. From 1 to 3600.",
	}, {
		Key: "think_time", Value: &s.thinkTime, Min: 0.05, Max: 60,
		Doc: "The most seconds that the computer thinks about a move. From 0.05 to 60.",
	}, {
		Key: "concurrent_searches", Value: &s.searches, Min: 1, Max: 64,
		Doc: "How many moves the computer thinks about at once, each on one core. Other boards wait. From 1 to 64.",
	}, {
		Key: "uci_command", Value: &s.engineCommand,
		Doc: `A UCI engine and its arguments, which adds the level "engine": ["/usr/games/stockfish"].`,
	}, {
		Key: "uci_options", Value: &s.engineOptions, Check: func() error { _, err := s.engine(); return err },
		Doc: `That engine's options: ["UCI_LimitStrength=true", "UCI_Elo=2000"].`,
	}, {
		Key: "victory_commands", Value: &s.club.VictoryCommands,
		Check: func() error { return rewards.Check(s.club.VictoryCommands, "{opponent}", "{board}") },
		Doc: "Console commands that run once for the winner of a rated game of ten moves a side, " +
			`with {player}, {opponent} and {board} filled in: ["give {player} diamond"].`,
	}, {
		Key: "computer_victory_commands", Value: &s.club.ComputerVictoryCommands,
		Check: func() error { return rewards.Check(s.club.ComputerVictoryCommands, "{opponent}", "{level}", "{board}") },
		Doc: "The same for beating the computer from the usual start with no takeback or hint, " +
			"with {player}, {level} and {board} filled in.",
	}, {
		Key: "rewards_per_pair", Value: &s.club.RewardsPerPair, Max: 1000,
		Doc: "How many games between the same two players earn a reward in a day. From 1 to 1000, or 0 for all.",
	}, {
		Key: "computer_rewards", Value: &s.club.ComputerRewards, Max: 1000,
		Doc: "How many of a player's wins against the computer earn a reward in a day. From 1 to 1000, or 0 for all.",
	}, {
		Key: "creatures_spawn", Value: &s.venue.CreaturesSpawn,
		Doc: "Whether animals and monsters may spawn on boards. They can still wander onto an open one.",
	}, {
		Key: "style_dirs", Value: &s.styleDirs,
		Doc: "More folders that hold board_styles and piece_styles, counted from this one. " +
			"This folder wins over them, and an earlier one over a later.",
	}}
}

func (s *settings) engine() (computer.Engine, error) {
	var engine computer.Engine
	if len(s.engineCommand) > 0 {
		engine.Command, engine.Args = s.engineCommand[0], s.engineCommand[1:]
	}
	for _, option := range s.engineOptions {
		name, value, found := strings.Cut(option, "=")
		if !found {
			return engine, fmt.Errorf(`%q has no value: write options such as "Hash=64"`, option)
		}
		if engine.Options == nil {
			engine.Options = map[string]string{}
		}
		engine.Options[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	return engine, nil
}

func (s *settings) checkClockMenu() error {
	if len(s.venue.Match.ClockMenu) == 0 || len(s.venue.Match.ClockMenu) > menu.MaxSlots {
		return errors.New(`list 1 to 54 time controls, such as ["none", "5+3"]`)
	}
	return checkControls(s.venue.Match.ClockMenu...)
}

func checkControls(texts ...string) error {
	for _, text := range texts {
		if _, err := rules.ParseTimeControl(text); err != nil {
			return err
		}
	}
	return nil
}
