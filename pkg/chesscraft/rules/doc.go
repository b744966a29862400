// Package rules owns the rules of chess: which moves are legal, why the others
// are not, how people write them, and when a game ends by itself. Endings that
// a player chooses, such as resignation, are the caller's to keep.
//
// The errors of [Game.Parse] and [Game.Play] are written for the player to move.
//
// It must not import any other part of Parlor, and knows nothing of Minecraft.
// Legal moves come from github.com/corentings/chess, whose types stay out of
// the API.
package rules
