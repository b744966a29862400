package rcon

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	chunkSize = 16
	loadGap   = 100 * time.Millisecond
)

// Site is a place where a server's own commands can build.
type Site struct {
	Client *Client
	// Dimension is a key such as minecraft:the_nether, or empty for the main world.
	Dimension string
	// Progress hears how many fills are done.
	Progress func(done int)
}

// Build draws fills in order. Their chunks are kept loaded meanwhile, and
// afterwards only those that were kept before.
func (s Site) Build(ctx context.Context, fills []Fill) (err error) {
	var marked []string
	defer func() { err = errors.Join(err, s.unmark(context.WithoutCancel(ctx), marked)) }()
	for _, column := range columns(fills) {
		// Not cut short, or a chunk could be marked and not known to be.
		answer, err := s.run(context.WithoutCancel(ctx), "forceload add "+column)
		switch {
		case err != nil:
			return err
		case strings.HasPrefix(answer, "Marked"):
			marked = append(marked, column)
		case !strings.HasPrefix(answer, "No chunks were marked"):
			return refusal("forceload add "+column, answer)
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	for i, fill := range fills {
		if err := s.draw(ctx, fill); err != nil {
			return err
		}
		s.Progress(i + 1)
	}
	return nil
}

func (s Site) draw(ctx context.Context, fill Fill) error {
	command := fmt.Sprintf("fill %v %v %s", fill.Box.Min, fill.Box.Max, fill.State)
	for deadline := time.Now().Add(s.Client.timeout); ctx.Err() == nil; time.Sleep(loadGap) {
		answer, err := s.run(ctx, command)
		switch {
		case err != nil:
			return err
		case strings.HasPrefix(answer, "Successfully filled"), strings.HasPrefix(answer, "No blocks were filled"):
			return nil
		case strings.HasPrefix(answer, "Too many blocks") && fill.Box.Count() > 1:
			low, high := fill.halves()
			if err := s.draw(ctx, low); err != nil {
				return err
			}
			return s.draw(ctx, high)
		case !strings.HasPrefix(answer, "That position is not loaded") || time.Now().After(deadline):
			return refusal(command, answer)
		}
	}
	return context.Cause(ctx)
}

func (s Site) unmark(ctx context.Context, marked []string) error {
	for i, column := range marked {
		if _, err := s.run(ctx, "forceload remove "+column); err != nil {
			return fmt.Errorf("%d chunk(s) stay loaded; find them with /forceload query, and free them with /forceload remove: %w", len(marked)-i, err)
		}
	}
	return nil
}

func (s Site) run(ctx context.Context, command string) (string, error) {
	if s.Dimension != "" {
		command = "execute in " + s.Dimension + " run " + command
	}
	return s.Client.Run(ctx, command)
}

// columns returns "x z" of a block in each chunk that the fills reach.
func columns(fills []Fill) []string {
	var found []string
	seen := map[voxel.Pos]bool{}
	for _, fill := range fills {
		for x := fill.Box.Min.X &^ (chunkSize - 1); x <= fill.Box.Max.X; x += chunkSize {
			for z := fill.Box.Min.Z &^ (chunkSize - 1); z <= fill.Box.Max.Z; z += chunkSize {
				if corner := (voxel.Pos{X: x, Z: z}); !seen[corner] {
					seen[corner] = true
					found = append(found, fmt.Sprint(x, z))
				}
			}
		}
	}
	return found
}

func refusal(command, answer string) error {
	return fmt.Errorf("the server refused %q: %s", command, answer)
}
