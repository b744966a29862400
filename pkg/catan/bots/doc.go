// Package bots owns the settlers that the computer plays, and matches between them
// on a simulated clock.
//
// A bot has only a player's actions, and pays a player's time for them. It must
// import no part of Parlor but the rules.
package bots
