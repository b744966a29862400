package stylecfg

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

const (
	mobExample  = "{entity: sheep, baby: true}"
	mobsExample = "{P: " + mobExample + ", ...}"
	largestSize = 8
)

// Mob is a piece of a set whose type is entity.
type Mob struct {
	// Type is an entity type's key.
	Type string `json:"type"`
	// Width and Height are its hitbox's, in blocks.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Data are its looks, each a field in SNBT as Minecraft 1.21.4 has it: "Color:14b".
	Data []string `json:"data,omitempty"`
}

func mobKeys() []string {
	return []string{
		"entity", "variant", "villager", "baby", "size", "color", "style", "profession", "powered", "tame",
		"held", "boots", "legs", "chest", "helmet",
	}
}

func readMobs(s section, catalog *material.Catalog) map[string]Mob {
	s = byLetter(s)
	mobs := map[string]Mob{}
	for _, letter := range pieceLetters() {
		switch e := s.required(letter, mobExample); {
		case e.value == nil:
		case e.value.Kind == yaml.MappingNode:
			piece := newSection(e.value, s.path+letter+".", e.line, s.problems).expecting(mobKeys())
			mobs[letter] = readMob(piece, piece.required("entity", "sheep"), catalog)
			piece.warnOfUnknownKeys()
		default:
			mobs[letter] = readMob(section{path: s.path, problems: s.problems}, e, catalog)
		}
	}
	s.warnOfUnknownKeys()
	return mobs
}

// mobReader reads the keys of one piece, and remembers which of them its mob has a use for.
type mobReader struct {
	section
	catalog *material.Catalog
	species material.Species
	used    []string
	data    []string
}

func readMob(s section, kind entry, catalog *material.Catalog) Mob {
	r := &mobReader{section: s, catalog: catalog, used: []string{"entity"}}
	r.species = read(s, kind, r.species, func(text string) (material.Species, error) {
		species, renamed, err := catalog.Species(text)
		if renamed {
			s.problems.warn(kind.line, "%s%s: %s is now called %s, and is read as that: write the new name",
				s.path, kind.key, spelling.Quote(text), species.Name)
		}
		return species, err
	})
	if r.species.Name == "" {
		return Mob{}
	}
	r.readVariant()
	scale := r.readSize()
	r.readLooks()
	r.readEquipment()
	for _, key := range mobKeys() {
		if e := s.optional(key); e.value != nil && !slices.Contains(r.used, key) {
			s.problems.warn(e.line, "%s%s means nothing for the mob %s, and is ignored: remove it", s.path, key, r.species.Name)
		}
	}
	return Mob{Type: "minecraft:" + r.species.Name, Width: r.species.Width * scale, Height: r.species.Height * scale, Data: r.data}
}

// take returns a key's entry, which the mob has a use for.
func (r *mobReader) take(key string) entry {
	r.used = append(r.used, key)
	return r.optional(key)
}

func (r *mobReader) isOn(key string) bool { return read(r.section, r.take(key), false, parseSwitch) }

func (r *mobReader) is(names ...string) bool { return slices.Contains(names, r.species.Name) }

func (r *mobReader) add(format string, args ...any) {
	r.data = append(r.data, fmt.Sprintf(format, args...))
}

// readVariant follows the variants that have since become mobs of their own.
func (r *mobReader) readVariant() {
	name := r.species.Name
	switch name {
	case "horse":
		name = read(r.section, r.take("variant"), name, oneOf(map[string]string{
			"horse": "horse", "donkey": "donkey", "mule": "mule",
			"undead_horse": "zombie_horse", "zombie_horse": "zombie_horse", "skeleton_horse": "skeleton_horse",
		}))
	case "skeleton":
		name = read(r.section, r.take("variant"), name, oneOf(map[string]string{"normal": "skeleton", "wither": "wither_skeleton", "stray": "stray"}))
	case "zombie":
		if r.isOn("villager") {
			name = "zombie_villager"
		}
	case "ocelot", "cat":
		coats := map[string]string{"wild_ocelot": "", "black_cat": "black", "red_cat": "red", "siamese_cat": "siamese"}
		if coat := read(r.section, r.take("variant"), "", oneOf(coats)); coat != "" {
			name = "cat"
			r.add(`variant:"minecraft:%s"`, coat)
		}
	}
	if species, _, err := r.catalog.Species(name); err == nil {
		r.species = species
	}
}

// readSize returns how many times an adult's size the mob is.
func (r *mobReader) readSize() float64 {
	switch {
	case r.is("slime", "magma_cube"):
		size := read(r.section, r.take("size"), 1, between(1, largestSize))
		r.add("Size:%d", size-1)
		return float64(size)
	case r.is("zombie", "zombie_villager", "husk", "drowned", "zombified_piglin", "piglin", "zoglin") && r.isOn("baby"):
		r.add("IsBaby:1b")
	case (r.species.IsAnimal && !r.is("parrot", "frog") || r.is("villager")) && r.isOn("baby"):
		// It grows up in over three years, and is made afresh whenever its chunk loads.
		r.add("Age:-2000000000")
	default:
		return 1
	}
	return 0.5
}

func (r *mobReader) readLooks() {
	switch r.species.Name {
	case "sheep":
		r.add("Color:%db", read(r.section, r.take("color"), 0, material.Dye))
	case "wolf", "cat":
		const red = 14
		r.add("CollarColor:%db", read(r.section, r.take("color"), red, material.Dye))
		if r.isOn("tame") {
			// A tame animal is one that has an owner, though no player has this UUID.
			r.add("Owner:[I;0,0,0,1]")
		}
	case "horse":
		coats := map[string]int{"white": 0, "creamy": 1, "chestnut": 2, "brown": 3, "black": 4, "gray": 5, "dark_brown": 6}
		markings := map[string]int{"none": 0, "white": 1, "whitefield": 2, "white_dots": 3, "black_dots": 4}
		r.add("Variant:%d", read(r.section, r.take("color"), 0, oneOf(coats))|read(r.section, r.take("style"), 0, oneOf(markings))<<8)
	case "villager", "zombie_villager":
		trades := map[string]string{"priest": "cleric", "blacksmith": "armorer"}
		for trade := range strings.FieldsSeq("none nitwit armorer butcher cartographer cleric farmer fisherman fletcher " +
			"leatherworker librarian mason shepherd toolsmith weaponsmith") {
			trades[trade] = trade
		}
		r.add(`VillagerData:{type:"minecraft:plains",level:1,profession:"minecraft:%s"}`, read(r.section, r.take("profession"), "none", oneOf(trades)))
	case "creeper":
		if r.isOn("powered") {
			r.add("powered:1b")
		}
	}
}

func (r *mobReader) readEquipment() {
	stack := func(key string) string {
		if item := read(r.section, r.take(key), "", r.catalog.Item); item != "" && item != "air" {
			return fmt.Sprintf(`{id:"minecraft:%s",count:1}`, item)
		}
		return "{}"
	}
	if held := stack("held"); held != "{}" {
		r.add("HandItems:[%s,{}]", held)
	}
	if armour := strings.Join([]string{stack("boots"), stack("legs"), stack("chest"), stack("helmet")}, ","); armour != "{},{},{},{}" {
		r.add("ArmorItems:[%s]", armour)
	}
}

// oneOf returns a parser for some words, in any letter case and with spaces for underscores.
func oneOf[T any](meanings map[string]T) func(string) (T, error) {
	return func(text string) (T, error) {
		word := strings.Join(strings.Fields(strings.ToLower(text)), "_")
		meaning, known := meanings[word]
		if !known {
			words := slices.Sorted(maps.Keys(meanings))
			return meaning, fmt.Errorf("is not allowed: %s", spelling.Remedy(word, words, "use one of "+strings.Join(words, ", ")))
		}
		return meaning, nil
	}
}
