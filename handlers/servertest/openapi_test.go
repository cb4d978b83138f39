package servertest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func readOpenAPI(t *testing.T) (document object) {
	t.Helper()
	text, err := os.ReadFile("../../docs/openapi.json")
	if err == nil {
		err = json.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func dig(from any, keys ...string) object {
	for _, key := range keys {
		inside, _ := from.(object)
		from = inside[key]
	}
	found, _ := from.(object)
	return found
}

func TestOpenAPIListsExactlyTheRoutes(t *testing.T) {
	t.Parallel()
	var served, documented []string
	for _, route := range newApp(t).Routes() {
		if route.Method != http.MethodHead && (strings.HasPrefix(route.Path, "/api/") || route.Path == "/healthz") {
			served = append(served, route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(route.Path, "{$1}"))
		}
	}
	for path, item := range dig(readOpenAPI(t), "paths") {
		for method := range dig(item) {
			if method != "parameters" {
				documented = append(documented, strings.ToUpper(method)+" "+path)
			}
		}
	}
	slices.Sort(served)
	if slices.Sort(documented); !slices.Equal(served, documented) {
		t.Errorf("served:\n%s\n\ndocumented:\n%s", strings.Join(served, "\n"), strings.Join(documented, "\n"))
	}
}

// misfit says where a value has a field that its schema lacks, lacks one that it requires, or is of another type or kind.
func misfit(document, schema object, value any) error {
	if ref, ok := schema["$ref"].(string); ok {
		schema = dig(document, strings.Split(ref, "/")[1:]...)
	}
	types := map[string]string{"string": "string", "float64": "integer|number", "bool": "boolean", "<nil>": "null", "[]interface {}": "array", "map[string]interface {}": "object"}
	if !regexp.MustCompile(types[fmt.Sprintf("%T", value)]).MatchString(fmt.Sprint(schema["type"])) {
		return fmt.Errorf("%.80v is not documented", fmt.Sprint(value))
	}
	if choices, ok := schema["enum"].([]any); ok && !slices.Contains(choices, value) {
		return fmt.Errorf("%v is not among %v", value, choices)
	}
	items, _ := value.([]any)
	for _, item := range items {
		if err := misfit(document, dig(schema, "items"), item); err != nil {
			return err
		}
	}
	required, _ := schema["required"].([]any)
	for _, name := range required {
		if _, ok := dig(value)[name.(string)]; !ok {
			return fmt.Errorf("%s is missing", name)
		}
	}
	for name, field := range dig(value) {
		if err := misfit(document, dig(schema, "properties", name), field); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func TestRepliesFitTheirOpenAPISchemas(t *testing.T) {
	t.Parallel()
	a, document := newApp(t), readOpenAPI(t)
	id := a.finish(object{"puzzle": chainPuzzle, "title": "Chains"}).ID
	game, teacher := a.playPuzzle(easyPuzzle), newClassroom(t)
	game.save(game.digit(1, 3, 4))
	gameRun, code := "/api/runs/"+game.id, teacher.startClass("backtrack")
	for operation, got := range map[string]reply{
		"get /api/runs/{id} of a game":       a.GET(gameRun),
		"get /api/runs/{id}/steps of a game": a.GET(gameRun + "/steps"),
		"get /api/notebooks/{id}":            a.GET("/api/notebooks/" + a.postNotebook("# Empty").ID),
		"post /api/classes":                  teacher.postJSON("/api/classes", object{"run": teacher.solve("candidates")}),
		"post /api/classes/{code}/step":      teacher.moveClass(code, 2),
		"post /api/runs":                     a.postJSON("/api/runs", object{"method": "queens", "n": 4}),
		"get /api/runs":                      a.GET("/api/runs"),
		"get /api/runs/{id}":                 a.GET("/api/runs/" + id),
		"post /api/runs/{id}/stop":           a.postJSON("/api/runs/"+id+"/stop", nil),
		"get /api/runs/{id}/steps":           a.GET("/api/runs/" + id + "/steps"),
		"get /api/runs/{id}/position":        a.GET("/api/runs/" + id + "/position?step=3"),
		"post /api/notebooks":                a.postJSON("/api/notebooks", object{"source": "# Four\n\n```queens n=4\n```\n"}),
	} {
		method, path := strings.Fields(operation)[0], strings.Fields(operation)[1]
		schema := dig(document, "paths", path, method, "responses", fmt.Sprint(got.Status), "content", "application/json", "schema")
		if err := misfit(document, schema, decode[any](got)); err != nil {
			t.Errorf("%s: %v", operation, err)
		}
	}
	var event any
	if err := json.Unmarshal(teacher.follow(code).next("step"), &event); err != nil {
		t.Fatal(err)
	}
	if err := misfit(document, dig(document, "components", "schemas", "ClassEvent"), event); err != nil {
		t.Error(err)
	}
	clash := a.postJSON("/api/runs", object{"puzzle": "55" + easyPuzzle[2:]})
	if err := misfit(document, dig(document, "components", "responses", "Error", "content", "application/json", "schema"), decode[any](clash)); err != nil {
		t.Error(err)
	}
}
