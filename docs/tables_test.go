package docs_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

const module = "github.com/skirmish/skirmish"

// table returns the cells, without backquotes, of each row below a header that
// starts with the given text.
func table(t *testing.T, page, header string) (rows [][]string) {
	t.Helper()
	_, text, found := strings.Cut(File(page), "\n"+header)
	if !found {
		t.Fatalf("%s has no table that starts with %q", page, header)
	}
	text, _, _ = strings.Cut(text, "\n\n")
	for _, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n")[2:] {
		cells := strings.Split(strings.Trim(strings.ReplaceAll(line, "`", ""), "|"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, cells)
	}
	return rows
}

// limitsInSource returns the value of each exported Max constant of the public
// packages, by a name such as "board.MaxSteps".
func limitsInSource() map[string]string {
	limits := map[string]string{}
	source := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, dir := range []string{"rng", "combat", "board", "monster", "villain"} {
		scope := Must(source.Import(module + "/" + dir)).Scope()
		for _, name := range scope.Names() {
			if c, ok := scope.Lookup(name).(*types.Const); ok && strings.HasPrefix(name, "Max") {
				limits[dir+"."+name] = c.Val().ExactString()
			}
		}
	}
	return limits
}

func TestTheTableOfLimitsIsWholeAndTrue(t *testing.T) {
	listed, pkg := map[string]string{}, ""
	for _, row := range table(t, "formats.md", "| Package | Constant | Value |") {
		if row[0] != "" {
			pkg = row[0]
		}
		name := pkg + "." + row[1]
		if listed[name] != "" {
			t.Errorf("%s is listed twice", name)
		}
		listed[name] = strings.ReplaceAll(row[2], ",", "")
	}
	if diff := cmp.Diff(limitsInSource(), listed); diff != "" {
		t.Errorf("formats.md needs one row for each Max constant (-source +page):\n%s", diff)
	}
}

func TestTheTableOfKindsIsWholeAndTrue(t *testing.T) {
	var want, listed []string
	for _, k := range monster.DefaultBestiary().Kinds() {
		want = append(want, fmt.Sprintf("%s | %d | %d | %s", k.ID, k.AC, k.HP, card(k)))
	}
	for _, row := range table(t, "dungeon-rules.md", "| Kind | AC | HP | Tactics |") {
		listed = append(listed, strings.ToLower(strings.Join(row[:4], " | ")))
	}
	NoDiff(t, cmp.Diff(want, listed))
}

// card words a kind's tactics as the table does.
func card(k monster.Kind) string {
	var sentences []string
	if k.Count > 1 {
		sentences = append(sentences, "spawns as "+[]string{2: "two", "three", "four"}[k.Count])
	}
	for i, tactic := range k.Tactics {
		when, does := "", []string(nil)
		if tactic.Within != (monster.Range{}) {
			when = fmt.Sprintf("within %v: ", tactic.Within)
		} else if i > 0 {
			when = "else "
		}
		if tactic.Move > 0 {
			does = append(does, fmt.Sprint("move ", tactic.Move))
		}
		if a := tactic.Attack; a != nil {
			verb := "attack"
			if tactic.Area {
				verb = "area"
			}
			does = append(does, fmt.Sprintf("%s %+d/%d", verb, a.Bonus, a.Damage))
			if a.Condition != "" {
				does = append(does, a.Condition)
			}
		}
		sentences = append(sentences, when+strings.Join(does, ", "))
	}
	return strings.Join(sentences, ". ")
}

func TestTheTableOfHeroesIsTrue(t *testing.T) {
	heroes := map[string]bool{}
	for _, row := range table(t, "dungeon-rules.md", "| Hero | HP | AC |") {
		for id := range strings.SplitSeq(row[0], ", ") {
			h, err := monster.NewHero(id, monster.Position{})
			OK(t, err)
			Equal(t, fmt.Sprintln(id, row[1], row[2]), fmt.Sprintln(id, h.MaxHP, h.AC))
			heroes[id] = true
		}
	}
	Equal(t, len(heroes), 5)
}
