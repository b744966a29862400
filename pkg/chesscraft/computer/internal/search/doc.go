// Package search is the built-in chess engine: an alpha-beta search on
// bitboards, which can be made to see less and judge worse.
//
// The evaluation lists which of the terms in terms.go apply, and weights.go says
// how they add up. After changing either, fit the weights again with the tune command.
//
// It has a board of its own because the rules package explains moves and is far
// too slow to search with. Of Parlor it imports only that package.
package search
