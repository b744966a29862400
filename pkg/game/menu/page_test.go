package menu_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/menu"
)

// booth is a room that takes in one player, and may ask them a question. Whoever comes next interrupts them.
type booth struct {
	Guest  game.PlayerID
	Asking bool
}

func (b *booth) Handle(game.Tx, game.Event) error { return nil }

func (b *booth) Describe(scene game.Scene) {
	scene.Put("visit", game.Visit{Player: b.Guest, World: gametest.World, Since: 1})
	if b.Asking {
		scene.Put("question", menu.Menu{Title: game.T("Question")}.For(b.Guest))
	}
}

func fair() game.Game {
	booths := game.Kind[*booth]{Name: "booth", New: func() *booth { return new(booth) }}
	enter := func(call game.Call) error {
		return booths.Ensure(call, "main", func(b *booth, tx game.Tx) error {
			if b.Guest != "" && b.Guest != call.Sender().ID {
				tx.CloseWindow(b.Guest)
				return nil
			}
			b.Guest, b.Asking = call.Sender().ID, len(call.Args()) > 0
			return tx.Claim(b.Guest)
		})
	}
	say := func(call game.Call) error {
		call.Reply(game.T("<0> says <1>", call.Sender().Name, call.Args()[0]))
		return nil
	}
	button := func(name, command string) menu.Item { return menu.Item{Name: game.Plain(name), Command: command} }
	people := func(call game.Call) error {
		page := menu.Page{Title: game.T("People")}
		for _, name := range game.OnlineNames(call) {
			page.List = append(page.List, button(name, "say "+name))
		}
		return page.Open(call)
	}
	home := menu.Page{Title: game.T("Fair"), Rows: [][]menu.Item{
		{button("Hello", "say hello"), button("Enter", "enter"), button("Shout", "shout loudly"), button("Gone", "gone")},
		{},
		{button("Label", ""), {Name: game.T("People"), Next: people}, {Name: game.T("Bug"), Next: func(game.Call) error { panic("a secret") }}},
	}}
	return game.Game{
		Name: "fair", Rooms: []game.AnyKind{booths},
		Permissions: []game.Permission{{Node: "fair.shout", Grant: game.Operators}},
		Commands: []game.Command{
			{Name: "fair", Run: home.Open},
			{Name: "enter", Usage: "[ask]", Run: enter},
			{Name: "say", Usage: "<word>", Run: say},
			{Name: "shout", Usage: "<word>", Permission: "fair.shout", Run: say},
		},
	}
}

func window(p *gametest.Player) string {
	open, found := p.Menu()
	if !found {
		return "closed"
	}
	var buttons []string
	for _, b := range open.Buttons {
		buttons = append(buttons, fmt.Sprint(b.Slot, " ", b.Name))
	}
	return fmt.Sprintf("%v/%d: %s", open.Title, open.Rows, strings.Join(buttons, ", "))
}

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

const annsHome = "Fair/2: 3 Hello, 5 Enter, 11 Label, 13 People, 15 Bug"

func TestAButtonGivesACommandAsItsPlayer(t *testing.T) {
	s := gametest.Config{AllowFaults: true}.New(t, fair())
	ann := s.Join("Ann")
	ann.Run("fair")
	ann.Choose("Label")
	want(t, window(ann), annsHome)
	ann.Lag(func() { ann.Choose("Hello"); ann.Choose("Hello") })()
	want(t, ann.Heard()+", "+window(ann), "Ann says hello, closed")

	ann.Operator = true
	ann.Run("fair")
	ann.Operator = false
	ann.Choose("Shout")
	want(t, ann.Heard(), "You need the permission fair.shout to use /shout.")

	ann.Run("fair")
	ann.Hindrance = game.Falling
	ann.Choose("Enter")
	want(t, ann.Heard(), "You can't do that while you are falling.")

	ann.Run("fair")
	ann.Choose("Bug")
	want(t, ann.Heard()+" "+window(ann), "Something went wrong, and nothing was changed. Please tell an operator. closed")
	want(t, fmt.Sprint(s.Writes(), " writes"), "0 writes")

	_, err := s.Console("fair")
	want(t, fmt.Sprint(err), "Only a player can use /fair.")
}

func TestAClickOnAnEarlierPageDoesNothing(t *testing.T) {
	ann := gametest.New(t, fair()).Join("Ann")
	ann.Run("fair")
	deliver := ann.Lag(func() { ann.Choose("Hello"); ann.Dismiss() })
	ann.Run("fair")
	deliver()
	want(t, ann.Heard()+window(ann), annsHome)
}

func TestALongListIsTurnedAndShowsNobodyWhoIsHidden(t *testing.T) {
	s := gametest.New(t, fair())
	ann := s.Join("Ann")
	for i := range 47 {
		s.Join(fmt.Sprintf("P%02d", i)).Vanished = i == 45
	}
	ann.Run("fair")
	s.Join("Spy").Vanished = true
	ann.Choose("People")
	first := window(ann)
	if !strings.HasPrefix(first, "People/6: 0 Ann, 1 P00") || !strings.HasSuffix(first, "44 P43, 53 Next page") {
		t.Errorf("got %s", first)
	}
	ann.Choose("Next page")
	want(t, window(ann), "People/6: 0 P44, 1 P46, 45 Previous page")
	ann.Choose("Previous page")
	want(t, window(ann), first)
}

func TestAPageLeavesNothingBehind(t *testing.T) {
	for name, end := range map[string]func(*gametest.Server, *gametest.Player){
		"closing":  func(_ *gametest.Server, p *gametest.Player) { p.Dismiss() },
		"a logout": func(s *gametest.Server, p *gametest.Player) { p.Quit(); s.Join("Ann") },
		"a crash":  func(s *gametest.Server, _ *gametest.Player) { s.Crash(time.Minute) },
		"a visit":  func(_ *gametest.Server, p *gametest.Player) { p.Run("enter") },
		"its room's wish": func(s *gametest.Server, p *gametest.Player) {
			p.Run("enter")
			p.Run("fair")
			s.Join("Bob").Run("enter")
		},
	} {
		s := gametest.New(t, fair())
		ann := s.Join("Ann")
		ann.Run("fair")
		end(s, ann)
		want(t, name+": "+window(ann), name+": closed")
	}
}

func TestARoomsMenuComesFirst(t *testing.T) {
	s := gametest.New(t, fair())
	ann := s.Join("Ann")
	ann.Run("enter")
	ann.Run("fair")
	want(t, window(ann), annsHome)
	ann.Run("enter ask")
	_, err := ann.Try("fair")
	want(t, fmt.Sprint(err), "Your game has a window open for you. Choose from it, or close it, first.")
	want(t, fmt.Sprint(len(gametest.Parts[game.Menu](s)), " ", window(ann)), "1 Question/1: ")
}
