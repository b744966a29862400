package main

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/internal/isometric"
	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

const islandViews = "island, hex, hut, city, road, port, wreck or map"

func islandCommand() *cobra.Command {
	var (
		plan               island.Plan
		width, hex         int
		view, team, output string
	)
	cmd := &cobra.Command{
		Use:     "island",
		Short:   "Draw an island from its real blocks",
		Example: "  parlor settlers island --seed 7 -o island.png\n  parlor settlers island --view city --team red -o city.png",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			switch {
			case plan.Scale < island.MinScale || plan.Scale > island.MaxScale:
				return fmt.Errorf("--radius is %d: choose from %d to %d", plan.Scale, island.MinScale, island.MaxScale)
			case width < island.MapSide || width > 8192:
				return fmt.Errorf("--width is %d: choose from %d to 8192", width, island.MapSide)
			case hex < 0 || hex >= rules.Hexes:
				return fmt.Errorf("--hex is %d: choose from 0 to %d", hex, rules.Hexes-1)
			}
			plan.Look = island.LatestLook
			plan.Layout = rules.Deal(rand.New(rand.NewPCG(plan.Seed, 0)))
			shot := islandShot{Island: plan.Generate(), plan: plan, hex: rules.Hex(hex), width: width}
			if err := shot.team.UnmarshalText([]byte(team)); err != nil {
				return fmt.Errorf("--team: %w", err)
			}
			picture, err := shot.take(view)
			if err != nil {
				return err
			}
			return savePNG(picture, output)
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&plan.Seed, "seed", 1, "which island to deal")
	flags.IntVar((*int)(&plan.Scale), "radius", 50, "blocks from a hex's centre to its corners")
	flags.BoolVar(&plan.Numbers, "numbers", true, "draw the tiles' numbers")
	flags.StringVar(&view, "view", "island", "what to draw: "+islandViews)
	flags.IntVar(&hex, "hex", 9, "which hex to draw or to build beside, in rows from the north-west")
	flags.StringVar(&team, "team", "blue", "whose hut, city, road or wreck to draw")
	flags.IntVar(&width, "width", 1600, "the picture's width in pixels")
	flags.StringVarP(&output, "output", "o", "island.png", "the PNG file to write")
	return cmd
}

// islandShot is a picture about to be taken.
type islandShot struct {
	*island.Island
	plan  island.Plan
	hex   rules.Hex
	team  rules.Colour
	width int
}

func (s islandShot) take(view string) (image.Image, error) {
	around := func(at voxel.Pos, reach int) voxel.Box {
		return voxel.Span(at, at).Grow(voxel.Pos{X: reach, Z: reach})
	}
	near := isometric.Camera{Yaw: 35, Pitch: 30}
	switch view {
	case "island":
		desert := rules.Hex(0)
		for s.plan.Layout.Tiles[desert].Terrain != rules.Desert {
			desert++
		}
		bottom, _ := island.Sea()
		camera := isometric.Camera{Yaw: 8, Pitch: 48, Fill: island.Ground - bottom}
		return s.render(around(voxel.Pos{}, s.MapArea().Max.X*5/4+50), camera, s.Robber(desert)), nil
	case "hex":
		return s.render(around(s.Centre(s.hex), int(s.plan.Scale)+6), isometric.Camera{Yaw: 20, Pitch: 38}, s.Robber(s.hex)), nil
	case "hut", "city":
		corner := s.hex.Corners()[3]
		building := s.Settlement(corner, s.team)
		if view == "city" {
			building = s.City(corner, s.team)
		}
		area := around(s.Corner(corner), building.Box.Size().X/2+6)
		return s.render(area, near, s.Road(corner.Edges()[0], s.team), s.Road(corner.Edges()[1], s.team), building.Drawing), nil
	case "road":
		corner := s.hex.Corners()[3]
		edge := corner.Edges()[0]
		return s.render(around(s.Edge(edge), int(s.plan.Scale)/2+8), near, s.Road(edge, s.team)), nil
	case "port":
		return s.render(around(s.PortSign(1), 18), near), nil
	case "wreck":
		feet, facing := s.Landing(s.team)
		near.Yaw = 180 - 35*float64(facing.Step().X)
		if feet.Z < 0 {
			near.Yaw = 180 - near.Yaw
		}
		return s.render(around(feet, 27), near), nil
	case "map":
		return s.handMap(), nil
	}
	return nil, fmt.Errorf("--view is %q: choose %s", view, islandViews)
}

func (s islandShot) render(area voxel.Box, camera isometric.Camera, overlays ...island.Drawing) image.Image {
	bottom, layers := island.Sea()
	scene := isometric.NewScene(area.Layers(bottom, s.Bounds().Max.Y))
	for n, state := range layers {
		scene.Fill(area.Layers(bottom+n, bottom+n), state)
	}
	for _, drawings := range [][]island.Drawing{s.Blueprint(), overlays} {
		for _, d := range drawings {
			scene.Paste(d.Origin, d.Volume)
		}
	}
	// Sheep are not blocks, but a pasture is not itself without them.
	for h := range rules.Hex(rules.Hexes) {
		for _, feet := range s.Sheep(h) {
			scene.Fill(voxel.Span(feet, feet), isometric.Sheep)
		}
	}
	camera.Width = s.width
	return scene.Render(camera)
}

// handMap shows a made-up match in which the south-east is still unexplored.
func (s islandShot) handMap() image.Image {
	view := island.View{
		Robber: s.hex, Roads: map[rules.Edge]rules.Colour{},
		Settlements: map[rules.Corner]rules.Colour{}, Cities: map[rules.Corner]rules.Colour{},
	}
	for h := range view.Explored {
		view.Explored[h] = h != 15 && h != 18
	}
	for team, h := range [rules.Colours]rules.Hex{12, 0, 6, 14} {
		corners := h.Corners()
		view.Cities[corners[3]], view.Settlements[corners[5]] = rules.Colour(team), rules.Colour(team)
		for _, e := range corners[4].Edges() {
			view.Roads[e] = rules.Colour(team)
		}
	}
	pixels, picture := s.Map(view), image.NewRGBA(image.Rect(0, 0, s.width, s.width))
	for y := range s.width {
		for x := range s.width {
			picture.SetRGBA(x, y, island.MapColour(pixels[y*island.MapSide/s.width*island.MapSide+x*island.MapSide/s.width]))
		}
	}
	return picture
}
