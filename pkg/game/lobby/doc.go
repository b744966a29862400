// Package lobby brings players together: queues and their signs, parties and even teams,
// challenges, spectators, and the search for a free room.
//
// Its state is plain values that a room keeps among its saved fields. The package
// must not import the engine or any game.
package lobby
