package store

import (
	"context"
	"encoding/base64"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/parlormc/parlor/pkg/game"
)

// SaveBlob returns once a blob of any size is on disk.
func (s *Store) SaveBlob(id game.RoomID, blob string, data []byte) error {
	return s.putBlob(s.blobName(id, blob), data)
}

// LoadBlob returns what SaveBlob wrote.
func (s *Store) LoadBlob(id game.RoomID, blob string) ([]byte, error) {
	return s.getBlob(s.blobName(id, blob))
}

// SweepBlobs deletes the server's blobs that are not wanted.
func (s *Store) SweepBlobs(wanted func(id game.RoomID, blob string) bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	names, err := s.blobNames(ctx)
	// Blobs are not fenced, and any that a successor has made would seem to be unwanted.
	if err := s.renew(); err != nil {
		return err
	}
	for _, name := range names {
		if path := strings.Split(name, "/"); len(path) == 3 && !wanted(game.RoomID{Kind: path[0], Name: path[1]}, path[2]) {
			err = errors.Join(err, s.deleteBlob(s.config.Server+"/"+name))
		}
	}
	return err
}

// transfer allows a second more for each MiB. A request that a cut link has lost holds up its room that long.
func (s *Store) transfer(size uint64) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), s.config.patience()+time.Duration(size>>20)*time.Second)
}

func (s *Store) putBlob(name string, data []byte) error {
	ctx, cancel := s.transfer(uint64(len(data)))
	defer cancel()
	_, err := s.blobs.PutBytes(ctx, name, data)
	if err == nil && s.config.Shared {
		// The object store keeps a chunk that the network repeats, and finds that out only in reading.
		_, err = s.blobs.GetBytes(ctx, name)
	}
	return doubt(err)
}

func (s *Store) getBlob(name string) ([]byte, error) {
	ctx, cancel := s.transfer(0)
	defer cancel()
	info, err := s.blobs.GetInfo(ctx, name)
	if err != nil {
		return nil, err
	}
	ctx, cancel = s.transfer(info.Size)
	defer cancel()
	return s.blobs.GetBytes(ctx, name)
}

// deleteBlob also purges the note that the object store would keep, for good, of a deleted object.
func (s *Store) deleteBlob(name string) error {
	ctx, cancel := s.transfer(0)
	defer cancel()
	if err := s.blobs.Delete(ctx, name); err != nil && !errors.Is(err, jetstream.ErrObjectNotFound) {
		return err
	}
	stream, err := s.js.Stream(ctx, "OBJ_"+bucketName)
	if err != nil {
		return err
	}
	return stream.Purge(ctx, jetstream.WithPurgeSubject("$O."+bucketName+".M."+base64.URLEncoding.EncodeToString([]byte(name))))
}

// blobNames returns the server's blobs as "<kind>/<name>/<blob>".
func (s *Store) blobNames(ctx context.Context) (names []string, err error) {
	objects, err := s.blobs.List(ctx)
	if errors.Is(err, jetstream.ErrNoObjectsFound) {
		return nil, nil
	}
	for _, object := range objects {
		if name, ours := strings.CutPrefix(object.Name, s.config.Server+"/"); ours {
			names = append(names, name)
		}
	}
	return names, err
}

func (s *Store) blobName(id game.RoomID, blob string) string {
	return s.config.Server + "/" + id.String() + "/" + blob
}
