package chesscraft

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// describeTexts writes what a style puts on a piece's signs and heads.
func (r *boardRoom) describeTexts(scene game.Scene, key string, signs []stylecfg.Sign) {
	for i, sign := range signs {
		part := game.Sign{World: r.World, Pos: sign.Pos}
		for _, line := range sign.Lines {
			part.Lines = append(part.Lines, game.Line{Text: game.Plain(line)})
		}
		scene.Put(fmt.Sprint(key, "/text/", i), part)
	}
}
