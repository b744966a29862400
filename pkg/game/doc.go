// Package game is what a Parlor game is written against.
//
// A [Game] declares commands and kinds of [Room]. A room is a plain struct that
// is saved as JSON. Everything that happens to it is a transaction: the room
// changes itself through a [Tx], the change is written to disk, and only then do
// players see anything. A room never edits the world. It describes a [Scene] of
// what should be there, and Parlor makes it so, also after a crash.
//
// [Tx], [Scene] and [Call] are implemented by Parlor alone, and may gain methods.
//
// The package imports only voxel. It knows nothing of NATS, the wire or any one game.
package game
