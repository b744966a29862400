package hologram

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const mayPlace = "parlor.hologram"

// How far a world goes from its origin, and at most up or down.
const maxDistance, maxHeight = 30_000_000, 2032

// Permission returns the node that the commands need.
func Permission() game.Permission {
	return game.Permission{Node: mayPlace, Grant: game.Operators, Description: "Place, move and delete leaderboards as holograms"}
}

// Commands returns the four under /parlor hologram.
func (h Holograms) Commands() []game.Command {
	return []game.Command{
		game.Command{
			Name: "parlor hologram create", Help: "Show a game's leaderboard where you stand", Permission: mayPlace, Run: h.create,
		}.With(game.WordArg("name", nil), h.gameArg(), rankingArg().Optional()),
		game.Command{
			Name: "parlor hologram move", Help: "Move a hologram to you, or to a position", Permission: mayPlace, Run: h.move,
		}.With(h.nameArg(), positionArg().Optional()),
		game.Command{
			Name: "parlor hologram delete", Help: "Take a hologram down", Permission: mayPlace, Run: h.delete,
		}.With(h.nameArg()),
		{Name: "parlor hologram list", Help: "List the holograms", Permission: mayPlace, Run: h.list},
	}
}

func (h Holograms) nameArg() game.Arg[string] { return game.WordArg("name", h.rooms().Names) }

func (h Holograms) gameArg() game.Arg[standings.Leaderboard] {
	names := func(game.Call) (names []string) {
		for _, b := range h.boards {
			names = append(names, b.Game)
		}
		return names
	}
	return game.Arg[standings.Leaderboard]{Name: "game", Suggest: names, Parse: func(call game.Call, word string) (standings.Leaderboard, error) {
		board, runs := h.board(strings.ToLower(word))
		if !runs {
			return board, game.T("No game named <0> has a leaderboard. These do: <1>.", word, strings.Join(names(call), ", "))
		}
		return board, nil
	}}
}

func rankingArg() game.Arg[string] {
	var names []string
	for by := range standings.Rankings {
		names = append(names, by.Name())
	}
	return game.ChoiceArg(names...)
}

// positionArg is read as /tp reads one, in which a whole x or z is the middle of that block.
func positionArg() game.Arg[game.Location] {
	return game.Arg[game.Location]{Name: "x y z [world]", Rest: true, Parse: func(call game.Call, line string) (game.Location, error) {
		at, words := call.Sender().Location, strings.Fields(line)
		if len(words) < 3 {
			return at, game.ErrUsage
		}
		for i, axis := range []*float64{&at.X, &at.Y, &at.Z} {
			digits, relative := strings.CutPrefix(words[i], "~")
			n, err := strconv.ParseFloat(digits, 64)
			switch {
			case err != nil && digits != "":
				return at, game.T("<0> is not a coordinate. Write a number, such as 12 or -3.5, or ~ for your own.", words[i])
			case relative:
				*axis += n
			case axis != &at.Y && !strings.Contains(digits, "."):
				*axis = n + 0.5
			default:
				*axis = n
			}
		}
		if inside := math.Abs(at.X) < maxDistance && math.Abs(at.Z) < maxDistance && math.Abs(at.Y) < maxHeight; !inside {
			return at, game.T("That position is outside the world.")
		}
		if len(words) > 3 {
			at.World = words[3]
		}
		return at, nil
	}}
}

func (h Holograms) create(call game.Call) error {
	name, board := strings.ToLower(h.nameArg().Get(call)), h.gameArg().Get(call)
	ranking, given := rankingArg().Lookup(call)
	if !given {
		ranking = board.Ranking.Name()
	}
	err := h.rooms().Create(call, name, func(r *room, tx game.Tx) error {
		r.Game, r.Ranking, r.At = board.Game, ranking, call.Sender().Location
		return r.rank(tx)
	})
	if errors.Is(err, game.ErrRoomExists) {
		return game.T("There is already a hologram named <0>. Choose another name, or delete that one first.", name)
	} else if err == nil {
		call.Reply(game.T("<green>The hologram <0> now stands at <1>. Step back to read it.", name, whereIs(call.Sender().Location)))
	}
	return err
}

func (h Holograms) move(call game.Call) error {
	to, given := positionArg().Lookup(call)
	if !given {
		to = call.Sender().Location
	}
	return h.update(call, func(r *room, tx game.Tx) error {
		if to.World != call.Sender().Location.World && !slices.Contains(tx.Server().Worlds, to.World) {
			return game.T("There is no world named <0>. These are there: <1>.", to.World, strings.Join(tx.Server().Worlds, ", "))
		}
		r.At = to
		call.Reply(game.T("<green>The hologram <0> now stands at <1>.", tx.Room().Name, whereIs(to)))
		return nil
	})
}

func (h Holograms) delete(call game.Call) error {
	return h.update(call, func(_ *room, tx game.Tx) error {
		tx.Close()
		call.Reply(game.T("<green>The hologram <0> is deleted.", tx.Room().Name))
		return nil
	})
}

// update changes the hologram that a command names.
func (h Holograms) update(call game.Call, change func(*room, game.Tx) error) error {
	name := h.nameArg().Get(call)
	err := h.rooms().Update(call, strings.ToLower(name), change)
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("There is no hologram named <0>. /parlor hologram list shows them all.", name)
	}
	return err
}

func (h Holograms) list(call game.Call) error {
	names := h.rooms().Names(call)
	if len(names) == 0 {
		call.Reply(game.T("There are no holograms. Stand where you want one, and type /parlor hologram create \\<name> \\<game>."))
	}
	for _, name := range names {
		err := h.rooms().Read(call, name, func(r *room, _ game.RoomView) error {
			if _, runs := h.board(r.Game); runs {
				call.Reply(game.T("<gold><0></gold>: <1>, by <2>, at <3>", name, r.Game, r.Ranking, whereIs(r.At)))
			} else {
				call.Reply(game.T("<gold><0></gold>: hidden while <1> is switched off, at <2>", name, r.Game, whereIs(r.At)))
			}
			return nil
		})
		if err != nil && !errors.Is(err, game.ErrNoRoom) {
			return err
		}
	}
	return nil
}

func whereIs(at game.Location) game.Text {
	block := at.Block()
	return game.T("<0> <1> <2> in <3>", block.X, block.Y, block.Z, at.World)
}
