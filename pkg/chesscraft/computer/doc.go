// Package computer owns the computer opponent and the analysis of games: the levels,
// the limits on thinking, and the choice between the built-in engine and an owner's UCI engine.
//
// Of Parlor it imports only the chess rules, and it knows nothing of Minecraft.
package computer
