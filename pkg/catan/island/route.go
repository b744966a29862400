package island

import (
	"container/heap"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	// routeReach is how near to its goal a route must come: well within a player's reach.
	routeReach = 2
	// routeBudget bounds the columns that one search looks at.
	routeBudget = 20000
	// climbCost is the paces that a step up is counted as, beyond its length.
	climbCost = 1.5
	// longestStretch bounds a straight stretch, in columns, and so the work of finding it.
	longestStretch = 120
)

// Route returns a way on foot between two places, as the ends of straight stretches and
// the blocks that each climbs. No step on it is higher than one block. It goes round trees,
// water and all that could ever be built, so it stays good while the match goes on. The
// way to a corner ends at the door of its hut. If there is no way, it ends as near as it can.
func (i *Island) Route(from, to rules.Point) (route []rules.Stretch) {
	r := router{Island: i, heights: map[cell]int{}}
	goal := cell{round(to.X), round(to.Z)}
	for c := range rules.Corner(rules.Corners) {
		hut := i.Settlement(c, rules.Blue)
		r.overlays = append(r.overlays, hut.Drawing, i.City(c, rules.Blue).Drawing)
		r.rooms = append(r.rooms, hut.Room)
		if to == i.plan.Scale.Corner(c) {
			goal = cell{hut.Outside.X, hut.Outside.Z}
		}
	}
	for h := range rules.Hex(rules.Hexes) {
		r.overlays = append(r.overlays, i.Robber(h))
	}
	for _, overlay := range r.overlays {
		r.boxes = append(r.boxes, overlay.Bounds())
	}
	for path := r.search(cellAt(from.X, from.Z), goal); len(path) > 1; {
		end := min(len(path)-1, longestStretch)
		climb, passable := r.straight(path[0], path[end])
		for !passable && end > 1 {
			end -= 1 + end/12
			climb, passable = r.straight(path[0], path[end])
		}
		route, path = append(route, rules.Stretch{To: path[end].middle(), Climb: climb}), path[end:]
	}
	return route
}

// cell is a column of blocks, by its x and z.
type cell struct{ x, z int }

func cellAt(x, z float64) cell { return cell{int(math.Floor(x)), int(math.Floor(z))} }

func (c cell) middle() rules.Point { return rules.Point{X: float64(c.x) + 0.5, Z: float64(c.z) + 0.5} }

func (c cell) distance(to cell) float64 { return apart(xyz(c.x, 0, c.z), xyz(to.x, 0, to.z)) }

// router holds what one search has found out about the ground.
type router struct {
	*Island
	overlays []Drawing
	boxes    []voxel.Box
	// rooms count as obstacles, so that whoever is in one can find a way out.
	rooms   []voxel.Box
	heights map[cell]int
}

// blocked is the height of a column in which nobody can stand.
const blocked = math.MinInt32

func (r *router) height(c cell) int {
	y, known := r.heights[c]
	if !known {
		if y = r.Height(c.x, c.z); !r.canStandOn(xyz(c.x, y, c.z)) {
			y = blocked
		}
		r.heights[c] = y
	}
	return y
}

func (r *router) canStandOn(floor voxel.Pos) bool {
	feet, head, under := floor.Up(1), floor.Up(2), r.At(floor)
	if under != voxel.None && (under == water || isPassable(under)) || !isPassable(r.At(feet)) || !isPassable(r.At(head)) {
		return false
	}
	for n, box := range r.boxes {
		if box.Contains(feet) && (!isPassable(r.overlays[n].At(feet)) || !isPassable(r.overlays[n].At(head))) {
			return false
		}
	}
	return !slices.ContainsFunc(r.rooms, func(room voxel.Box) bool { return room.Contains(feet) })
}

// isPassable reports whether a body can be in a block. What a template has there is not known.
func isPassable(state voxel.State) bool {
	if state == voxel.None || state == voxel.Air {
		return true
	}
	switch state.Name() {
	case "wheat", "short_grass", "fern", "dead_bush",
		"poppy", "dandelion", "cornflower", "allium", "oxeye_daisy", "lily_of_the_valley":
		return true
	}
	return false
}

// step returns the blocks climbed from one column to the next, and whether that can be walked.
// Whoever is already in an obstacle may walk out of it.
func (r *router) step(from, to cell) (climb int, passable bool) {
	here := r.height(from)
	if here == blocked {
		return 0, true
	}
	for _, c := range [...]cell{to, {from.x, to.z}, {to.x, from.z}} {
		if abs(r.height(c)-here) > 1 {
			return 0, false
		}
	}
	return max(0, r.height(to)-here), true
}

// straight is step for the straight line between the middles of two columns.
func (r *router) straight(from, to cell) (climb int, passable bool) {
	if r.height(from) == blocked {
		return 0, false
	}
	samples := 4 * max(abs(to.x-from.x), abs(to.z-from.z))
	for n, at := 1, from; n <= samples; n++ {
		p := toward(from.middle(), to.middle(), float64(n)/float64(samples))
		if next := cellAt(p.X, p.Z); next != at {
			// Between two samples the line may have cut the corner of a third column.
			up, ok := r.step(at, next)
			if !ok || abs(r.height(cell{at.x, next.z})-r.height(next)) > 1 || abs(r.height(cell{next.x, at.z})-r.height(next)) > 1 {
				return 0, false
			}
			at, climb = next, climb+up
		}
	}
	return climb, true
}

// search is weighted A*, which gives up the very shortest path for a much smaller search.
func (r *router) search(start, goal cell) (path []cell) {
	const haste = 1.4
	type visit struct {
		from cell
		cost float64
	}
	visits, open, nearest := map[cell]visit{start: {}}, &frontier{{at: start}}, start
	for open.Len() > 0 && len(visits) < routeBudget && nearest.distance(goal) > routeReach {
		at := (*open)[0].at
		heap.Pop(open)
		if r.height(at) != blocked && at.distance(goal) < nearest.distance(goal) {
			nearest = at
		}
		for n := range 9 {
			next := cell{at.x + n%3 - 1, at.z + n/3 - 1}
			if _, seen := visits[next]; seen {
				continue
			}
			if climb, passable := r.step(at, next); passable {
				cost := visits[at].cost + at.distance(next) + climbCost*float64(climb)
				visits[next] = visit{at, cost}
				heap.Push(open, candidate{next, cost + haste*next.distance(goal)})
			}
		}
	}
	for at := nearest; at != start; at = visits[at].from {
		path = append(path, at)
	}
	path = append(path, start)
	slices.Reverse(path)
	return path
}

type candidate struct {
	at       cell
	estimate float64
}

// frontier is a [heap.Interface] with the most promising column first.
type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(a, b int) bool { return (*f)[a].estimate < (*f)[b].estimate }
func (f *frontier) Swap(a, b int)      { (*f)[a], (*f)[b] = (*f)[b], (*f)[a] }

func (f *frontier) Push(x any) {
	if c, ok := x.(candidate); ok {
		*f = append(*f, c)
	}
}

func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}
