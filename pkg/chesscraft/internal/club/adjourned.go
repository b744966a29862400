package club

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	adjournTopic = "adjourn"
	refusalTopic = "refusal"
	sweepTimer   = "sweep"

	day = 24 * time.Hour
	// lapseTime is how long a game waits when neither player is to blame.
	lapseTime = 90 * day
	// maxRefusals forfeit a game. One counts in a day, so that nobody loses by being busy for an hour.
	maxRefusals = 3
	// maxAdjournedEach is how many adjourned games a player can have, and maxAdjournedBytes keeps the record within its limit.
	maxAdjournedEach  = 10
	maxAdjournedBytes = 800 << 10
	// overlongBytes is more than a game of 300 moves takes.
	overlongBytes = 8 << 10
)

// AdjournedKind returns the kind of the one room that keeps adjourned games.
func AdjournedKind(config *Config) game.Kind[*Adjourned] {
	return game.Kind[*Adjourned]{Name: AdjournedID().Kind, Version: 1, New: func() *Adjourned { return &Adjourned{config: config} }}
}

// AdjournedID returns the id of that room, which is a standing one.
func AdjournedID() game.RoomID { return game.RoomID{Kind: "chess-adjourned", Name: clubName} }

// Adjourn hands a game over for keeping.
func Adjourn(tx game.Tx, p match.Pairing) { tx.Send(AdjournedID(), adjournTopic, p) }

// Adjourned is the room that keeps games until a board reports that they have been resumed, or else gives them a
// result. Its times are by the room's clock, so a server's downtime counts against nobody.
type Adjourned struct {
	// Games has the oldest first.
	Games []adjournment `json:"games,omitempty"`
	Count int           `json:"count,omitempty"`

	config *Config
}

type adjournment struct {
	Number  int                `json:"number"`
	Players [2]history.Entrant `json:"players"`
	// Game is a [match.Pairing], which is replayed only when it is wanted.
	Game  json.RawMessage `json:"game"`
	Since time.Duration   `json:"since"`
	// Conduct is indexed by side.
	Conduct [2]conduct `json:"conduct,omitzero"`
}

// conduct is what a player has done about resuming a game.
type conduct struct {
	// Asked is when they first asked, unless they have refused since. LastAsked is when they last did.
	Asked     *time.Duration `json:"asked,omitempty"`
	LastAsked time.Duration  `json:"last_asked,omitempty"`
	Refusals  int            `json:"refusals,omitempty"`
	// Refused is the time of the last refusal that counted.
	Refused time.Duration `json:"refused,omitempty"`
}

// refusal says that a player did not take up a request to resume a game.
type refusal struct {
	Number int           `json:"number"`
	Player game.PlayerID `json:"player"`
}

func (g adjournment) sideOf(player game.PlayerID) (rules.Colour, bool) {
	i := slices.IndexFunc(g.Players[:], func(e history.Entrant) bool { return e.ID == player })
	return rules.Colour(max(i, 0)), i >= 0
}

func (g adjournment) opponentOf(player game.PlayerID) history.Entrant {
	side, _ := g.sideOf(player)
	return g.Players[side.Other()]
}

func (g adjournment) hasComputer() bool {
	return g.Players[rules.White].Level != "" || g.Players[rules.Black].Level != ""
}

func (g adjournment) pairing() (*match.Pairing, error) {
	p := new(match.Pairing)
	err := json.Unmarshal(g.Game, p)
	p.Players = g.Players
	return p, err
}

// resumeButton asks a player's opponent to go on.
func (g adjournment) resumeButton(player game.PlayerID) game.Text {
	return chat.Button(game.T("Resume"), "resume", resumeWord(g.opponentOf(player)))
}

// Handle implements [game.Room].
func (a *Adjourned) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Message:
		return a.receive(tx, event)
	case game.LoggedIn:
		a.rename(event.Player)
	case game.Arrived:
		a.remind(tx, event.Player.ID)
	case game.Timer:
		return a.sweep(tx)
	}
	return nil
}

// Describe implements [game.Room].
func (*Adjourned) Describe(game.Scene) {}

func (a *Adjourned) receive(tx game.Tx, message game.Message) error {
	switch message.Topic {
	case adjournTopic:
		var p match.Pairing
		if err := json.Unmarshal(message.Body, &p); err != nil {
			return err
		}
		return a.keep(tx, &p, message.Body)
	case refusalTopic:
		var r refusal
		if err := json.Unmarshal(message.Body, &r); err != nil {
			return err
		}
		return a.countRefusal(tx, r)
	}
	var report match.Report
	if err := json.Unmarshal(message.Body, &report); err != nil {
		return err
	}
	if g, leaver := a.find(report.Game), slices.Index(report.Absent[:], true); g != nil && leaver >= 0 && !g.hasComputer() {
		return a.countRefusal(tx, refusal{g.Number, g.Players[leaver].ID})
	}
	if report.State == match.Started {
		a.drop(report.Game)
	}
	return nil
}

func (a *Adjourned) find(number int) *adjournment {
	if i := slices.IndexFunc(a.Games, func(g adjournment) bool { return g.Number == number }); i >= 0 {
		return &a.Games[i]
	}
	return nil
}

func (a *Adjourned) drop(number int) {
	a.Games = slices.DeleteFunc(a.Games, func(g adjournment) bool { return g.Number == number })
}

// of returns copies of a player's games, the oldest first.
func (a *Adjourned) of(player game.PlayerID) (games []adjournment) {
	for _, g := range a.Games {
		if _, plays := g.sideOf(player); plays {
			games = append(games, g)
		}
	}
	return games
}

// keep takes a game in. A player who has too many loses their oldest, if possible one against the computer.
func (a *Adjourned) keep(tx game.Tx, p *match.Pairing, saved json.RawMessage) error {
	if len(a.Games) == 0 {
		tx.After(sweepTimer, time.Hour)
	}
	a.Count++
	kept := adjournment{Number: a.Count, Players: p.Players, Game: saved, Since: tx.Clock()}
	for _, player := range p.People() {
		tx.Tell(player.ID, game.T("<gray>The game is kept, with its clocks. /chess resume takes it up again at any board. <0>", kept.resumeButton(player.ID)))
		if games := a.of(player.ID); len(games) >= maxAdjournedEach {
			oldest := games[max(slices.IndexFunc(games, adjournment.hasComputer), 0)]
			side, _ := oldest.sideOf(player.ID)
			chat.Notify(tx, player.ID, game.TN(maxAdjournedEach, "<yellow>You can have <0> adjourned game, so you have forfeited an old one.",
				"<yellow>You can have <0> adjourned games, so you have forfeited an old one.", maxAdjournedEach))
			if err := a.forfeit(tx, oldest, side); err != nil {
				return err
			}
		}
	}
	a.Games = append(a.Games, kept)
	return a.makeSpace(tx)
}

// makeSpace lets games lapse early while the room is full: overlong ones, then the computer's, then the oldest.
func (a *Adjourned) makeSpace(tx game.Tx) error {
	const entryBytes = 400
	size := 0
	for _, g := range a.Games {
		size += len(g.Game) + entryBytes
	}
	for size > maxAdjournedBytes {
		i := slices.IndexFunc(a.Games, func(g adjournment) bool { return len(g.Game) > overlongBytes })
		if i < 0 {
			i = max(slices.IndexFunc(a.Games, adjournment.hasComputer), 0)
		}
		size -= len(a.Games[i].Game) + entryBytes
		if err := a.lapse(tx, a.Games[i]); err != nil {
			return err
		}
	}
	return nil
}

// rename keeps a player's name up to date, since a forfeit's record and reward are made out to it.
func (a *Adjourned) rename(player game.Player) {
	for i, g := range a.Games {
		if side, plays := g.sideOf(player.ID); plays {
			a.Games[i].Players[side].Player = player
		}
	}
}

func (a *Adjourned) remind(tx game.Tx, player game.PlayerID) {
	for _, g := range a.of(player) {
		side, _ := g.sideOf(player)
		other, resume := g.Players[side.Other()], g.resumeButton(player)
		switch left, due := a.timeLeft(tx, g, side); {
		case due && left >= 2*day:
			tx.Tell(player, game.TN(int(left/day), "<yellow><0> wants to resume your adjourned game. Answer within <1> day, or you forfeit it. <2>",
				"<yellow><0> wants to resume your adjourned game. Answer within <1> days, or you forfeit it. <2>", other, int(left/day), resume))
		case due:
			tx.Tell(player, game.T("<red><0> wants to resume your adjourned game. Answer now, or you forfeit it. <1>", other, resume))
		case other.Level == "":
			tx.Tell(player, game.T("<gray>You have an adjourned game of chess against <0>. <1>", other, resume))
		}
	}
}

// timeLeft returns how long a side has to answer, if only their opponent has asked to resume.
func (a *Adjourned) timeLeft(tx game.Tx, g adjournment, side rules.Colour) (left time.Duration, due bool) {
	asked := g.Conduct[side.Other()].Asked
	if asked == nil || g.Conduct[side].Asked != nil {
		return 0, false
	}
	return *asked + a.config.answerTime() - tx.Clock(), true
}

func (c *Config) answerTime() time.Duration { return time.Duration(c.AdjournDays) * day }

// ask notes that a player is willing to resume a game, and returns it ready for a board.
func (a *Adjourned) ask(tx game.Tx, number int, player game.PlayerID) (*match.Pairing, error) {
	g := a.find(number)
	if g == nil {
		return nil, game.T("That game is no longer adjourned.")
	}
	side, _ := g.sideOf(player)
	own, other, now := &g.Conduct[side], &g.Conduct[side.Other()], tx.Clock()
	// A request goes stale, or a player could ask once and then stay away unpunished.
	if other.Asked != nil && now-other.LastAsked >= a.config.answerTime() {
		own.Asked, other.Asked = nil, nil
	}
	own.Asked, own.LastAsked = cmp.Or(own.Asked, &now), now
	p, err := g.pairing()
	p.Origin = match.Origin{Room: tx.Room(), Game: number}
	return p, err
}

func (a *Adjourned) countRefusal(tx game.Tx, r refusal) error {
	g := a.find(r.Number)
	if g == nil {
		return nil
	}
	side, _ := g.sideOf(r.Player)
	c := &g.Conduct[side]
	if c.Asked = nil; c.Refusals > 0 && tx.Clock()-c.Refused < day {
		return nil
	}
	*c = conduct{Refusals: c.Refusals + 1, Refused: tx.Clock()}
	if c.Refusals >= maxRefusals {
		return a.forfeit(tx, *g, side)
	}
	// The time to answer runs from now, since an earlier request of their own may have held it off.
	if asker := &g.Conduct[side.Other()]; c.Refusals == 1 {
		asker.Asked, asker.LastAsked = new(tx.Clock()), tx.Clock()
	}
	chat.Notify(tx, r.Player, game.TN(maxRefusals, "<yellow>You did not resume your game against <0>. Passing it up on <1> day forfeits it. <2>",
		"<yellow>You did not resume your game against <0>. Passing it up on <1> different days forfeits it. <2>",
		g.Players[side.Other()], maxRefusals, g.resumeButton(r.Player)))
	return nil
}

// sweep ends the games whose time is up.
func (a *Adjourned) sweep(tx game.Tx) error {
	for _, g := range slices.Clone(a.Games) {
		if err := a.judge(tx, g); err != nil {
			return err
		}
	}
	if len(a.Games) > 0 {
		tx.After(sweepTimer, time.Hour)
	}
	return nil
}

func (a *Adjourned) judge(tx game.Tx, g adjournment) error {
	for side := range g.Players {
		if left, due := a.timeLeft(tx, g, rules.Colour(side)); due && g.Players[side].Level == "" {
			if left > 0 {
				return nil
			}
			return a.forfeit(tx, g, rules.Colour(side))
		}
	}
	if tx.Clock()-g.Since >= lapseTime {
		return a.lapse(tx, g)
	}
	return nil
}

func (a *Adjourned) forfeit(tx game.Tx, g adjournment, side rules.Colour) error {
	return a.end(tx, g, func(p *match.Pairing) error {
		p.OverLimit = p.OverLimit || !p.HasComputer() && !history.MayRate(tx, p.Players[0].ID, p.Players[1].ID, a.config.Match.RatedGamesPerPair)
		return p.Game.Abandon(side)
	})
}

// lapse ends a game that nobody has resumed: as an unrated draw, or as a loss to the computer.
func (a *Adjourned) lapse(tx game.Tx, g adjournment) error {
	if machine, plays := g.sideOf(""); plays {
		return a.forfeit(tx, g, machine.Other())
	}
	return a.end(tx, g, func(p *match.Pairing) error {
		p.Unrated = true
		return p.Game.Lapse()
	})
}

func (a *Adjourned) end(tx game.Tx, g adjournment, decide func(*match.Pairing) error) error {
	p, err := g.pairing()
	if err != nil {
		return err
	}
	if err := decide(p); err != nil {
		return err
	}
	a.drop(g.Number)
	return a.config.Match.Record(tx, p)
}
