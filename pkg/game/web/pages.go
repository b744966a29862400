// Package web is how a game adds pages to the sidecar's read-only website. A game
// fills in [Pages] and sets it as [game.Game.Pages]. One that does not still gets a
// leaderboard and a list of results, for the first of its topics.
//
// The package must not import the engine or any game.
package web

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// Pages is a game's part of the site, all of which is under /<the game's name>/. Every field is optional.
type Pages struct {
	// Title names the game in headings.
	Title game.Text
	// Results is a [Results], which says how finished games are listed and ranked.
	Results AnyResults
	// Routes are the game's own pages. One with the path "games/{number}" replaces the stock page of a result.
	Routes []Page
	// Playing and Tournaments return the game's cards for the home page, the most interesting first.
	Playing, Tournaments func(Request) ([]Card, error)
	// Assets has the game's files, in any folders but each with a name of its own. Those that end in
	// ".html" are html/template files. The others are served at /<game>/static/<name>, and
	// every page links those that end in ".css".
	Assets fs.FS
}

// IsPages implements [game.Pages].
func (Pages) IsPages() {}

// Page is one kind of page.
type Page struct {
	// Path follows the game's name, and may have wildcards as in net/http: "boards/{name}".
	Path string
	// Query lists the parameters that the page reads. It is given no others.
	Query []string
	// View makes the page, and its JSON at the same path with ".json".
	View func(Request) (View, error)
	// Files are other forms of the page, by the suffix of their path: ".pgn". One
	// with ".png" is also the picture with which a link to the page unfurls.
	Files map[string]File
}

// View is what a page shows. To say that there is nothing to show, return a [NotFound].
type View struct {
	// Title is the page's heading. Description stands under it, and in an unfurled link.
	Title, Description game.Text
	// Template names one of the Assets, or a template that one of them defines. It is given Data.
	Template string
	// Data is also the page's JSON, so it must hold nothing secret, and no [game.Text] that is not
	// tagged `json:"-"`. [Request.Say] turns a text into a string.
	Data any
	// Script names a JavaScript module among the Assets. The page must be readable without it.
	Script string
	// Live, unless it is 0, has the page made again and pushed to its readers whenever a room or a
	// topic that it read changes. It is the least time between two pushes.
	Live time.Duration
}

// NotFound is an error that answers with the status 404, and says why.
type NotFound struct {
	Reason game.Text
	// Live is as in [View], for a page that may come to have something to show.
	Live time.Duration
}

func (e NotFound) Error() string { return e.Reason.String() }

// File is a form of a page other than HTML and JSON.
type File struct {
	ContentType string
	Make        func(Request) ([]byte, error)
}

// PNG returns the file of a picture. One of 1200 by 630 pixels unfurls best.
func PNG(draw func(Request) (image.Image, error)) File {
	return File{ContentType: "image/png", Make: func(r Request) ([]byte, error) {
		picture, err := draw(r)
		if err != nil {
			return nil, err
		}
		var encoded bytes.Buffer
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture)
		return encoded.Bytes(), err
	}}
}

// Card stands for a game in progress, or a tournament, in a list.
type Card struct {
	Title, Detail game.Text
	// Path is that of its page, from the site's root: "/chess/boards/park".
	Path string
	// Template, if set, draws a small picture from Data, which is not in the JSON. It must hold no link.
	Template string
	Data     any
}
