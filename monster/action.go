package monster

// An ActionType sums up the move and attacks of an [Action], and nothing else. So an aid or a summons
// with no move is [ActionNone].
type ActionType string

// The types of action.
const (
	ActionNone          ActionType = "none"
	ActionMove          ActionType = "move"
	ActionAttack        ActionType = "attack"
	ActionMoveAndAttack ActionType = "move-and-attack"
	ActionAreaAttack    ActionType = "area-attack"
	ActionNeedsChoice   ActionType = "needs-choice"
)

// An Action is a figure's turn, or one part of it, worked out and rolled but not yet carried out.
type Action struct {
	Type      ActionType     `json:"type"`
	MonsterID string         `json:"monsterId"`          // who acts; it may be a hero
	Tactic    int            `json:"tactic"`             // index of the tactic followed; -1 if none
	TargetID  string         `json:"targetId,omitempty"` // "" for an area attack
	Path      []Position     `json:"path,omitempty"`     // without the starting square; the last is the destination
	Attacks   []AttackResult `json:"attacks,omitempty"`
	Decision  *Decision      `json:"decision,omitempty"` // for ActionNeedsChoice
	Event     string         `json:"event,omitempty"`    // the tactic's, for you to carry out
	Gain      string         `json:"gain,omitempty"`     // a condition that the monster gains
	Part      int            `json:"part,omitempty"`     // 0 for the tactic itself, and n for its Then[n-1]
	More      bool           `json:"more,omitempty"`     // whether parts remain; see ContinueMonsterTurn
	Squares   []Position     `json:"squares,omitempty"`  // the floor under its shape, by Y and then X, for drawing

	Aids   []AidResult `json:"aids,omitempty"`
	Lay    string      `json:"lay,omitempty"`    // the terrain that its Squares become
	Opens  *Position   `json:"opens,omitempty"`  // a door
	Summon string      `json:"summon,omitempty"` // a kind
	On     Trigger     `json:"on,omitempty"`     // what it answers, if it is a reaction; Tactic is then an index of Reactions
}
