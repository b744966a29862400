package lobby

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// PartyCommands are the commands and the menu page for a game's [Parties].
type PartyCommands struct {
	// Command is the same as [Parties.Command].
	Command string
	// Permission is the node that inviting and accepting need, or empty for none. Anybody may leave.
	Permission string
	// Update and Read reach the parties in the room that saves them.
	Update func(game.Call, func(Parties, game.Tx) error) error
	Read   func(game.Call, func(Parties, game.RoomView) error) error
}

// Commands returns invite, accept, decline, leave, kick and list, for the game's Commands.
func (c PartyCommands) Commands() []game.Command {
	command := func(word, help, permission string, act func(game.Call, Parties, game.Tx) error) game.Command {
		return game.Command{Name: c.Command + " " + word, Help: help, Permission: permission, PlayersOnly: true, Run: func(call game.Call) error {
			return c.Update(call, func(p Parties, tx game.Tx) error { return act(call, p, tx) })
		}}
	}
	guest := game.PlayerArg("player")
	inviter := game.WordArg("player", func(call game.Call) []string { return namesOf(c.read(call).inviters) })
	member := game.WordArg("player", func(call game.Call) []string { return namesOf(c.read(call).members) })
	return []game.Command{
		command("invite", "Ask a player into your party", c.Permission, func(call game.Call, p Parties, tx game.Tx) error {
			return p.Invite(tx, call.Sender().Player, guest.Get(call))
		}).With(guest),
		command("accept", "Join a party", c.Permission, func(call game.Call, p Parties, tx game.Tx) error {
			if call.Sender().Hindrance == game.WrongWorld {
				return game.WrongWorld.Refusal()
			}
			return p.Accept(tx, call.Sender().Player, inviter.Get(call))
		}).With(inviter.Optional()),
		command("decline", "Refuse an invitation", "", func(call game.Call, p Parties, tx game.Tx) error {
			return p.Decline(tx, call.Sender().Player, inviter.Get(call))
		}).With(inviter.Optional()),
		command("leave", "Leave your party", "", func(call game.Call, p Parties, tx game.Tx) error {
			return p.Leave(tx, call.Sender().Player)
		}),
		command("kick", "Remove a member from your party", "", func(call game.Call, p Parties, tx game.Tx) error {
			return p.Kick(tx, call.Sender().Player, member.Get(call))
		}).With(member),
		{Name: c.Command + " list", Help: "Show who is in your party", PlayersOnly: true, Run: c.list},
	}
}

// partyView is a copy of what one player may know of the parties.
type partyView struct {
	members, inviters []game.Player
	// leader is the player themselves if they are in no party.
	leader game.Player
}

func (c PartyCommands) read(call game.Call) partyView {
	v := partyView{leader: call.Sender().Player}
	// A room that can't be read has no parties.
	_ = c.Read(call, func(p Parties, view game.RoomView) error {
		v.inviters = p.Inviters(view, call.Sender().ID)
		if party := p.PartyOf(call.Sender().ID); party != nil {
			v.leader = party.Leader(view)
			for _, m := range party {
				v.members = append(v.members, m.Player)
			}
		}
		return nil
	})
	return v
}

func (v partyView) role(member game.Player, online []game.Player) game.Text {
	switch {
	case member.ID == v.leader.ID:
		return game.T("leader")
	case !hasPlayer(online, member):
		return game.T("offline")
	}
	return game.T("member")
}

func hasPlayer(players []game.Player, player game.Player) bool {
	return slices.ContainsFunc(players, func(p game.Player) bool { return p.ID == player.ID })
}

func (c PartyCommands) list(call game.Call) error {
	v, words, online := c.read(call), Parties{Command: c.Command}, call.Online()
	if len(v.members) == 0 {
		call.Reply(game.T("<0>", words.noParty()))
	} else {
		call.Reply(game.T("<gold>Your party:</gold> <0>", words.Link(game.T("Leave the party"), "leave")))
	}
	for _, member := range v.members {
		call.Reply(game.T("<0> <gray>(<1>)", member.Name, v.role(member, online)))
	}
	for _, from := range v.inviters {
		call.Reply(game.T("<0> has invited you. <1>", from.Name, words.Link(game.T("Accept"), "accept "+from.Name)))
	}
	return nil
}

// Page returns a window with the sender's party, the invitations to them, and the players whom they can invite.
func (c PartyCommands) Page(call game.Call) menu.Page {
	v, sender, online := c.read(call), call.Sender().Player, call.Online()
	item := func(icon string, name game.Text, words string) menu.Item {
		return menu.Item{Icon: "minecraft:" + icon, Name: name, Command: c.Command + " " + words}
	}
	var members, answers []menu.Item
	for _, member := range v.members {
		head := menu.Item{Icon: "minecraft:name_tag", Name: game.Plain(member.Name), Lore: []game.Text{game.Capital(v.role(member, online))}}
		if v.leader.ID == sender.ID && member.ID != sender.ID {
			head.Command, head.Lore = c.Command+" kick "+member.Name, append(head.Lore, game.T("Click to remove them."))
		}
		members = append(members, head)
	}
	if len(members) > 0 {
		members = append(members, item("barrier", game.T("Leave the party"), "leave"))
	}
	for _, from := range v.inviters {
		answers = append(answers,
			item("lime_dye", game.T("Accept the invitation from <0>", from.Name), "accept "+from.Name),
			item("gray_dye", game.T("Decline the invitation from <0>", from.Name), "decline "+from.Name))
	}
	page := menu.Page{Title: game.T("Your party"), Rows: [][]menu.Item{members, answers}}
	if v.leader.ID == sender.ID {
		page.Empty = &menu.Item{Icon: "minecraft:paper", Name: game.T("There is nobody to invite")}
		for _, other := range online {
			if other.ID != sender.ID && !hasPlayer(v.members, other) {
				page.List = append(page.List, item("player_head", game.T("Invite <0>", other.Name), "invite "+other.Name))
			}
		}
	}
	return page
}
