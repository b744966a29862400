// Package search is the built-in chess engine: an alpha-beta search on
// bitboards, which can be made to see less and judge worse.
//
// The evaluation is a sum of the terms in terms.go. After changing them, fit
// their weights again with the tune command.
//
// It has a board of its own because the rules package explains moves and is far
// too slow to search with. Of Parlor it imports only that package.
package search
