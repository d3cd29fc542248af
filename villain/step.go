package villain

import (
	"github.com/skirmish/skirmish/monster"
)

// A StepType is the sort of thing that a [Step] tells of.
type StepType string

// The types of step. A monster gives an activation, perhaps the start of its turn, and then for each
// part as many of these as apply: a move, the hurt that it took on the way, an attack for each roll
// with its push, or an aid for each target, changes of terrain, an event, its summons. The
// reactions to each part follow it. Last may come the end of its turn. A hero's deed gives the same steps.
const (
	MonsterActivation  StepType = "monster-activation"
	MonsterMove        StepType = "monster-move"
	MonsterHurt        StepType = "monster-hurt" // by hazards; at 0 HP it has left the world
	MonsterAttack      StepType = "monster-attack"
	MonsterEvent       StepType = "monster-event" // even if hazards have killed the monster
	MonsterSpawn       StepType = "monster-spawn"
	MonsterSpawnFailed StepType = "monster-spawn-failed" // it has a MonsterName, but no MonsterID
	FigurePushed       StepType = "figure-pushed"        // or pulled: TargetID goes along Path
	TurnEnded          StepType = "turn-ended"           // TargetID's HP have changed, or a condition has Ended
	TurnStarted        StepType = "turn-started"         // likewise
	FigureCollided     StepType = "figure-collided"      // TargetID has taken the Collide of a push that was cut short
	FigureAided        StepType = "figure-aided"         // TargetID is healed, cured of what has Ended, or given a Condition
	TerrainChanged     StepType = "terrain-changed"      // Squares are now Terrain
	PhaseComplete      StepType = "phase-complete"
)

// A Step is something that has happened, for you to animate or log. A name is
// that of the hero or kind or, if it has none, its ID.
type Step struct {
	Type        StepType              `json:"type"`
	MonsterID   string                `json:"monsterId,omitempty"` // who acts; it may be a hero
	MonsterName string                `json:"monsterName,omitempty"`
	TargetID    string                `json:"targetId,omitempty"`
	TargetName  string                `json:"targetName,omitempty"`
	Path        []monster.Position    `json:"path,omitempty"`        // of a move or a push, without the starting square
	Destination *monster.Position     `json:"destination,omitempty"` // of a move, a push or a spawn
	Result      *monster.AttackResult `json:"result,omitempty"`      // of an attack
	TargetHP    int                   `json:"targetHp"`              // afterwards; for a hurt, the monster's own
	AttackName  string                `json:"attackName,omitempty"`
	Event       string                `json:"event,omitempty"`
	Damage      int                   `json:"damage,omitempty"` // of a hurt, a push or a turn's end, however few HP were left; negative for healing
	Away        bool                  `json:"away,omitempty"`   // the move was to keep away from the target or, with none, to flee
	Ended       []string              `json:"ended,omitempty"`  // the conditions that ended with a turn or an aid

	On          monster.Trigger    `json:"on,omitempty"`        // what the action answers, if it is a reaction
	Resisted    int                `json:"resisted,omitempty"`  // by how much Takes lowered Damage; an attack's is in its Result
	Condition   string             `json:"condition,omitempty"` // that an aid has given
	Ignored     string             `json:"ignored,omitempty"`   // or has not, as the target is immune
	Squares     []monster.Position `json:"squares,omitempty"`   // whose terrain has changed
	Terrain     string             `json:"terrain,omitempty"`   // a key of the legend, or "."
	TerrainName string             `json:"terrainName,omitempty"`
}
