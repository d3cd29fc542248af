package monster

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Kind is a sort of monster.
type Kind struct {
	ID    string `json:"id"`
	Name  string `json:"name,omitempty"`
	AC    int    `json:"ac"`
	HP    int    `json:"hp"`
	Count int    `json:"count,omitempty"` // figures in one spawn; 0 means 1
	// A monster follows the first of its Tactics that has prey in range.
	Tactics []Tactic `json:"tactics,omitempty"`
	// Movement defaults to Walk.
	Movement Movement `json:"movement,omitempty"`
	// Monsters of one Faction, the empty one too, are allies, and those of FactionHeroes
	// are on the heroes' side. Any other two figures are foes.
	Faction string `json:"faction,omitempty"`
	// Saves holds its bonus for each Attack.Save. One that is left out is 0.
	Saves map[string]int `json:"saves,omitempty"`
	// Size, from 1 to MaxSize, gives it a body of more than one square; 0 means 1. On true
	// squares that is Size by Size, with its Position at the top left. On hexes the sizes from 1
	// have 1, 3, 7, 12 hexes and so on. It goes only where all its body fits, and attacks and is
	// attacked from any of it.
	Size int `json:"size,omitempty"`
	// Traits are an effect that it always has. They have no Turns or EndRoll.
	Traits Effect `json:"traits,omitzero"`
	// Reactions are tactics that each have an On, and are played outside its turn.
	Reactions []Tactic `json:"reactions,omitempty"`
}

func (k *Kind) check(c checker) error {
	owner := "kind " + strict.Quote(k.ID)
	if !movements.Has(k.Movement) {
		return fmt.Errorf("%w: %s: %s", c.sentinel, owner, movements.Fault(k.Movement))
	}
	c.ofKind = true
	return cmp.Or(
		refuse(c.sentinel, owner, textFault("id", k.ID, "name", k.Name, "faction", k.Faction)),
		checkBounds(c.sentinel, owner, stat("AC", k.AC), bound{"HP", k.HP, 1, MaxStat}, bound{"size", k.Size, 0, MaxSize}, bound{"count", k.Count, 0, MaxCount}),
		checkSaves(c.sentinel, owner, k.Saves),
		c.card(owner, k.card()))
}

// A Bestiary is a checked list of kinds. It is immutable, so any number of
// worlds and goroutines may share one. A nil *Bestiary is [DefaultBestiary].
type Bestiary struct {
	kinds []Kind
	byID  map[string]int
	rules []rules.Kind
	names names
	lays  []lay // each key once, so that a world can check them quickly
}

// A lay is a key of a legend, and the index of the first kind that lays it.
type lay struct {
	key  string
	kind int
}

// bodyOn returns a monster's body on a square. One of an unknown kind has just that square.
func bodyOn(k *rules.Kind, p Position) grid.Body {
	if k == nil {
		return grid.One(p.point())
	}
	return grid.Body{At: p.point(), Size: max(k.Size, 1)}
}

// indexKinds returns a bestiary that keeps some checked kinds.
func indexKinds(kinds []Kind) *Bestiary {
	b := &Bestiary{kinds: kinds, byID: make(map[string]int, len(kinds)), rules: mirror.To[[]rules.Kind](kinds), names: names{usages: map[name]usage{}}}
	sides := map[string]int32{FactionHeroes: 0}
	laid := map[string]bool{"": true}
	for i, k := range kinds {
		if _, known := sides[k.Faction]; !known {
			sides[k.Faction] = int32(len(sides))
		}
		b.rules[i].Compile(sides[k.Faction])
		b.byID[k.ID] = i
		b.names.addKind(&kinds[i])
		for t := range k.card().parts() {
			if !laid[t.Lay] {
				b.lays, laid[t.Lay] = append(b.lays, lay{t.Lay, i}), true
			}
		}
	}
	return b
}

// NewBestiary returns a bestiary of copies of the given kinds, and of no others.
// To keep the built-in ones, append yours to DefaultBestiary().Kinds().
func NewBestiary(kinds ...Kind) (*Bestiary, error) {
	if len(kinds) > MaxKinds {
		return nil, fmt.Errorf("%w: there are %d kinds, more than %d", ErrTooLarge, len(kinds), MaxKinds)
	}
	ids := &Bestiary{byID: make(map[string]int, len(kinds))}
	for i, k := range kinds {
		if k.ID == "" {
			return nil, fmt.Errorf("%w: kind %d of %d has no ID", ErrInvalidKind, i+1, len(kinds))
		}
		if ids.has(k.ID) {
			return nil, fmt.Errorf("%w: two kinds have the ID %s", ErrInvalidKind, strict.Quote(k.ID))
		}
		ids.byID[k.ID] = i
	}
	copies := make([]Kind, len(kinds))
	for i, k := range kinds {
		if err := k.check(checker{sentinel: ErrInvalidKind, bestiary: ids}); err != nil {
			return nil, err
		}
		if strict.Fold(k.Faction) == FactionHeroes { // a keyword, in any letter case
			k.Faction = FactionHeroes
		}
		copies[i] = mirror.To[Kind](k)
	}
	return indexKinds(copies), nil
}

// ParseBestiary reads a bestiary that was written by hand: a JSON list of
// [Kind] values, each with at least an "id", an "ac" and an "hp".
//
// An unknown, repeated or missing key is a [ParseError], as are bad JSON and dice such as "1-6"
// that are only a negative number. A byte-order mark, line endings and the letter case of keys,
// ranges, keywords and summoned kinds make no difference. Two conditions, factions or types of
// damage that differ only in letter case are refused, as is a faction that is nearly "heroes".
func ParseBestiary(data []byte) (*Bestiary, error) {
	b, err := parseBestiary(data, refuseNegativeDice, false)
	if err == nil {
		err = slipError(ErrInvalidKind, b.names.slip(false))
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

func parseBestiary(data []byte, checkDice func(string) error, saved bool) (*Bestiary, error) {
	kinds, err := strict.Decode[[]Kind](data, fileFormat(0, checkDice))
	if err != nil {
		return nil, parseError(ErrInvalidKind, err)
	}
	return readKinds(kinds, saved)
}

// readKinds is NewBestiary for the kinds of a file, which it edits.
func readKinds(kinds []Kind, saved bool) (*Bestiary, error) {
	ids := spellingsOf(kinds)
	for i := range kinds {
		for t := range kinds[i].card().parts() {
			t.respell(ids)
			if saved {
				t.dropIdleKeys()
			}
		}
	}
	return NewBestiary(kinds...)
}

func spellingsOf(kinds []Kind) strict.Spellings {
	ids := strict.NewSpellings()
	for i := range kinds {
		ids.Add(kinds[i].ID)
	}
	return ids
}

func (b *Bestiary) has(id string) bool {
	_, known := b.byID[id]
	return known
}

func (b *Bestiary) orDefault() *Bestiary {
	if b == nil {
		return DefaultBestiary()
	}
	return b
}

// find returns a kind to read, or nil.
func (b *Bestiary) find(id string) *rules.Kind {
	b = b.orDefault()
	if i, known := b.byID[id]; known {
		return &b.rules[i]
	}
	return nil
}

// Kinds returns copies of all the kinds, in the order they were given.
func (b *Bestiary) Kinds() []Kind {
	return append([]Kind{}, mirror.To[[]Kind](b.orDefault().kinds)...)
}

// Kind returns a copy of the kind with an ID, and whether there is one.
func (b *Bestiary) Kind(id string) (Kind, bool) {
	b = b.orDefault()
	if i, known := b.byID[id]; known {
		return mirror.To[Kind](b.kinds[i]), true
	}
	return Kind{}, false
}

// KindName returns what to call a kind: its Name or, if it has none or is
// unknown, its ID.
func (b *Bestiary) KindName(kind string) string {
	if k := b.find(kind); k != nil && k.Name != "" {
		return k.Name
	}
	return kind
}

// NewMonster returns an unhurt monster of a kind, for you to add to a world.
func (b *Bestiary) NewMonster(kind, id string, at Position) (*Monster, error) {
	k := b.find(kind)
	if k == nil {
		return nil, fmt.Errorf("%w: %s", ErrUnknownKind, strict.Quote(kind))
	}
	if err := checkID("monster", id, at); err != nil {
		return nil, err
	}
	return &Monster{ID: id, Kind: k.ID, HP: k.HP, Position: at}, nil
}

// MarshalJSON saves the bestiary in the form that [ParseBestiary] reads.
func (b Bestiary) MarshalJSON() ([]byte, error) { return json.Marshal(b.Kinds()) }

// UnmarshalJSON is [ParseBestiary] into a zero Bestiary, but takes all that MarshalJSON has written in
// any release: it looks for no slips in names, and drops a key that does nothing. It refuses a
// bestiary that is already built, which others may be sharing.
func (b *Bestiary) UnmarshalJSON(data []byte) error {
	if b == nil || b.byID != nil {
		return fmt.Errorf("%w: a bestiary is immutable, so load into a zero Bestiary", ErrInvalidKind)
	}
	loaded, err := parseBestiary(data, refuseTypedNegativeDice, true)
	if err != nil {
		return err
	}
	*b = *loaded
	return nil
}
