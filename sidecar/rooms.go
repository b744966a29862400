package sidecar

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/doctor"
	"github.com/parlormc/parlor/sidecar/internal/private"
)

const discardedFolder = "discarded"

func (h *host) listRooms(call game.Call) error {
	troubles := h.rooms.Troubles()
	for _, t := range troubles {
		call.Reply(game.T("<yellow><0>", doctor.DescribeTrouble(t)))
	}
	if len(troubles) == 0 {
		call.Reply(game.T("No room is set aside or suspended."))
	} else {
		call.Reply(game.T("<gray>/parlor rooms discard \\<room> saves one to a file and removes it. The world stays as it is."))
	}
	return nil
}

func (h *host) completeRoom(call game.Call) (names []string) {
	for _, t := range h.rooms.Troubles() {
		if len(call.Args()) == 1 {
			names = append(names, t.Room.String())
		}
	}
	return names
}

// discard takes a room's whole name, or its last part if no other room in trouble has that.
func (h *host) discard(call game.Call) error {
	name := call.Args()[0]
	meant := slices.DeleteFunc(h.rooms.Troubles(), func(t engine.Trouble) bool {
		return !strings.EqualFold(name, t.Room.String()) && !strings.EqualFold(name, t.Room.Name)
	})
	if len(meant) == 0 {
		return game.T("No room named <0> is set aside or suspended. /parlor rooms lists those that are.", name)
	}
	if len(meant) > 1 {
		return game.T("That could be <0> or <1>. Give the whole name.", meant[0].Room, meant[1].Room)
	}
	id, path := meant[0].Room, ""
	err := h.rooms.Discard(id, func(saved engine.Saved) (err error) {
		if path, err = writeDiscarded(filepath.Join(h.config.Dir, discardedFolder), id, saved); err != nil {
			return game.T("A copy of <0> could not be written, so it was not discarded: <1>", id, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	h.bridge.Release(id)
	h.config.Log.Info("Discarded a room", "room", id, "by", call.Sender().Name, "copy", path)
	call.Reply(game.T("<green>Discarded <0>. Its name, ground and players are free, and a copy is in <1>.", id, path))
	return nil
}

func writeDiscarded(folder string, id game.RoomID, saved engine.Saved) (path string, err error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add := func(name string, content []byte) {
		file, failure := archive.Create(name)
		if failure == nil {
			_, failure = file.Write(content)
		}
		err = errors.Join(err, failure)
	}
	add("record.json", saved.Record)
	for blob, content := range saved.Blobs {
		add("blobs/"+blob+".json", content)
	}
	if err := errors.Join(err, archive.Close(), os.MkdirAll(folder, 0o750)); err != nil {
		return "", err
	}
	// The name of a damaged room may hold anything.
	stem := filepath.Join(folder, url.QueryEscape(id.Kind+"."+id.Name)+time.Now().UTC().Format(".2006-01-02"))
	for n := 1; ; n++ {
		path = fmt.Sprintf("%s.%d.zip", stem, n)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return path, private.Write(path, data.Bytes())
		} else if err != nil {
			return "", err
		}
	}
}
