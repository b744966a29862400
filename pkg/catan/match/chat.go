package match

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/inbox"
)

func inColour(team rules.Colour, words game.Text) game.Text {
	switch team {
	case rules.Blue:
		return game.T("<blue><0>", words)
	case rules.Red:
		return game.T("<red><0>", words)
	case rules.Brown:
		return game.T("<#b5763c><0>", words)
	default:
		return game.T("<white><0>", words)
	}
}

// nameColour is the nearest to a team's own of the sixteen colours that a name overhead can have.
func nameColour(team rules.Colour) string {
	return [...]string{rules.Blue: "blue", rules.Red: "red", rules.Brown: "gold", rules.White: "white"}[team]
}

func teamName(team rules.Colour) game.Text { return inColour(team, game.Capital(team)) }

// nameOf names a settler in their team's colour.
func (r *Room) nameOf(settler string) game.Text {
	name := settler
	if p := r.person(game.PlayerID(settler)); p != nil {
		name = p.Name
	}
	if s := r.Game.Settler(settler); s != nil && settler == botID(s.Team) {
		return inColour(s.Team, botName(s.Team))
	} else if s != nil {
		return inColour(s.Team, game.Plain(name))
	}
	return game.T("Your partner")
}

// tell writes to a settler, unless it is a bot.
func (t matchTx) tell(settler string, text game.Text) {
	if p := t.person(game.PlayerID(settler)); p != nil {
		t.tx.Tell(p.ID, text)
	}
}

func (t matchTx) tellAll(text game.Text) { t.tellEach(t.People, text) }

// tellAbout tells a settler what they did, and everybody else too in words of their own.
func (t matchTx) tellAbout(settler string, own, others game.Text) {
	t.tell(settler, own)
	t.tellEach(without(t.People, settler), others)
}

func (t matchTx) tellEach(people []*person, text game.Text) {
	for _, p := range people {
		t.tx.Tell(p.ID, text)
	}
}

// Inbox keeps what players who are offline are told at their next login.
func Inbox() inbox.Inbox { return inbox.For("settlers") }

// tellIfAway leaves a line for a player who misses what those in the match are told.
func tellIfAway(tx game.Tx, player game.PlayerID, text game.Text) {
	if !tx.Online(player) {
		Inbox().Notify(tx, player, text)
	}
}

func (t matchTx) hint(p *person, text game.Text) {
	t.tx.Emit(game.Say{Player: p.ID, Place: game.ActionBar, Text: text})
}

func (t matchTx) play(p *person, sound string) { t.tx.Emit(game.Sound{Player: p.ID, Key: sound}) }

func (t matchTx) playAll(sound string) {
	for _, p := range t.People {
		t.play(p, sound)
	}
}

// SayToTeam passes a player's words to their team.
func (r *Room) SayToTeam(tx game.Tx, id game.PlayerID, words string) error {
	_, s, err := r.player(id)
	if err != nil {
		return err
	}
	for _, p := range r.peopleOf(s.Team) {
		tx.Tell(p.ID, game.T("<gray>[team]</gray> <0>: <1>", r.nameOf(s.ID), words))
	}
	return nil
}

// Status returns a line on the match, and one for each team that plays.
func (r *Room) Status(view game.RoomView) []game.Text {
	state := game.TC("the state of a match", "running")
	if r.Game.Result != nil {
		state = game.TC("the state of a match", "over")
	} else if r.Clock.PausedAt != nil {
		state = game.T("paused, with nobody online")
	}
	lines := []game.Text{game.T("<gold><0></gold>: <1>, <2> min in", view.Room().Name, state, int(r.Clock.now(view).Minutes()))}
	for team := range rules.Colour(rules.Colours) {
		var names []string
		for _, p := range r.peopleOf(team) {
			names = append(names, p.Name)
		}
		members := game.Plain(strings.Join(names, ", "))
		if r.hasBot(team) && names == nil {
			members = botName(team)
		} else if r.hasBot(team) {
			members = game.T("<0>, <1>", members, botName(team))
		}
		if r.Game.Teams[team].Playing {
			n := r.Game.Points(team)
			lines = append(lines, game.TN(n, "  <0>: <1> point <gray>(<2>)", "  <0>: <1> points <gray>(<2>)", teamName(team), n, members))
		}
	}
	return lines
}
