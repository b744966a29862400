package board

import (
	"strconv"

	"github.com/parlormc/parlor/pkg/voxel"
)

// lightSpacing is the most blocks from one light to the next along any axis.
// Light fades by a level a block, so no cell of empty air is more than 9 levels down.
const lightSpacing = 6

// light hangs invisible lights in a lattice that takes in the corner of each
// square that pieces leave free, and the edge of the frame.
func (b *Board) light(blocks *voxel.Builder) {
	style, inside := b.Style.Board, b.Inside()
	if style.LightLevel == 0 {
		return
	}
	// Counted from the inside's lowest corner, the same stops serve x and z.
	stops := []int{0}
	for i := range squaresPerSide + 1 {
		stops = extend(stops, style.FrameWidth-2+i*style.SquareSize)
	}
	stops = extend(stops, inside.Size().X-1)
	lamp := voxel.NewState("light", map[string]string{"level": strconv.Itoa(style.LightLevel)})
	for _, y := range extend([]int{1}, style.Height) {
		for _, z := range stops {
			for _, x := range stops {
				blocks.Set(inside.Min.Add(voxel.Pos{X: x, Y: y, Z: z}), lamp)
			}
		}
	}
}

// extend adds end to the stops, and evenly spaced ones on the way if it is far.
func extend(stops []int, end int) []int {
	start := stops[len(stops)-1]
	steps := (end - start + lightSpacing - 1) / lightSpacing
	for i := range steps {
		stops = append(stops, start+(end-start)*(i+1)/steps)
	}
	return stops
}
