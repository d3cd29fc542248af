package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

// decide puts a tie to the player, unless it is dull or would give away what is in the fog.
func (d *delve) decide(tie monster.Decision) error {
	g, w := d.Game, d.world()
	isSecret := func(o monster.Choice) bool {
		return !d.seen[cmp.Or(o.TargetID, tie.MonsterID)] || !d.seen[tie.MonsterID] || !d.isMapped(o.Position)
	}
	isDull := w.Hero(tie.MonsterID) != nil && tie.Type != monster.ChooseExtraTarget ||
		d.Level != nil && !d.Level.AskSquares && tie.Options[0].TargetID == ""
	if isDull || d.hasRule(fog) && slices.ContainsFunc(tie.Options, isSecret) {
		answer, _ := g.Straightest(tie)
		return g.Select(tie.ID, answer)
	}
	var entries []console.Line
	marked := marks{}
	marked.cover(w, tie.MonsterID, "?")
	for i, o := range tie.Options {
		entries = append(entries, console.Plain.Line("%d) %s", i+1, cmp.Or(d.name(o.TargetID), o.Position.String())))
		if w.Monster(o.TargetID) == nil && i < 99 { // a monster has a number already
			marked[o.Position] = console.Marked.Span("%d", i+1)
		}
	}
	title := console.Line{console.Marked.Span("%s:", d.name(tie.MonsterID)), console.Bold.Span(" %s", tie.Prompt())}
	d.screen.Show(d.draw(marked, tie.MonsterID), append([]console.Line{title}, console.Pack(entries)...)...)
	return d.screen.Ask("Choice", func() string { return "1" }, func(answer string) error {
		if answer == "b" {
			return g.CancelMonsterDecision()
		}
		if n, _ := strconv.Atoi(answer); n >= 1 && n <= len(tie.Options) {
			return g.Select(tie.ID, tie.Options[n-1])
		}
		return fmt.Errorf("%.20q is not a number from 1 to %d", answer, len(tie.Options))
	})
}
