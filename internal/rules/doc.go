// Package rules is what happens in a dungeon: rolls, damage, pushes, conditions, parts and the
// ends of turns. Each rule is written once, against a [Chance], and cannot tell whether it is
// being played with dice or counted by package odds. Packages monster and villain both play by it.
//
//   - A [World] is the figures and the map. It is a working copy: the host's own world is
//     untouched until [World.Commit], and until then any change can be taken back.
//   - A [Figure] is a hero or a monster, and its [Status] is all of it that play changes.
//   - A [Task] is one thing that is still to be played, and a [Play] works through a list of them.
//   - A part is a tactic, or one of those in its Then. An [Action] is a part that has been planned.
//   - A [Strike] is an attack on one figure, with all that the two figures bring to it.
//
// Read task.go first, and then action.go. docs/engine.md says where a new rule goes.
package rules
