package monster

// A Hero is a player's figure. At 0 HP it is downed: no monster targets it and
// any may pass it, but its square is taken.
type Hero struct {
	ID         string   `json:"id"`
	Name       string   `json:"name,omitempty"`
	HP         int      `json:"hp"`
	MaxHP      int      `json:"maxHp"`
	AC         int      `json:"ac"`
	Position   Position `json:"position"`
	Conditions []string `json:"conditions,omitempty"` // each at most once
	Movement   Movement `json:"movement,omitempty"`   // the default is Walk
	Initiative int      `json:"initiative,omitempty"` // for PreferInitiative only; the SetRound of a villain.Game orders turns
	// Saves holds its bonus for each Attack.Save. One that is left out is 0.
	Saves map[string]int `json:"saves,omitempty"`
	// Elapsed counts the turns that it has ended with each condition whose effect has Turns.
	Elapsed map[string]int `json:"elapsed,omitempty"`
	// An Absent hero keeps its turn and its monsters, but is not on the map. It takes no
	// square, cannot be attacked, and may have any Position.
	Absent bool `json:"absent,omitempty"`
	// Traits and Reactions are as a [Kind] has them.
	Traits    Effect   `json:"traits,omitzero"`
	Reactions []Tactic `json:"reactions,omitempty"`
	// Tactics are its powers: for a menu of your own, and for the Auto of a villain.Game.
	Tactics []Tactic `json:"tactics,omitempty"`
}

// A Monster is a figure of some [Kind]. At 0 HP it leaves the world.
type Monster struct {
	ID       string   `json:"id"`
	Kind     string   `json:"kind"`
	HP       int      `json:"hp"`
	Position Position `json:"position"`
	// ControllerID is the hero on whose turn it acts, and who breaks its ties.
	// With none, or one who is not in the world, it acts once a round. After the SetRound of a
	// villain.Game, the controller only breaks ties.
	ControllerID string   `json:"controllerId,omitempty"`
	Inactive     bool     `json:"inactive,omitempty"`   // asleep: it has no turn
	Conditions   []string `json:"conditions,omitempty"` // each at most once
	// Elapsed counts the turns that it has ended with each condition whose effect has Turns.
	Elapsed map[string]int `json:"elapsed,omitempty"`
	// Goal is the square that a tactic with TargetGoal heads for. Set and clear it yourself.
	Goal *Position `json:"goal,omitempty"`
}
