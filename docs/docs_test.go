// Package docs_test keeps the code, output and files in the README and the pages
// beside it true.
package docs_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/board"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var (
	pages  = append(Must(filepath.Glob("*.md")), Must(filepath.Glob("../*.md"))...)
	fenced = regexp.MustCompile("(?s)```([a-z ]+)\n(.*?)```")
	margin = regexp.MustCompile(`(?m)^\t*(// )?`)
)

// blocksOn returns a page's fenced blocks of one sort.
func blocksOn(page, sort string) (blocks []string) {
	for _, block := range fenced.FindAllStringSubmatch(File(page), -1) {
		if block[1] == sort {
			blocks = append(blocks, block[2])
		}
	}
	return blocks
}

func TestEveryBlockIsReal(t *testing.T) {
	unindented := func(text string) string { return margin.ReplaceAllString(text, "") }
	code := unindented(File("snippets_test.go"))
	for _, path := range Must(filepath.Glob("../*/example*_test.go")) {
		code += unindented(File(path))
	}
	output := code
	for _, path := range Must(filepath.Glob("../examples/*/testdata/*.txt")) {
		output += File(path)
	}
	isReal := map[string]func(block string) bool{
		"go":            func(b string) bool { return strings.Contains(code, unindented(b)) },
		"text":          func(b string) bool { return strings.Contains(output, b) },
		"json level":    func(b string) bool { return Err(board.Parse([]byte(b))) == nil },
		"json bestiary": func(b string) bool { return Err(monster.ParseBestiary([]byte(b))) == nil },
		"json world":    func(b string) bool { return Err(monster.ParseWorld([]byte(b))) == nil },
	}
	checked := map[string]bool{}
	for _, page := range pages {
		for _, block := range fenced.FindAllStringSubmatch(File(page), -1) {
			if sort, text := block[1], block[2]; isReal[sort] != nil {
				checked[sort] = true
				if !isReal[sort](text) {
					t.Errorf("this %s in %s is not real:\n%s", sort, page, text)
				}
			}
		}
	}
	Equal(t, len(checked), len(isReal))
}
