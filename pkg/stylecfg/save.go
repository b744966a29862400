package stylecfg

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

var savedName = regexp.MustCompile(`^[a-z0-9_-]{1,40}$`)

// CheckSetName says why [SaveSet] would refuse a name.
func CheckSetName(name string) error {
	if !savedName.MatchString(name) {
		return fmt.Errorf("%s can't be a set's name: use 1 to 40 letters, digits, '-' or '_'", spelling.Quote(name))
	}
	return nil
}

// SetFile returns the file that a set of this name is read from, as messages name it.
func (l *Library) SetFile(name string) (string, bool) {
	claims := list(l.sources, setFolder).files[name]
	if claims == nil {
		return "", false
	}
	return claims[0].label(), true
}

// SaveSet writes what [EncodeSet] returned into dir's piece_styles, whole or not at all. It
// replaces the file there that holds the set of that name, and returns its path from dir.
func SaveSet(dir, name string, data []byte) (string, error) {
	if err := CheckSetName(name); err != nil {
		return "", err
	}
	target := path.Join(setFolder, name+".yml")
	switch claims := list([]source{{files: os.DirFS(dir)}}, setFolder).files[name]; {
	case len(claims) > 1:
		return "", fmt.Errorf("%s and %s both have that name: rename or delete one of them", claims[0].path, claims[1].path)
	case len(claims) == 1:
		target = claims[0].path
	}
	if err := replaceFile(filepath.Join(dir, target), data); err != nil {
		return "", fmt.Errorf("%s can't be written (%w): let the server write there", target, withoutPath(err))
	}
	return target, nil
}

// replaceFile renames, so a link at name is replaced and never followed.
func replaceFile(name string, data []byte) error {
	folder := filepath.Dir(name)
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(folder, "."+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	err = os.Rename(draft.Name(), name)
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
