package pages

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game/web"
)

// The layout of the picture with which a link unfurls, in pixels: the board, and its players to the right.
const (
	pictureWidth  = 1200
	pictureHeight = 630
	pictureSquare = 70
	pictureMargin = (pictureHeight - 8*pictureSquare) / 2
	captionLeft   = pictureHeight + 15
	captionWidth  = pictureWidth - captionLeft - pictureMargin
)

// painter draws those pictures. They have names, moves and numbers but no words, since the font has few scripts.
type painter struct {
	sprites func() (map[string]*image.RGBA, error)
}

func newPainter() painter {
	return painter{sync.OnceValues(func() (map[string]*image.RGBA, error) { return drawSprites(pictureSquare) })}
}

func (p painter) board(r web.Request) (image.Image, error) {
	page, err := readBoard(r)
	if err != nil {
		return nil, err
	}
	if page.Game == nil {
		return p.draw(page.Stage, nil, page.Name)
	}
	return p.draw(page.Stage, page.Game, headline(page.Game, &page.Game.played))
}

func (p painter) replay(r web.Request) (image.Image, error) {
	page, line, err := readReplay(r)
	if err != nil {
		return nil, err
	}
	return p.draw(page.Stage, page.scoresheet, headline(page.scoresheet, &line[page.Ply]))
}

// headline is the result at the end of a game, and before that the last move.
func headline(s *scoresheet, position *rules.Game) string {
	switch {
	case s.Verdict != nil && position.Plies() == len(s.Moves):
		return s.White.Score + " – " + s.Black.Score
	case position.Plies() > 0:
		return lastMove(position)
	}
	return ""
}

func (p painter) draw(st stage, s *scoresheet, middle string) (image.Image, error) {
	sprites, err := p.sprites()
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, pictureWidth, pictureHeight))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0x22, 0x20, 0x1c, 0xff}), image.Point{}, draw.Src)
	drawBoard(picture, st.Diagram, sprites)

	bright, muted, accent := color.RGBA{0xf7, 0xf1, 0xe4, 0xff}, color.RGBA{0xb0, 0xa7, 0x96, 0xff}, color.RGBA{0xd9, 0xdd, 0x7a, 0xff}
	captions := []caption{{middle, 96, pictureHeight/2 + 34, accent}}
	if s != nil {
		for baseline, each := range map[int]*player{pictureMargin + 55: st.Top, pictureHeight - pictureMargin - 65: st.Bottom} {
			name := caption{s.entrants[each.Side].Phrase().String(), 60, baseline, bright}
			if each.Score == "1" {
				name.colour = accent
			}
			captions = append(captions, name)
			if each.Rating != 0 {
				captions = append(captions, caption{strconv.Itoa(each.Rating), 36, baseline + 52, muted})
			}
		}
	}
	typeface, err := opentype.Parse(gobold.TTF)
	for _, c := range captions {
		if err == nil {
			err = c.draw(picture, typeface)
		}
	}
	return picture, err
}

// drawBoard has the colours of chess.css.
func drawBoard(picture *image.RGBA, d diagram, sprites map[string]*image.RGBA) {
	put := func(at *point, source image.Image) {
		if at != nil {
			corner := image.Pt(at.X, at.Y).Mul(pictureSquare).Div(squareSize).Add(image.Pt(pictureMargin, pictureMargin))
			draw.Draw(picture, image.Rect(0, 0, pictureSquare, pictureSquare).Add(corner), source, image.Point{}, draw.Over)
		}
	}
	squares := [2]color.RGBA{{0xef, 0xdf, 0xc0, 0xff}, {0xb4, 0x8a, 0x62, 0xff}}
	for s := range rules.Square(64) {
		put(&point{s.File() * squareSize, s.Rank() * squareSize}, image.NewUniform(squares[(s.File()+s.Rank())%2]))
	}
	moved := image.NewUniform(color.NRGBA{0xb5, 0xc9, 0x3b, 0x8c})
	put(d.From, moved)
	put(d.To, moved)
	put(d.Check, image.NewUniform(color.NRGBA{0xe0, 0x3a, 0x2c, 0xb3}))
	for _, piece := range d.Pieces {
		put(&piece.point, sprites[piece.ID])
	}
}

type caption struct {
	text     string
	size     float64
	baseline int
	colour   color.Color
}

// draw makes the text smaller if it would not fit.
func (c caption) draw(picture *image.RGBA, typeface *opentype.Font) error {
	for ; ; c.size *= 0.9 {
		face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: c.size, DPI: 72})
		if err != nil {
			return err
		}
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(c.colour), Face: face, Dot: fixed.P(captionLeft, c.baseline)}
		if pen.MeasureString(c.text).Ceil() <= captionWidth {
			pen.DrawString(c.text)
			return nil
		}
	}
}
