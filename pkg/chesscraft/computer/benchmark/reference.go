package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// reference is Stockfish as an analyst.
type reference struct {
	settings
	pool *computer.Pool
	log  strings.Builder
}

func newReference(s settings) (*reference, error) {
	path, err := findStockfish(s)
	if err != nil {
		return nil, err
	}
	r := &reference{settings: s}
	r.pool, err = computer.Config{AnalysisNodes: s.nodes, Engine: computer.Engine{Command: path}}.New(slog.New(slog.NewTextHandler(&r.log, nil)))
	return r, err
}

// analyse reads and fills the cache, if there is one.
func (r *reference) analyse(game rules.Game) (analysis computer.Analysis, err error) {
	file := filepath.Join(r.cache, fmt.Sprintf("%x.json", sha256.Sum256(fmt.Append(nil, r.stockfish, r.nodes, game.SAN()))))
	if saved, err := os.ReadFile(file); r.cache != "" && err == nil {
		err = json.Unmarshal(saved, &analysis)
		return analysis, err
	}
	analysis, err = r.pool.Analyse(context.Background(), game)
	// A pool hides a failure of Stockfish's by analysing for it.
	if r.log.Len() > 0 {
		return nil, errors.New(r.log.String())
	}
	if err != nil || r.cache == "" {
		return analysis, err
	}
	saved, err := json.Marshal(analysis)
	return analysis, errors.Join(err, os.MkdirAll(r.cache, 0o755), os.WriteFile(file, saved, 0o644))
}
