package pages

import (
	"net/url"
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/review"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

// replayPage is a finished game, at one of its positions.
type replayPage struct {
	*scoresheet
	Board    string `json:"board"`
	Analysed bool   `json:"analysed"`
	// Positions is indexed by ply.
	Positions []position `json:"positions"`

	Ply   int    `json:"-"`
	Stage stage  `json:"-"`
	Graph *graph `json:"-"`
}

// position is the start of a game, or what a move led to.
type position struct {
	FEN string `json:"fen"`
	UCI string `json:"uci,omitempty"`
	// Check is the square of a king in check.
	Check      *rules.Square   `json:"check,omitempty"`
	Evaluation *computer.Score `json:"evaluation,omitempty"`
	Judgement  string          `json:"judgement,omitempty"`
	Better     string          `json:"better,omitempty"`

	// Sign is the judgement's, such as "??".
	Sign string `json:"-"`
	// Comment is on the move, and Standing on the position.
	Comment  string `json:"-"`
	Standing string `json:"-"`
}

// readReplay also returns the game as it stood at each ply.
func readReplay(r web.Request) (*replayPage, []rules.Game, error) {
	g, err := web.Finished(r, history.Topic())
	if err != nil {
		return nil, nil, err
	}
	page := &replayPage{Board: g.Result.Board}
	if page.scoresheet, err = finishedScoresheet(r, g); err != nil {
		return nil, nil, err
	}
	if page.Ply, err = numberParam(r, "ply", page.Last(), 0, page.Last()); err != nil {
		return nil, nil, err
	}
	line := []rules.Game{page.played.Start()}
	for ply, move := range page.played.Moves() {
		next := line[ply]
		if _, err := next.Play(move); err != nil {
			return nil, nil, err
		}
		line = append(line, next)
	}
	page.Stage = newStage(r, page.scoresheet, &line[page.Ply])
	return page, line, nil
}

func replayView(r web.Request, reviews *review.Config) (web.View, error) {
	page, line, err := readReplay(r)
	if err != nil {
		return web.View{}, err
	}
	reads := &checkedReads{Call: r}
	notes := reviews.Notes(reads, page.Number, &page.played)
	if reads.failure != nil {
		// Any position could be that of the game which could not be seen.
		clear(notes)
	}
	if page.Analysed = notes != nil; page.Analysed {
		page.Graph = newGraph(notes, line[0].Turn())
	}
	for ply := range line {
		p := newPosition(r, &line[ply])
		if page.Analysed {
			p.annotate(r, notes[ply], line[:ply+1])
		}
		page.Positions = append(page.Positions, p)
	}
	return web.View{
		Title: versus(page.entrants), Description: *page.Verdict,
		Template: "replay.html", Data: page, Script: script,
	}, nil
}

func newPosition(r web.Request, g *rules.Game) position {
	p := position{FEN: g.FEN(), Comment: r.Say(game.T("The game starts here."))}
	if last, moved := g.Last(); moved {
		p.UCI, p.Comment = last.Coordinates(), lastMove(g)
	}
	if king, checked := match.CheckedKing(g); checked {
		p.Check = &king
	}
	return p
}

// annotate adds the note on the last position of a line.
func (p *position) annotate(r web.Request, note review.Note, line []rules.Game) {
	g := &line[len(line)-1]
	if p.Evaluation = note.Score; note.Score == nil {
		p.Standing = r.Say(game.T("No evaluation just now"))
		return
	}
	p.Standing = r.Say(review.DescribeScore(*note.Score, g))
	if note.Judgement == computer.Sound {
		return
	}
	// The computer's moves are legal.
	before := line[len(line)-2]
	p.Better, _ = before.Play(note.Better)
	p.Judgement, p.Sign = note.Judgement.String(), [...]string{computer.Inaccuracy: "?!", computer.Mistake: "?", computer.Blunder: "??"}[note.Judgement]
	p.Comment = r.Say(game.T("<0> <green><1> was better.", review.DescribeJudgement(lastMove(g), note.Judgement), p.Better))
}

// Last returns the ply of the final position.
func (p *replayPage) Last() int { return len(p.Moves) }

// Now returns the position that is shown.
func (p *replayPage) Now() position { return p.Positions[p.Ply] }

// ForScript returns what chess.js needs of each position.
func (p *replayPage) ForScript() (positions []map[string]any) {
	for _, each := range p.Positions {
		positions = append(positions, map[string]any{
			"fen": each.FEN, "uci": each.UCI, "check": each.Check, "comment": each.Comment, "standing": each.Standing,
		})
	}
	return positions
}

// Link returns the address of the nearest ply that there is, from this page.
func (p *replayPage) Link(ply int) string { return p.link(ply, p.Stage.Diagram.Flipped) }

// FlipLink returns the address of this position as the other side sees it.
func (p *replayPage) FlipLink() string { return p.link(p.Ply, !p.Stage.Diagram.Flipped) }

func (p *replayPage) link(ply int, flipped bool) string {
	query := url.Values{"ply": {strconv.Itoa(min(max(ply, 0), p.Last()))}}
	if flipped {
		query.Set("side", "black")
	}
	return "?" + query.Encode()
}

func pgn(r web.Request) ([]byte, error) {
	g, err := web.Finished(r, history.Topic())
	if err != nil {
		return nil, err
	}
	text, err := history.PGN(g)
	return []byte(text), err
}
