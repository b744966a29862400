package link

import (
	"context"
	"encoding/json"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	chunkSide = 16
	// Each read in flight may have the server loading or generating a chunk.
	readsAtOnce = 4
	readTimeout = 30 * time.Second
	// maxDetailBytes bounds the entities and contents of one chunk.
	maxDetailBytes = 32 << 20
)

// survey reads a region chunk by chunk, which bounds both the size of a message
// and the server's work in a tick.
func (s *session) survey(query engine.Query) (engine.Reading, error) {
	region := query.Region
	blocks := voxel.NewBuilder(region.Box)
	columns := chunkColumns(region.Box)
	answers := make([]*reading, len(columns))
	reads, ctx := errgroup.WithContext(s.alive)
	reads.SetLimit(readsAtOnce)
	for i, column := range columns {
		reads.Go(func() (err error) {
			answers[i], err = s.read(ctx, wire.Read{
				Region: game.Region{World: region.World, Box: column}, Details: query.Details, Raw: query.Raw, Stamp: query.Stamp,
			})
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return engine.Reading{}, err
	}
	var survey engine.Reading
	survey.MinY, survey.MaxY = answers[0].MinY, answers[0].MaxY
	seen := map[string]bool{}
	for i, answer := range answers {
		blocks.Paste(columns[i].Min, answer.Volume)
		survey.Chunks = append(survey.Chunks, engine.Chunk{Box: columns[i], Stamps: answer.Stamps})
		survey.BlockEntities = append(survey.BlockEntities, answer.BlockEntities...)
		survey.Contents = append(survey.Contents, answer.contents...)
		for _, entity := range answer.entities {
			// A vehicle and its passenger in different chunks come with both.
			if !seen[entity.ID] {
				seen[entity.ID] = true
				survey.Entities = append(survey.Entities, entity)
			}
		}
	}
	survey.Blocks = blocks.Volume()
	return survey, nil
}

func chunkColumns(box voxel.Box) []voxel.Box {
	const withinChunk = chunkSide - 1
	var columns []voxel.Box
	for x := box.Min.X; x <= box.Max.X; x = (x | withinChunk) + 1 {
		for z := box.Min.Z; z <= box.Max.Z; z = (z | withinChunk) + 1 {
			columns = append(columns, voxel.Box{
				Min: voxel.Pos{X: x, Y: box.Min.Y, Z: z},
				Max: voxel.Pos{X: min(x|withinChunk, box.Max.X), Y: box.Max.Y, Z: min(z|withinChunk, box.Max.Z)},
			})
		}
	}
	return columns
}

// reading gathers the answer to one read. It is whole once done is closed.
type reading struct {
	*wire.Region
	entities []game.Specimen
	contents []game.Contents
	bytes    int
	done     chan struct{}
}

func (s *session) read(ctx context.Context, read wire.Read) (*reading, error) {
	if ctx.Err() != nil {
		return nil, engine.ErrNoAnswer
	}
	answer := &reading{done: make(chan struct{})}
	s.mu.Lock()
	s.lastRead++
	id := s.lastRead
	s.reads[id] = answer
	s.mu.Unlock()
	defer s.takeRead(id)

	read.ID = id
	s.Send(read)
	select {
	case <-answer.done:
		switch {
		case answer.Volume == nil:
			return nil, phrase.New("the world could not be read: <0>", answer.Error)
		case answer.Volume.Size() != read.Box.Size():
			return nil, engine.ErrNoAnswer
		case answer.bytes > maxDetailBytes:
			return nil, phrase.New("there is too much in the chests and entities near <0>; take some of it away", read.Box.Min)
		}
		return answer, nil
	case <-ctx.Done():
	case <-time.After(s.patience):
	}
	return nil, engine.ErrNoAnswer
}

func (s *session) addToRead(page *wire.Found) {
	size := sizeOf(page)
	s.mu.Lock()
	defer s.mu.Unlock()
	answer := s.reads[page.ID]
	if answer == nil {
		return
	}
	if answer.bytes += size; answer.bytes <= maxDetailBytes {
		answer.entities = append(answer.entities, page.Entities...)
		answer.contents = append(answer.contents, page.Contents...)
	}
}

// sizeOf is the length of a page's JSON with no field left out, which follows what it takes in memory.
func sizeOf(page *wire.Found) int {
	// What was read from JSON can be written as JSON.
	data, _ := json.Marshal(page)
	return len(data)
}

func (s *session) answerRead(region *wire.Region) {
	if answer := s.takeRead(region.ID); answer != nil {
		answer.Region = region
		close(answer.done)
	}
}

func (s *session) takeRead(id int64) *reading {
	s.mu.Lock()
	defer s.mu.Unlock()
	answer := s.reads[id]
	delete(s.reads, id)
	return answer
}
