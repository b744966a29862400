package computer

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Checkmate is [Score.Centipawns] once White has given mate, and its negative
// once Black has. No other score reaches it.
const Checkmate = 30000

// Score is how a position stands, from White's side. A drawn game scores zero.
type Score struct {
	// Centipawns is White's lead, or zero if Mate is set.
	Centipawns int `json:"cp,omitempty"`
	// Mate, unless zero, is the moves to a forced mate: negative if Black gives it.
	// A mate that is already on the board is told by [Score.Mated].
	Mate int `json:"mate,omitempty"`
}

// Mated reports whether the position is checkmate.
func (s Score) Mated() bool { return s.Centipawns == Checkmate || s.Centipawns == -Checkmate }

// Chances returns White's winning chances, from -1 for a sure loss to 1 for a sure win.
func (s Score) Chances() float64 {
	if s.Mate != 0 {
		return math.Copysign(1, float64(s.Mate))
	}
	return 2/(1+math.Exp(-0.00368208*float64(s.Centipawns))) - 1
}

// For turns a score from White's side to side's, or back again.
func (s Score) For(side rules.Colour) Score {
	if side == rules.White {
		return s
	}
	return Score{Centipawns: -s.Centipawns, Mate: -s.Mate}
}

// Evaluation is what an engine makes of one position.
type Evaluation struct {
	Score Score
	// Best is zero where the moves have ended the game, as by mate.
	Best rules.Move
}

// Analysis has an evaluation for each position of a game, from its start, so
// one more than the game has plies. As JSON it takes about 25 bytes a ply.
type Analysis []Evaluation

type savedEvaluation struct {
	Score
	Best string `json:"best,omitempty"`
}

// MarshalJSON writes an evaluation as in {"cp":31,"best":"e2e4"}.
func (e Evaluation) MarshalJSON() ([]byte, error) {
	saved := savedEvaluation{Score: e.Score}
	if e.Best != (rules.Move{}) {
		saved.Best = e.Best.Coordinates()
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Evaluation) UnmarshalJSON(data []byte) error {
	var saved savedEvaluation
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	var best rules.Move
	if text := saved.Best; text != "" {
		if len(text) < len("e2e4") || best.From.UnmarshalText([]byte(text[:2])) != nil || best.To.UnmarshalText([]byte(text[2:4])) != nil {
			return fmt.Errorf("saved evaluation: %.20q is not in the form e2e4", text)
		}
		for kind := rules.Knight; kind <= rules.Queen; kind++ {
			if strings.EqualFold(text[4:], kind.Letter()) {
				best.Promotion = kind
			}
		}
	}
	*e = Evaluation{Score: saved.Score, Best: best}
	return nil
}
