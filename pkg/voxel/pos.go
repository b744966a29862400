package voxel

import "fmt"

// Pos is the position of a block, or an offset between two.
type Pos struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// Add returns p moved by the offset q.
func (p Pos) Add(q Pos) Pos { return Pos{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns the offset that leads from q to p.
func (p Pos) Sub(q Pos) Pos { return Pos{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// Scale returns the offset p taken n times.
func (p Pos) Scale(n int) Pos { return Pos{p.X * n, p.Y * n, p.Z * n} }

// Up returns the position n blocks above p.
func (p Pos) Up(n int) Pos { return Pos{p.X, p.Y + n, p.Z} }

// String writes p as commands do: "x y z".
func (p Pos) String() string { return fmt.Sprintf("%d %d %d", p.X, p.Y, p.Z) }
