// Package voxel is the geometry of a block world: positions, boxes, quarter
// turns, block states and volumes of blocks.
//
// Axes are Minecraft's: x grows east, y up and z south. The package imports
// nothing else of Parlor.
package voxel
