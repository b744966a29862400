package rules

import "math"

// InitialRating is the Elo rating of somebody who has not played.
const InitialRating = 1000

// eloK is the most that one game can move a rating.
const eloK = 32

// Rate returns both players' Elo ratings after a game. What one gains the other
// loses, and the zero Outcome changes nothing.
func Rate(white, black int, outcome Outcome) (newWhite, newBlack int) {
	var score float64
	switch {
	case outcome.Ending == noEnding:
		return white, black
	case outcome.Drawn():
		score = 0.5
	case outcome.Winner == White:
		score = 1
	}
	expected := 1 / (1 + math.Pow(10, float64(black-white)/400))
	gain := int(math.Round(eloK * (score - expected)))
	return white + gain, black - gain
}
