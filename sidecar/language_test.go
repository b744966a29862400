package sidecar_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

// stand is a room that shows one text in each kind of place.
type stand struct{}

func (*stand) Handle(game.Tx, game.Event) error { return nil }

func (*stand) Describe(scene game.Scene) {
	text := game.T("Race day")
	scene.Put("ann", game.Banner{Player: "ann", Text: text})
	scene.Put("bob", game.Banner{Player: "bob", Text: text})
	scene.Put("sidebar", game.Sidebar{Players: []game.PlayerID{"ann", "bob"}, Title: text})
	scene.Put("sign", game.Sign{Lines: []game.Line{{Text: text}}})
}

func translatedRace() game.Game {
	g := race()
	stands := game.Kind[*stand]{Name: "stand", New: func() *stand { return new(stand) }}
	g.Rooms, g.Standing = append(g.Rooms, stands), []game.RoomID{stands.ID("s")}
	g.Commands = append(g.Commands, game.Command{Name: "race day", Run: func(call game.Call) error {
		return game.T("<0> <1>", game.T("Race day"), call.Sender().Language)
	}})
	catalogue := func(day, moved string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n"+
			"msgid \"Race day\"\nmsgstr %q\nmsgid \"Moved to <0>\"\nmsgstr %q\n", day, moved)}
	}
	g.Locales = fstest.MapFS{"locales/messages.pot": catalogue("", ""), "locales/de.po": catalogue("Renntag", "Feld <0>"), "locales/es.po": catalogue("Carrera", "")}
	return g
}

func TestEachPlayerReadsTheirClientsLanguageAndASignIsInTheServers(t *testing.T) {
	b := withTrack(start(t, folderWith(t, "players: {language: es}"), translatedRace()))
	wantEqual(t, "a reply", fmt.Sprint(b.run("race day").Lines), "[Carrera es]")

	b.send("locale", wire.Locale{Player: "ann", Locale: "de_at"})

	wantEqual(t, "a reply", fmt.Sprint(b.run("race day").Lines), "[Renntag de]")
	wantEqual(t, "changes", b.takeChanges(), "+stand/s/ann +stand/s/sidebar")
	wantEqual(t, "chat", b.click(b.aim(5)), "Feld 5")
	wantWords(t, string(b.data["stand/s/ann"]), `{"markup":"Renntag"}`)
	wantWords(t, string(b.data["stand/s/bob"])+string(b.data["stand/s/sign"]), `"text":{"markup":"Carrera"}}{`, `[{"text":{"markup":"Carrera"}}]`)
	wantWords(t, string(b.data["stand/s/sidebar"]), `"translations":{"de":{"markup":"Renntag"},"es":{"markup":"Carrera"}}`)
	b.takeChanges()

	b.send("locale", wire.Locale{Player: "bob", Locale: "fr_fr"})
	b.send("quit", wire.Quit{Player: ann()})
	b.send("join", wire.Join{Player: ann()})
	wantEqual(t, "a reply after a login with no locale", fmt.Sprint(b.run("race day").Lines), "[Carrera es]")
	wantEqual(t, "changes", b.takeChanges(), "+stand/s/ann +stand/s/sidebar")
	wantEqual(t, "a new session's changes", b.handshake(), "")
}

func TestAReloadChangesTheServersLanguageAndTheBridgesNotices(t *testing.T) {
	const notice = "<green>Parlor is back. Play on."
	dir := t.TempDir()
	b := withTrack(start(t, dir, translatedRace()))
	check(t, os.WriteFile(filepath.Join(dir, "locales", "fr.po"), []byte("msgid \""+notice+"\"\nmsgstr \"De retour.\""), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "config.yml"), []byte("players: {language: de}"), 0o600))

	wantWords(t, b.operate("parlor reload"), "true")

	b.session = ""
	next[wire.Call](b, "call")
	b.handshake()
	wantWords(t, string(b.data["stand/s/sign"]), "Renntag")
	wantWords(t, string(b.data["@sidecar/games/notices"]), `"fr":{"markup":"De retour."}`)
}
