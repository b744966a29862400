package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// trunk is the logs in a tree, which an arm reaches from the ground.
const trunk = 5

type species struct {
	log, leaves voxel.State
	// crown is the radius of each layer of leaves, from the fourth log up.
	crown []float64
}

func newSpecies(wood voxel.State, crown ...float64) species {
	return species{log: mc + wood + "_log[axis=y]", leaves: mc + wood + "_leaves[persistent=true]", crown: crown}
}

func (d *generator) plantForest(h rules.Hex) {
	oak, greatOak := newSpecies("oak", 2.4, 2.4, 1.5, 1), newSpecies("oak", 2.3, 3.2, 3.2, 2.4, 1.4)
	birch, spruce := newSpecies("birch", 1.5, 2.3, 2, 1.5, 1), newSpecies("spruce", 2.9, 1.5, 2.3, 1, 1.5, 1, 0, 0)
	spacing, clearance := 6, 2.5
	if !d.size.roomy() {
		spacing, clearance, greatOak = 5, 1.4, oak
	}
	spots := d.scatter(h, spacing, clearance)
	trees := make([]species, len(spots))
	for n, spot := range spots {
		stand := 0.6*d.noise.fork(8).smooth(spot.X, spot.Z, 22) + 0.4*d.noise.white(spot.X, spot.Z)
		trees[n] = pick(stand, spruce, spruce, spruce, greatOak, oak, birch, birch)
		for layer, radius := range trees[n].crown {
			for pos, p := range d.land.around(spot, int(radius)) {
				// Leaves keep off what is protected, and leave room to jump under them.
				if pos.Y = spot.Y + trunk - 1 + layer; apart(pos, spot) <= radius && p.use == open && pos.Y > int(p.y)+3 {
					d.put(pos, trees[n].leaves)
				}
			}
		}
	}
	for n, spot := range spots {
		log := trees[n].log
		d.stand(spot.X, spot.Z, log, log, log, log, log)
	}
}

// plantPalm draws a palm whose trunk is bark all round, so that it does not pass for lumber.
func (d *generator) plantPalm(ground voxel.Pos, leaning voxel.Direction) {
	const bark, frond = mc + "jungle_wood[axis=y]", mc + "jungle_leaves[persistent=true]"
	d.stand(ground.X, ground.Z, bark, bark, bark)
	top := ground.Add(leaning.Step()).Up(7)
	for down := 1; down <= 4; down++ {
		d.put(top.Up(-down), bark)
	}
	d.put(top, frond)
	for way := range voxel.Direction(4) {
		step := way.Step()
		for _, offset := range []voxel.Pos{step, step.Scale(2), step.Scale(2).Up(-1), step.Scale(3).Up(-1), step.Add(step.Turn(1)).Up(-1)} {
			d.put(top.Add(offset), frond)
		}
	}
}
