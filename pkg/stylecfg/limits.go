package stylecfg

// The smallest board is the file format's. The largest is 320 blocks square and
// 130 high, which a server can still build and keep.
const (
	minSquareSize, maxSquareSize = 3, 32
	minMobSquareSize             = 2
	minFrameWidth, maxFrameWidth = 2, 32
	minHeight, maxHeight         = 3, 128
)

// Aliases are followed only where a value is read, and never expanded in
// advance. So these limits and the board's bound the work that any file causes.
const (
	maxFileMiB    = 2
	maxMaterials  = 256
	maxKeys       = 1024
	maxKeyBytes   = 64
	maxValueBytes = 512
	// Each sign with text is a part of the scene, in each of 32 pieces.
	maxSigns    = 32
	maxMerges   = 64
	maxProblems = 50
)
