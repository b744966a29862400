package catan

import (
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/game"
)

// templateCommands are for the editable template world.
func (s *settlers) templateCommands() []game.Command {
	return []game.Command{
		{Name: "set.template create", Help: "Make a template world to edit", Permission: mayManage, Run: s.createTemplate},
		{Name: "set.template status", Help: "Show whether matches use a template", Permission: mayManage, Run: s.templateStatus},
		{Name: "set.template edit", Help: "Go to the template world", Permission: mayBuild, PlayersOnly: true, Run: s.editTemplate},
		{Name: "set.template leave", Help: "Come back from the template world", Permission: mayBuild, PlayersOnly: true, Run: s.leaveTemplate},
	}
}

func errBeingMade() error {
	return game.T("The template is still being made. /set.template status says when it is ready.")
}

func (s *settlers) createTemplate(call game.Call) error {
	err := s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		// On some systems, names that differ only in case are one folder.
		isTemplate := func(name string) bool { return strings.EqualFold(name, templateWorld) }
		switch {
		case l.Template.isBeingMade():
			return errBeingMade()
		case slices.ContainsFunc(tx.Server().Worlds, isTemplate):
			return game.T("There is already a world named <0>, and it is never overwritten. "+
				"To start afresh, stop the server and move its folder away.", templateWorld)
		}
		l.Template = template{Shore: new(island.NewShore(s.settings.Rules.Scale(), tx.Rand())), Step: generating, Maker: call.Sender().ID}
		tx.After(templateTimer, templatePoll)
		return nil
	})
	if err == nil {
		call.Reply(game.T("Making the world <0>. This takes about a minute.", templateWorld))
	}
	return err
}

func (s *settlers) templateStatus(call game.Call) error {
	return s.lobbies.Read(call, lobbyName, func(l *lobbyRoom, view game.RoomView) error {
		switch shore := l.Template.shore(view.Server()); {
		case l.Template.isBeingMade():
			call.Reply(game.T("The template is being made. If that takes more than a few minutes, the server's log says why."))
		case !hasTemplate(view.Server()):
			call.Reply(game.T("There is no template, so each match has a new shore. Make one with /set.template create."))
		case shore == nil:
			call.Reply(game.T("The template is a world of your own. Matches start as a copy of it, with the spawns in config.yml."))
		default:
			call.Reply(game.T("The template is ready. Matches whose hex_radius is <0> start as a copy of it.", int(shore.Scale)))
		}
		return nil
	})
}

func (s *settlers) editTemplate(call game.Call) error {
	sender := call.Sender()
	if _, busy := call.RoomOf(sender.ID); busy {
		return game.T("Leave your game first.")
	}
	if err := sender.Hindrance.Refusal(); err != nil {
		return err
	}
	return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		t := &l.Template
		switch {
		case t.isBeingMade():
			return errBeingMade()
		case !hasTemplate(tx.Server()):
			return game.T("There is no template yet. An operator can make one with /set.template create.")
		}
		if sender.Location.World != templateWorld {
			if t.CameFrom == nil {
				t.CameFrom = map[game.PlayerID]game.Location{}
			}
			t.CameFrom[sender.ID] = sender.Location
		}
		if !slices.Contains(t.Waiting, sender.ID) {
			t.Waiting = append(t.Waiting, sender.ID)
		}
		l.loadTemplate(tx)
		return nil
	})
}

func (s *settlers) leaveTemplate(call game.Call) error {
	sender := call.Sender()
	if sender.Location.World != templateWorld {
		return game.T("You are not in the template.")
	}
	return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		if from := l.Template.CameFrom[sender.ID]; tx.Server().Loaded[from.World] != "" {
			tx.Emit(game.Teleport{Player: sender.ID, To: from})
		} else {
			tx.Emit(game.ToSpawn{Player: sender.ID, World: tx.Server().MainWorld})
		}
		delete(l.Template.CameFrom, sender.ID)
		return nil
	})
}
