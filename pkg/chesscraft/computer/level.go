package computer

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/phrase"
)

// Level is a strength of play. Its text is what players type and games save.
type Level string

// The levels, weakest first.
const (
	Beginner Level = "beginner"
	Novice   Level = "novice"
	Casual   Level = "casual"
	Club     Level = "club"
	Strong   Level = "strong"
	Expert   Level = "expert"
	// External is the owner's UCI engine. Whenever that cannot move, or is no
	// longer configured, Expert moves for it.
	External Level = "engine"
)

// Phrase implements [phrase.Phraser].
func (l Level) Phrase() *phrase.Phrase {
	const level = "sign: a level of the computer"
	switch l {
	case Beginner:
		return phrase.NewC(level, "beginner")
	case Novice:
		return phrase.NewC(level, "novice")
	case Casual:
		return phrase.NewC(level, "casual")
	case Club:
		return phrase.NewC(level, "club")
	case Strong:
		return phrase.NewC(level, "strong")
	case Expert:
		return phrase.NewC(level, "expert")
	case External:
		return phrase.NewC(level, "engine")
	}
	return phrase.New("<0>", string(l))
}

// Levels returns the levels on offer, weakest first. Players number them from 1.
func (p *Pool) Levels() []Level {
	levels := []Level{Beginner, Novice, Casual, Club, Strong, Expert}
	if p.config.Engine.Command != "" {
		levels = append(levels, External)
	}
	return levels
}

// ParseLevel reads the name, in any case, or the number of one of
// [Pool.Levels]. Its error lists them.
func (p *Pool) ParseLevel(text string) (Level, error) {
	levels := p.Levels()
	names := make([]string, len(levels))
	for i, level := range levels {
		if strings.EqualFold(text, string(level)) || text == strconv.Itoa(i+1) {
			return level, nil
		}
		names[i] = string(level)
	}
	return "", phrase.New("there is no such level: choose 1 to <0>, or one of <1>", len(levels), strings.Join(names, ", "))
}

const (
	// The first moves get some noise at every level, so that games differ.
	openingMoves, openingNoise = 4, 12
	// matingDepth is enough to mate with a rook well within 50 moves.
	matingDepth = 8
)

// skill returns how the built-in engine plays the next move at this level.
func (l Level) skill(game rules.Game) (skill search.Skill, known bool) {
	switch l {
	case Beginner:
		skill = search.Skill{Depth: 1, Noise: 80, Oversight: 0.5}
	case Novice:
		skill = search.Skill{Depth: 2, Noise: 55, Oversight: 0.2}
	case Casual:
		skill = search.Skill{Depth: 3, Noise: 40, Oversight: 0.04}
	case Club:
		skill = search.Skill{Depth: 5, Noise: 32}
	case Strong:
		skill = search.Skill{Depth: 7, Noise: 28}
	case Expert, External:
	default:
		return skill, false
	}
	switch {
	case skill.Depth > 0 && loneKing(game, game.Turn().Other()):
		// Nobody enjoys being chased aimlessly for 50 moves.
		skill = search.Skill{Depth: matingDepth}
	case game.MoveNumber() <= openingMoves:
		skill.Noise = max(skill.Noise, openingNoise)
	}
	return skill, true
}

func loneKing(game rules.Game, side rules.Colour) bool {
	for square := range rules.Square(64) {
		if piece, ok := game.At(square); ok && piece.Colour == side && piece.Kind != rules.King {
			return false
		}
	}
	return true
}
