package tables

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// tableMenu is the menu that a player gets on sitting down, since a table has no panel.
const tableMenu match.MenuKind = "table"

// matchVenue is a table as its match sees it.
type matchVenue struct {
	config *match.Config
}

// HowToPlay implements [match.Venue].
func (matchVenue) HowToPlay() game.Text {
	return game.T("<gray>Left-click a piece and then a square, or type /chess move e4. Standing up resigns. <0>",
		chat.Button(game.T("View from above"), "view"))
}

// Waiting implements [match.Venue].
func (matchVenue) Waiting(side rules.Colour, _ string) game.Text {
	return game.T("<green>You are <0>, and waiting for an opponent to take the other chair.", side)
}

// Menu implements [match.Venue]. It has the clocks, and below them the computer's levels. Choosing a clock leaves it open.
func (v matchVenue) Menu(m *match.Match, side rules.Colour) (menu.Menu, bool) {
	if m.Seats[side].Menu != tableMenu {
		return menu.Menu{}, false
	}
	const clockRows = 4
	clocks, levels := match.ClockChoices(m).Options, match.LevelChoices(m).Options
	if m.Options.NoComputer {
		levels = nil
	}
	clocks = clocks[:min(len(clocks), clockRows*menu.Width)]
	for i := range clocks {
		if match.MustParseControl(v.config.ClockMenu[i]).String() == m.Clock.Control.String() {
			clocks[i].Item, clocks[i].Lore = "minecraft:lime_dye", append(clocks[i].Lore, game.T("<!italic><green>Chosen"))
		}
		set := clocks[i].Action
		clocks[i].Action = func(tx game.Tx, sender game.Sender) error {
			m.Seats[side].Menu = tableMenu
			return set(tx, sender)
		}
	}
	row := (clocks[len(clocks)-1].Slot/menu.Width + 2) * menu.Width
	for i := range levels {
		levels[i].Slot = row + i
		levels[i].Lore = []game.Text{game.T("<!italic><gray>Play the computer")}
	}
	wait := menu.Option{
		Button: game.Button{Slot: row + menu.Width - 1, Item: "minecraft:player_head", Name: game.T("<!italic>Wait for a person")},
		Action: match.JustClose,
	}
	return menu.Menu{Title: game.T("Choose a clock and an opponent"), Options: append(append(clocks, levels...), wait)}, true
}

var _ venue.Room = (*room)(nil)

// Play implements [venue.Room].
func (r *room) Play(tx game.Tx, change venue.Change) error {
	if err := r.CheckOpen(tx); err != nil {
		return err
	}
	return r.apply(tx, change)
}

// Current implements [venue.Room].
func (r *room) Current(view game.View) (*match.Match, error) { return &r.Match, r.CheckOpen(view) }

// CheckOpen implements [venue.Room]. A table is closed while it is pending.
func (r *room) CheckOpen(view game.View) error {
	if !r.isReady() {
		return game.T("The table <0> is not ready. An operator can see why with /chess table check <0>.", view.Room().Name)
	}
	return nil
}

// Exit implements [venue.Room]. A table has no walls.
func (*room) Exit(game.Tx, game.PlayerID) (*venue.Exit, error) { return nil, nil }

// IsSpectator implements [game.Spectated].
func (r *room) IsSpectator(player game.PlayerID) bool { return r.Match.Spectators.Has(player) }
