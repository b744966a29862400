package chesscraft

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// house is the owner's settings for play, and the computer that all boards share. Times are in seconds.
type house struct {
	clock           string
	clockMenu       []string
	challengeTime   int
	disconnectGrace int
	restartGrace    int

	thinkTime     float64
	searches      int
	engineCommand []string
	engineOptions []string

	victoryCommands         []string
	computerVictoryCommands []string

	dir      string
	computer *computer.Pool
}

func defaultHouse() *house {
	return &house{
		clock:         "none",
		clockMenu:     []string{"none", "3+2", "5+0", "5+3", "10+0", "15+10", "30+0", "M/30", "40/90+30;G/30+30"},
		challengeTime: 60, disconnectGrace: 120, restartGrace: 3600,
		thinkTime: 2, searches: 1, engineCommand: []string{}, engineOptions: []string{},
		victoryCommands: []string{}, computerVictoryCommands: []string{},
	}
}

func (h *house) settings() []game.Setting {
	const day = 24 * 60 * 60
	return []game.Setting{{
		Key: "clock", Value: &h.clock, Check: func() error { return checkControls(h.clock) },
		Doc: `The time control of a game whose players choose none: "none", "10" (minutes), "5+3" or "M/30" (seconds a move).`,
	}, {
		Key: "clock_menu", Value: &h.clockMenu, Check: h.checkClockMenu,
		Doc: "The time controls that a board's panel offers. Players can type any other.",
	}, {
		Key: "challenge_time", Value: &h.challengeTime, Min: 5, Max: 3600,
		Doc: "Seconds that a challenge waits for its answer. From 5 to 3600.",
	}, {
		Key: "disconnect_grace", Value: &h.disconnectGrace, Min: 1, Max: 30 * day,
		Doc: "Seconds that a player who logs out has to come back, before losing the game. From 1 to 2592000.",
	}, {
		Key: "restart_grace", Value: &h.restartGrace, Min: 1, Max: 30 * day,
		Doc: "Seconds that a game waits for its players after a restart, before it is called off. From 1 to 2592000.",
	}, {
		Key: "think_time", Value: &h.thinkTime, Min: 0.05, Max: 60,
		Doc: "The most seconds that the computer thinks about a move. From 0.05 to 60.",
	}, {
		Key: "concurrent_searches", Value: &h.searches, Min: 1, Max: 64,
		Doc: "How many moves the computer thinks about at once, each on one core. Other boards wait. From 1 to 64.",
	}, {
		Key: "uci_command", Value: &h.engineCommand,
		Doc: `A UCI engine and its arguments, which adds the level "engine": ["/usr/games/stockfish"].`,
	}, {
		Key: "uci_options", Value: &h.engineOptions, Check: func() error { _, err := h.engine(); return err },
		Doc: `That engine's options: ["UCI_LimitStrength=true", "UCI_Elo=2000"].`,
	}, {
		Key: "victory_commands", Value: &h.victoryCommands, Check: func() error { return checkCommands(h.victoryCommands) },
		Doc: "Console commands that run once for the winner of a rated game, with {player}, {opponent} and {board} filled in: " +
			`["give {player} diamond"].`,
	}, {
		Key: "computer_victory_commands", Value: &h.computerVictoryCommands,
		Check: func() error { return checkCommands(h.computerVictoryCommands) },
		Doc: "The same for beating the computer from the usual start with no takeback, " +
			"with {player}, {level} and {board} filled in.",
	}}
}

func (h *house) open(env game.Env) error {
	engine, err := h.engine()
	if err != nil {
		return err
	}
	h.dir = env.Dir
	h.computer, err = computer.Config{
		ThinkTime: time.Duration(h.thinkTime * float64(time.Second)), Searches: h.searches, Engine: engine,
	}.New(env.Log)
	return err
}

func (h *house) engine() (computer.Engine, error) {
	var engine computer.Engine
	if len(h.engineCommand) > 0 {
		engine.Command, engine.Args = h.engineCommand[0], h.engineCommand[1:]
	}
	for _, option := range h.engineOptions {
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

func (h *house) checkClockMenu() error {
	if len(h.clockMenu) == 0 || len(h.clockMenu) > menuSlots {
		return errors.New(`list 1 to 54 time controls, such as ["none", "5+3"]`)
	}
	return checkControls(h.clockMenu...)
}

func checkControls(texts ...string) error {
	for _, text := range texts {
		if _, err := rules.ParseTimeControl(text); err != nil {
			return err
		}
	}
	return nil
}

// checkedControl reads a time control that has passed checkControls.
func checkedControl(text string) rules.TimeControl {
	control, _ := rules.ParseTimeControl(text)
	return control
}

func checkCommands(commands []string) error {
	for i, command := range commands {
		if strings.TrimSpace(command) == "" || strings.ContainsAny(command, "\r\n") {
			return fmt.Errorf(`write command %d as one line in quotes, such as "give {player} diamond"`, i+1)
		}
	}
	return nil
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
