package play

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// SwitchArg turns an option on or off.
func SwitchArg() game.Arg[string] { return game.ChoiceArg("on", "off") }

// BoardClockArg is a board's own time control, or nil for the server's.
func (c *Commands) BoardClockArg() game.Arg[*rules.TimeControl] {
	clock := c.config.ClockArg()
	return game.Arg[*rules.TimeControl]{
		Name: "clock|default", Rest: true,
		Suggest: func(call game.Call) []string { return append(clock.Suggest(call), "default") },
		Parse: func(call game.Call, text string) (*rules.TimeControl, error) {
			if strings.EqualFold(text, "default") {
				return nil, nil
			}
			control, err := clock.Parse(call, text)
			return &control, err
		},
	}
}

// SetBoardClock gives a board or a table a usual clock of its own.
func (c *Commands) SetBoardClock(call game.Call) error {
	return setOption(call, func(m *match.Match, board string) game.Text {
		m.Options.Clock = c.BoardClockArg().Get(call)
		return game.T("<green>The usual clock at <0> is now <1>.</green> <gray><2>", board, m.UsualControl(), chat.DescribeClock(m.UsualControl()))
	})
}

// SetBoardComputer allows or forbids games against the computer at a board or a table.
func SetBoardComputer(call game.Call) error {
	return setOption(call, func(m *match.Match, board string) game.Text {
		if m.Options.NoComputer = SwitchArg().Get(call) == "off"; m.Options.NoComputer {
			return game.T("<green>From now on, <0> is kept for games between people.", board)
		}
		return game.T("<green>The computer can be played at <0>.", board)
	})
}

// SetBoardPrivate makes a board or a table private, or public again.
func SetBoardPrivate(call game.Call) error {
	return setOption(call, func(m *match.Match, board string) game.Text {
		if m.Options.Private = SwitchArg().Get(call) == "on"; m.Options.Private {
			return game.T("<green><0> is private. It is in no list, and nobody is sent there unless they name it.", board)
		}
		return game.T("<green><0> is public.", board)
	})
}

func setOption(call game.Call, set func(m *match.Match, board string) game.Text) error {
	var answer game.Text
	err := venue.Update(call, venue.NameArg().Get(call), func(m *match.Match, tx game.Tx) error {
		answer = set(m, tx.Room().Name)
		return nil
	})
	if err == nil {
		call.Reply(answer)
	}
	return err
}
