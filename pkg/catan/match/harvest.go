package match

import (
	"errors"
	"path"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// dig handles an attempt to break a block. The player's client already shows it as broken.
func (t matchTx) dig(p *person, pos voxel.Pos, held rules.Item) error {
	block := t.island.At(pos)
	resource, target := t.island.Target(pos)
	switch {
	case t.Land.isMined(pos):
		t.hint(p, game.T("<gray>That has been taken, and is growing back."))
	case target:
		got, err := t.harvest(p, resource, held)
		if got {
			t.Land.mine(pos, t.regrowthAt())
		}
		return err
	case block == voxel.None || t.island.Protected(pos):
		t.hint(p, game.T("<red>That can't be broken: it belongs to a building site, a road, a marker or the shore."))
	case t.options().Breakable(block.Name()):
		t.Land.mine(pos, t.regrowthAt())
	default:
		t.hint(p, game.T("<red>That can't be broken. Harvest logs, clay, iron ore, wheat or sheep."))
	}
	return nil
}

func (t matchTx) touched(event game.Touched) error {
	p, _, err := t.player(event.Sender.ID)
	if err != nil {
		return err
	}
	t.notePerks(p, event.Sender)
	if team, isBot := numbered(event.Key, "bot"); isBot {
		return t.trade(p, botID(rules.Colour(team)))
	}
	if _, isSheep := numbered(path.Dir(event.Key), "sheep"); !isSheep {
		return nil
	}
	if _, shorn := t.Land.Shorn[event.Key]; shorn {
		t.hint(p, game.T("<gray>This sheep's fleece is growing back."))
		return nil
	}
	got, err := t.harvest(p, rules.Wool, itemOf(event.Token))
	if got {
		t.Land.shear(event.Key, t.regrowthAt())
	}
	return err
}

// harvest makes one attempt, tells the player how it went, and reports whether the target is used up.
func (t matchTx) harvest(p *person, resource rules.Resource, held rules.Item) (bool, error) {
	s, raw := t.Game.Settler(p.settler()), resource.Raw()
	attempt, err := t.Game.Harvest(s.ID, resource, held, t.now, t.tx.Rand())
	tooSoon, tool := errors.Is(err, rules.ErrTooSoon), resource.Terrain().Tool(rules.Wooden)
	switch progress := s.Progress[resource]; {
	case tooSoon && progress > 0:
		t.hint(p, progressBar(raw, progress))
	case tooSoon:
		t.hint(p, game.T("<gray>Not so fast."))
	case err != nil:
		return false, err
	case attempt.Success:
		t.hint(p, game.T("<green>+<0></green> <gray>(you have <1>; <3> takes <2>)",
			raw.Count(1), s.Hands[raw], t.Game.Config.RefineAmount, resource.Refined().Count(1)))
		t.play(p, "minecraft:entity.item.pickup")
	case attempt.Odds == 0 && attempt.Tier == rules.Bare:
		t.hint(p, game.T("<red>That can't be harvested by hand.</red> <gray>A hut beside the <0> has a <1>.", resource.Terrain(), tool))
	case attempt.Odds == 0:
		t.hint(p, game.T("<red>That is too hard for your <0>.", held))
	case progress > 0 && attempt.Tier == rules.Bare:
		t.hint(p, game.T("<0> <gray>(quicker with a <1>)", progressBar(raw, progress), tool))
	case progress > 0:
		t.hint(p, progressBar(raw, progress))
	default:
		t.hint(p, game.T("<yellow>Nothing this time: a <0>% chance. Try again.", attempt.Odds))
	}
	return attempt.Success, nil
}

// progressBar shows how far a player is towards their next raw resource.
func progressBar(raw rules.Item, percent int) game.Text {
	const width = 25
	done := percent * width / 100
	return game.T("<green><0></green><dark_gray><1></dark_gray> <yellow><2> <3>%",
		strings.Repeat("|", done), strings.Repeat("|", width-done), game.Capital(raw), percent)
}
