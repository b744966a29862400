// Package stylecfg reads ChessCraft style files, which describe a chessboard
// and its pieces, into sizes, modern block states and voxel models.
//
// It owns the file format, the meaning of materials and the stock styles. It
// neither knows the rules of chess nor draws a board, and it imports nothing of
// Parlor but voxel.
package stylecfg
