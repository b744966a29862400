package table

import (
	"maps"
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Model is blocks at a place, with what they hold.
type Model struct {
	Origin voxel.Pos     `json:"origin"`
	Volume *voxel.Volume `json:"volume"`
	// Contents are by their positions within the volume.
	Contents []game.Contents `json:"contents,omitempty"`
}

func (m *Model) at(p voxel.Pos) voxel.State { return m.Volume.At(p.Sub(m.Origin)) }

func (m *Model) box() voxel.Box { return m.Volume.Bounds().Move(m.Origin) }

// Known is what tells block models apart.
type Known struct {
	// Labels has the builder's pieces by their [Shape].
	Labels map[Shape]rules.Piece
	// Styled has the models of the installed piece styles.
	Styled Catalogue
}

// ShapeAt returns the shape of the model that has a block, and how many of that shape stand on the plate.
func (s *Site) ShapeAt(p voxel.Pos) (shape Shape, copies int, found bool) {
	counts := map[Shape]int{}
	for _, c := range s.blockCells() {
		for _, model := range standing(s.column(c), s.floor()) {
			each := model.shape()
			counts[each]++
			if _, has := model[p]; has {
				shape, found = each, true
			}
		}
	}
	return shape, counts[shape], found
}

func (s *Site) modelFinds(known Known) (found []find) {
	for _, c := range s.blockCells() {
		column := s.column(c)
		var finds []find
		models := standing(column, s.floor())
		for _, model := range models {
			piece, labelled := known.Labels[model.shape()]
			finds = append(finds, model.find(c, piece, labelled))
		}
		if !slices.ContainsFunc(finds, find.isPiece) {
			if model, piece, styled := known.Styled.match(column, models, s.floor()); styled {
				finds = []find{model.find(c, piece, true)}
			}
		}
		found = append(found, finds...)
	}
	return found
}

func (s *Site) blockCells() (cells []cell) {
	for i := range squares {
		if s.Plate.fitsBlocks() {
			cells = append(cells, cell{i % squaresPerSide, i / squaresPerSide})
		}
	}
	return cells
}

// floor is the height of the blocks that stand on the plate.
func (s *Site) floor() int { return int(math.Round(s.Plate.top())) }

// column returns all that is built over a square.
func (s *Site) column(c cell) cluster {
	column := cluster{}
	for p := range s.Plate.ground(c).Grow(level(-2*sliver)).Blocks().Layers(s.floor(), s.Box.Max.Y).All() {
		if state := s.at(p); !isEmpty(state) {
			column[p] = block{state, s.contents[p]}
		}
	}
	return column
}

// standing splits what stands on a floor into models. Blocks that meet at an edge or a corner are connected.
func standing(column cluster, floor int) (models []cluster) {
	left := maps.Clone(column)
	for _, start := range column.sorted() {
		if _, unclaimed := left[start]; !unclaimed || start.Y != floor {
			continue
		}
		model := cluster{}
		for queue := []voxel.Pos{start}; len(queue) > 0; queue = queue[1:] {
			for p := range voxel.Span(queue[0], queue[0]).Grow(voxel.Pos{X: 1, Y: 1, Z: 1}).All() {
				if b, unclaimed := left[p]; unclaimed {
					model[p], queue = b, append(queue, p)
					delete(left, p)
				}
			}
		}
		models = append(models, model)
	}
	return models
}

func (c cluster) find(at cell, piece rules.Piece, named bool) find {
	box := c.bounds()
	blocks, model := voxel.NewBuilder(box), &Model{Origin: box.Min}
	for _, p := range c.sorted() {
		blocks.Set(p, c[p].state)
		if c[p].contents != "" {
			model.Contents = append(model.Contents, game.Contents{Pos: p.Sub(box.Min), Snapshot: c[p].contents})
		}
	}
	model.Volume = blocks.Volume()
	return find{Figure{Piece: piece, Body: box.Extent(), Model: model}, at, named}
}

// clearSpace returns the cells over the plate and the sidelines that are empty once the pieces are lifted.
func (s *Site) clearSpace(t *Table) *Model {
	if !t.hasModels() {
		return nil
	}
	var spaces []voxel.Extent
	for _, floor := range slices.Concat([]voxel.Extent{t.Plate.Extent}, t.Sidelines[rules.White], t.Sidelines[rules.Black]) {
		floor.Min.Y = math.Round(floor.Max.Y)
		floor.Max.Y = floor.Min.Y + math.Ceil(t.tallest())
		spaces = append(spaces, floor.Grow(level(-2*sliver)))
	}
	box := union(spaces).Blocks()
	blocks := voxel.NewBuilder(box)
	for _, space := range spaces {
		for p := range space.Blocks().All() {
			if state := s.at(p); isEmpty(state) {
				blocks.Set(p, state)
			}
		}
	}
	for _, f := range t.Figures {
		if f.Model != nil {
			for p := range f.Model.Volume.All() {
				blocks.Set(p.Add(f.Model.Origin), voxel.Air)
			}
		}
	}
	return &Model{Origin: box.Min, Volume: blocks.Volume()}
}

func (t *Table) hasModels() bool {
	return slices.ContainsFunc(t.Figures, func(f Figure) bool { return f.Model != nil })
}
