package review

import (
	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Note is what an analysis says of a position, and of the move that led to it.
type Note struct {
	// Score is nil while the position could help a game in progress. A move to or from it then has no judgement.
	Score     *computer.Score
	Judgement computer.Judgement
	// Better is the move to have played instead of one that is not sound.
	Better rules.Move
}

// Notes returns one for each position of a finished game, or nil if no analysis of it has been kept. It starts none.
func (c *Config) Notes(call game.Call, number int, played *rules.Game) []Note {
	analysis, kept := AnalysisOf(call, number, played)
	if !kept {
		return nil
	}
	r := review{Game: *played, Analysis: analysis, Withheld: c.liveGames(call).helpedBy(played)}
	notes := make([]Note, len(analysis))
	for ply, mark := range r.marks() {
		notes[ply] = Note{Score: &analysis[ply].Score, Judgement: mark}
		if mark != computer.Sound {
			notes[ply].Better = analysis[ply-1].Best
		}
	}
	for _, ply := range r.Withheld {
		notes[ply].Score = nil
	}
	return notes
}
