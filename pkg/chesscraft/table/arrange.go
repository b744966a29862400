package table

import (
	"math"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// offBoard is the square of a piece that has been taken or promoted.
const offBoard rules.Square = -1

// Placement is where one of the builder's pieces, or a clone of one, is in a game.
type Placement struct {
	Figure *Figure
	Clone  bool
	// Offset is how far it is from where the figure was built.
	Offset voxel.Point
	// Hidden says that it is off the board, with no room on the sidelines.
	Hidden bool

	square rules.Square
}

// Arrange follows each piece through a game. The placements are the table's
// figures, in order, and then the clones, oldest first.
func (t *Table) Arrange(g *rules.Game) []Placement {
	a := arrangement{table: t}
	a.setUp(g.Start())
	for _, move := range g.Moves() {
		a.play(move)
	}
	return a.placements
}

type arrangement struct {
	table      *Table
	placements []Placement
	sidelined  [2]int
}

// setUp leaves at home the figures that can stay there, since a game may start from any position.
func (a *arrangement) setUp(start rules.Game) {
	for i := range a.table.Figures {
		f := &a.table.Figures[i]
		a.placements = append(a.placements, Placement{Figure: f, Clone: a.table.Copies, square: offBoard})
		if piece, _ := start.At(f.Home); piece == f.Piece {
			a.placements[i].square = f.Home
		}
	}
	for s := range rules.Square(squares) {
		if piece, occupied := start.At(s); occupied && a.on(s) < 0 {
			spare := slices.IndexFunc(a.placements, func(p Placement) bool { return p.square == offBoard && p.Figure.Piece == piece })
			if spare < 0 {
				spare = a.clone(piece)
			}
			a.put(spare, s)
		}
	}
	for i, p := range a.placements {
		if p.square == offBoard {
			a.sideline(i)
		}
	}
}

func (a *arrangement) play(move rules.Move) {
	mover, taken := a.on(move.From), a.on(move.To)
	piece, sideways := a.placements[mover].Figure.Piece, move.To.File()-move.From.File()
	beside := func(file int) rules.Square { return rules.SquareAt(file, move.From.Rank()) }
	switch {
	case taken >= 0:
		a.sideline(taken)
	case piece.Kind == rules.Pawn && sideways != 0:
		a.sideline(a.on(beside(move.To.File())))
	case piece.Kind == rules.King && sideways == 2:
		a.put(a.on(beside(7)), beside(5))
	case piece.Kind == rules.King && sideways == -2:
		a.put(a.on(beside(0)), beside(3))
	}
	if move.Promotion != 0 {
		a.sideline(mover)
		mover = a.clone(rules.Piece{Colour: piece.Colour, Kind: move.Promotion})
	}
	a.put(mover, move.To)
}

func (a *arrangement) on(s rules.Square) int {
	return slices.IndexFunc(a.placements, func(p Placement) bool { return p.square == s })
}

// clone copies the builder's own piece, or else the colour's first.
func (a *arrangement) clone(piece rules.Piece) int {
	figures := a.table.Figures
	i := slices.IndexFunc(figures, func(f Figure) bool { return f.Piece == piece })
	if i < 0 {
		i = slices.IndexFunc(figures, func(f Figure) bool { return f.Piece.Colour == piece.Colour })
	}
	figure := figures[i]
	figure.Piece = piece
	a.placements = append(a.placements, Placement{Figure: &figure, Clone: true})
	return len(a.placements) - 1
}

func (a *arrangement) put(i int, s rules.Square) {
	p := &a.placements[i]
	p.square, p.Offset = s, a.table.ground(s).Min.Sub(a.table.ground(p.Figure.Home).Min)
}

func (a *arrangement) sideline(i int) {
	p := &a.placements[i]
	colour := p.Figure.Piece.Colour
	floors := a.table.Sidelines[colour]
	if p.square, p.Hidden = offBoard, a.sidelined[colour] >= len(floors); !p.Hidden {
		p.Offset = floors[a.sidelined[colour]].Min.Sub(a.table.ground(p.Figure.Home).Min)
		a.sidelined[colour]++
	}
}

func (t *Table) ground(s rules.Square) voxel.Extent { return t.Plate.ground(t.Orientation.cell(s)) }

// Adopted returns the part for a placement whose figure is entities. A clone that is hidden needs none.
func (t *Table) Adopted(p Placement) (part game.Adopted, needed bool) {
	part = game.Adopted{Region: t.Site, Members: p.Figure.Members, Offset: p.Offset}
	if p.Clone {
		part.Custody = game.Cloned
	} else if p.Hidden {
		part.Custody = game.Hidden
	}
	return part, !p.Clone || !p.Hidden
}

// Draw returns the blocks of a placement whose figure is a block model, less any that scenery is in the way of.
func (t *Table) Draw(p Placement) Model {
	model := p.Figure.Model.moved(p.Offset)
	isBlocked := func(within voxel.Pos) bool { return t.Clear.at(model.Origin.Add(within)) == voxel.None }
	blocks := voxel.NewBuilder(model.Volume.Bounds())
	for within, state := range model.Volume.All() {
		if !isBlocked(within) {
			blocks.Set(within, state)
		}
	}
	model.Volume = blocks.Volume()
	model.Contents = slices.DeleteFunc(slices.Clone(model.Contents), func(c game.Contents) bool { return isBlocked(c.Pos) })
	return model
}

// AsBuilt returns the space in which a table's block models move, with each of them at home.
func (t *Table) AsBuilt() Model {
	built, blocks := Model{Origin: t.Clear.Origin}, voxel.NewBuilder(t.Clear.box())
	blocks.Paste(t.Clear.Origin, t.Clear.Volume)
	for _, f := range t.Figures {
		if f.Model == nil {
			continue
		}
		blocks.Paste(f.Model.Origin, f.Model.Volume)
		for _, c := range f.Model.Contents {
			built.Contents = append(built.Contents, game.Contents{Pos: c.Pos.Add(f.Model.Origin).Sub(built.Origin), Snapshot: c.Snapshot})
		}
	}
	built.Volume = blocks.Volume()
	return built
}

func (m *Model) moved(offset voxel.Point) Model {
	model := *m
	model.Origin = m.Origin.Add(voxel.Pos{X: round(offset.X), Y: round(offset.Y), Z: round(offset.Z)})
	return model
}

func round(n float64) int { return int(math.Round(n)) }
