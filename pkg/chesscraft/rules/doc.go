// Package rules owns the rules of chess: which moves are legal, why the others
// are not, how people write moves, positions and games, how a game ends, the
// clock and ratings.
//
// Its errors are written for the player who asked.
//
// It must not import any other part of Parlor, and knows nothing of Minecraft.
// Legal moves come from github.com/corentings/chess, whose types stay out of
// the API.
package rules
