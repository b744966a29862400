package chesscraft

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// start makes the folders for styles, logs any style that won't load, and starts the computer.
func (s *settings) start(env game.Env) (err error) {
	for _, folder := range []string{"board_styles", "piece_styles"} {
		if err := os.MkdirAll(filepath.Join(env.Dir, folder), 0o750); err != nil {
			return err
		}
	}
	s.venue.Log, s.venue.DataDir, s.venue.Styles = env.Log, env.Dir, s.library(env)
	for _, problem := range s.venue.Styles.Reload().Problems {
		env.Log.Warn(problem.String())
	}
	s.venue.Match.Computer, err = s.computer(env)
	return err
}

// check tries the engine's settings and every style.
func (s *settings) check(env game.Env) (string, error) {
	pool, err := s.computer(env)
	if err != nil {
		return "", err
	}
	pool.Close()
	report := s.library(env).Reload()
	if report.Problems.Failed() {
		return "", report.Problems
	}
	return strings.TrimSpace(fmt.Sprintf("%d board styles load\n%v", len(report.Loaded), report.Problems)), nil
}

func (s *settings) computer(env game.Env) (*computer.Pool, error) {
	engine, err := s.engine()
	if err != nil {
		return nil, err
	}
	return computer.Config{
		ThinkTime: time.Duration(s.thinkTime * float64(time.Second)), Searches: s.searches, Engine: engine,
	}.New(env.Log)
}

func (s *settings) library(env game.Env) *stylecfg.Library {
	dirs := []string{env.Dir}
	for _, written := range s.styleDirs {
		dir := written
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(env.Dir, dir)
		}
		if _, err := os.Stat(dir); err != nil && written != chessCraftDir {
			env.Log.Warn("A folder in chess.style_dirs can't be found; make it, or correct config.yml", "folder", written, "cause", err)
		}
		dirs = append(dirs, dir)
	}
	return stylecfg.NewLibrary(dirs...)
}
