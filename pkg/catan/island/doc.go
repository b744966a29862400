// Package island turns a dealt Settlers board into blocks: the land, the shore,
// the ports and the wrecks, what players build on them, and the hand-held map.
//
// A pace of the rules is a block, and the block at x=0, z=0 is the island's
// centre. Every state is complete, because the world runs no neighbour updates.
// The package imports only voxel and rules, and knows nothing of a match.
package island
