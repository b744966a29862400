package tournaments

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/tournament"
)

// Describe implements [game.Room]. Each entrant who is not at a game has a banner that says what they wait for.
func (r *Room) Describe(scene game.Scene) {
	if !r.Started && r.MinutesLeft > wholeMinutes(entryTime) {
		return
	}
	paired, round := r.pairings(), r.roundStatus()
	for _, entrant := range r.active() {
		if index, has := paired[entrant]; !has || r.Boards[index] == "" {
			player := r.Field.Entrants[entrant].ID
			scene.Put("status/"+string(player), game.Banner{Player: player, Text: game.T("<gold><0>:</gold> <1>", r.Plan.Name, r.status(entrant, paired, round))})
		}
	}
}

// statusOf says what an active entrant is waiting for.
func (r *Room) statusOf(player game.PlayerID) game.Text {
	entrant, _ := r.Field.Find(player)
	return r.status(entrant, r.pairings(), r.roundStatus())
}

func (r *Room) status(entrant int, paired map[int]int, round game.Text) game.Text {
	switch index, has := paired[entrant]; {
	case !r.Started && r.MinutesLeft > wholeMinutes(entryTime):
		return game.T("It starts at <0>.", moment(r.Starts, r.config.zone()))
	case !r.Started && r.MinutesLeft > 0:
		return game.T("It starts within <0>.", minutes(r.MinutesLeft))
	case !r.Started:
		return game.T("It starts once a second player is here.")
	case has && r.Boards[index] != "":
		return game.T("You are playing <0> on <1>.", r.opponent(index, entrant).Name, r.Boards[index])
	case has:
		return game.T("You play <0> once a board is free.", r.opponent(index, entrant).Name)
	case r.Plan.Format == tournament.Arena:
		return game.T("Waiting for an opponent, with <0> left.", minutes(r.MinutesLeft))
	}
	return round
}

// roundStatus says what a Swiss is waiting for.
func (r *Room) roundStatus() game.Text {
	switch games := len(r.Field.PendingGames()); {
	case r.Holdup == restarted:
		return game.T("Round <0> is waiting for players to log back in.", r.Field.Round+1)
	case r.Holdup == deserted:
		return game.T("Round <0> is waiting for a second player.", r.Field.Round+1)
	case games == 0:
		return game.T("Round <0> of <1> is paired shortly.", r.Field.Round+1, r.Plan.Length)
	default:
		return game.TN(games, "Round <0> of <1> has one game to go.", "Round <0> of <1> has <2> games to go.", r.Field.Round, r.Plan.Length, games)
	}
}

// Progress says how far the tournament has got.
func (r *Room) Progress(view game.RoomView) game.Text {
	switch left := r.Starts.Sub(view.Now()); {
	case !r.Started && left > 0:
		return game.T("It starts in <0>, at <1>.", span(left), moment(r.Starts, r.config.zone()))
	case !r.Started:
		return game.T("It starts once two players are here, and is called off in <0> if they are not.", span(left+quorumTime))
	case r.Plan.Format == tournament.Arena:
		return game.T("It ends in <0>.", span(r.Ends-view.Clock()))
	}
	return r.roundStatus()
}

func (r *Room) invitation(view game.RoomView) game.Text {
	return game.T("<gold>The chess tournament <0> is open.</gold> <gray><1></gray> <2> <3>", r.Plan.Name, r.Plan.Describe(), r.Progress(view), joinButton(r.Plan.Name))
}
