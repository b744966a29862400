package javagen

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

const bridgePackage = "io.github.parlormc.bridge"

// fieldType returns the Java type of the field at a path such as "game.Pace.Speed".
func (g *generator) fieldType(path string, t reflect.Type) string {
	// These Go types are exported, and so can't be narrowed to say what they hold.
	switch path {
	case "game.Original.ID", "game.Original.Rides", "game.Specimen.ID", "game.Specimen.Rides", "game.Marked.Entity":
		return "UUID"
	case "game.Guard.Entities":
		return "List<UUID>"
	case "game.Pace.Speed":
		return "float"
	}
	return g.javaType(t)
}

func (g *generator) javaType(t reflect.Type) string {
	switch t.String() {
	case "game.PlayerID":
		return "UUID"
	case "[]uint8":
		return "String" // in base64
	case "voxel.Pos", "voxel.Box", "voxel.Point", "voxel.Extent", "voxel.Volume", "game.Location", "game.Text", "wire.Entry":
		return t.Name() // written by hand, because each has behaviour or an encoding of its own
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Int:
		return "int"
	case reflect.Int64:
		return "long"
	case reflect.Float64:
		return "double"
	case reflect.String:
		if enumValues(t) == nil {
			return "String"
		}
		return g.value(t)
	case reflect.Struct:
		return g.value(t)
	case reflect.Pointer:
		return g.boxedType(t.Elem())
	case reflect.Slice, reflect.Array:
		return "List<" + g.boxedType(t.Elem()) + ">"
	case reflect.Map:
		return "Map<" + g.boxedType(t.Key()) + ", " + g.boxedType(t.Elem()) + ">"
	default:
		g.fail("%s has no Java type", t)
		return ""
	}
}

func (g *generator) boxedType(t reflect.Type) string {
	switch java := g.javaType(t); java {
	case "int":
		return "Integer"
	case "boolean", "long", "double":
		return strings.ToUpper(java[:1]) + java[1:]
	default:
		return java
	}
}

// isNullable says whether an absent field is null in Java. An absent list or map is empty
// instead, and an absent number or flag is zero.
func isNullable(path string, t reflect.Type, omitted bool) bool {
	switch path {
	case "game.Sender.ID", "game.Marked.Lines":
		return true // the bridge leaves these out, for a console and for an entity
	}
	return omitted && (t.Kind() == reflect.String || t.Kind() == reflect.Struct || t.Kind() == reflect.Pointer)
}

// valueName is a value's Go name, unless that already means something else in the bridge or a server.
func valueName(t reflect.Type) string {
	switch t.String() {
	case "game.Player":
		return "PlayerIdentity"
	case "game.Original":
		return "OriginalEntity"
	case "game.Specimen":
		return "EntitySnapshot"
	case "game.Marked":
		return "MarkedObject"
	case "voxel.Ray":
		return "Sight"
	}
	return t.Name()
}

// enumValues returns the values of a string type that is an enum in Java, or nil for any other.
func enumValues(t reflect.Type) []string {
	switch t {
	case reflect.TypeFor[game.Place]():
		return []string{string(game.Chat), string(game.ActionBar), string(game.Title)}
	case reflect.TypeFor[game.Grant]():
		return []string{string(game.Everyone), string(game.Operators), string(game.Nobody)}
	}
	return nil
}

// imports returns the import lines that some Java source needs.
func imports(source string) string {
	const geometry = bridgePackage + ".geometry."
	var lines string
	for _, class := range []string{
		"com.google.gson.annotations.SerializedName",
		geometry + "Box", geometry + "Extent", geometry + "Location", geometry + "Point", geometry + "Pos",
		"java.util.List", "java.util.Map", "java.util.UUID", "org.jspecify.annotations.Nullable",
	} {
		// A name after a dot is a Go type's, in a comment.
		if regexp.MustCompile(`[^.\w]` + class[strings.LastIndex(class, ".")+1:] + `\b`).MatchString(source) {
			lines += "import " + class + ";\n"
		}
	}
	if lines == "" {
		return ""
	}
	return lines + "\n"
}
