package monster

import (
	"encoding"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/internal/testkit"
)

// A schema is as much of JSON Schema as docs/world.schema.json uses.
type schema struct {
	Ref                     string `json:"$ref"`
	Type, Description       string
	Enum, Required          []string
	AllOf, AnyOf            []schema
	Items                   *schema
	AdditionalProperties    any
	Properties, Definitions map[string]schema
}

// schemaOf returns what the schema must say of a type, help aside. It defines each struct that it meets.
func schemaOf(t reflect.Type, definitions map[string]schema) schema {
	if text, ok := reflect.New(t).Interface().(encoding.TextUnmarshaler); ok {
		s := schema{Type: "string"}
		if t.Kind() == reflect.String { // a keyword, whose error lists them all
			for _, match := range regexp.MustCompile(`"([a-z-]+)"`).FindAllStringSubmatch(text.UnmarshalText([]byte("?")).Error(), -1) {
				s.Enum = append(s.Enum, match[1])
			}
		}
		return s
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem(), definitions)
	case reflect.Slice, reflect.Array:
		items := schemaOf(t.Elem(), definitions)
		return schema{Type: "array", Items: &items}
	case reflect.Map:
		values := schemaOf(t.Elem(), definitions)
		if values.Ref != "" {
			return schema{Type: "object", AdditionalProperties: map[string]any{"$ref": values.Ref}}
		}
		return schema{Type: "object", AdditionalProperties: map[string]any{"type": values.Type}}
	case reflect.Struct:
		name := strings.ToLower(strings.TrimSuffix(t.Name(), "File"))
		if _, begun := definitions[name]; !begun {
			definitions[name] = schema{}
			definitions[name] = definitionOf(t, definitions)
		}
		return schema{Ref: "#/definitions/" + name}
	}
	return schema{Type: map[reflect.Kind]string{reflect.Int: "integer", reflect.Bool: "boolean", reflect.String: "string"}[t.Kind()]}
}

func definitionOf(t reflect.Type, definitions map[string]schema) schema {
	s := schema{Type: "object", AdditionalProperties: false, Properties: map[string]schema{}}
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" {
			continue
		}
		value := schemaOf(field.Type, definitions)
		if value.Ref != "" { // help beside a reference would be ignored
			value = schema{AllOf: []schema{value}}
		}
		s.Properties[key] = value
		if options == "" {
			s.Required = append(s.Required, key)
		}
	}
	return s
}

func TestTheSchemaIsThatOfTheTypes(t *testing.T) {
	got, want := *testkit.Load[schema](testkit.File("../docs/world.schema.json")), schema{Definitions: map[string]schema{}}
	want.AnyOf = []schema{schemaOf(reflect.TypeFor[worldFile](), want.Definitions), schemaOf(reflect.TypeFor[[]Kind](), want.Definitions)}
	for name, definition := range got.Definitions {
		for _, key := range slices.Sorted(maps.Keys(definition.Properties)) {
			value := definition.Properties[key]
			if value.Description == "" {
				t.Errorf("%s of %s has no help", key, name)
			}
			value.Description = ""
			definition.Properties[key] = value
		}
	}
	testkit.NoDiff(t, cmp.Diff(want, got))
}

func TestAWorldMayNameASchema(t *testing.T) {
	w, err := ParseWorld([]byte(`{"$schema": "world.schema.json", "dungeon": {"rows": ["."]}}`))
	testkit.OK(t, err)
	testkit.Equal(t, strings.Contains(testkit.JSON(w), "schema"), false)
}
