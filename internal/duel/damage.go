package duel

import "slices"

// A damageGraph holds every state of damage to which the rest of a fight can
// bring one ship, and the state to which each hit leads.
type damageGraph struct {
	ship   *Ship
	shots  int     // that the other ship has left
	powers []int   // of the guns that the other ship may fire, each once
	unit   int     // divides all the powers; damage is counted in units
	tracks []track // the components whose damage can matter

	// State 0 is the present one. The others follow by the fewest hits that reach
	// them, so those that n shots can reach come first.
	states []damageState
	next   []int32 // see afterHit
}

// A track counts the damage to one component, or to the whole ship.
type track struct {
	part   int // the index of the component, or wholeShip
	hp     int // in units, rounded up
	levels int // of damage that are told apart, from none upward; 1 ignores hits
	stride int // of the level in damageState.code
}

const wholeShip = -1

type damageState struct {
	working PartSet
	code    int32 // the level of each track, as the digits of one number
	hits    int16 // the fewest that reach it
	result  uint8 // into results: how the fight ends here, if it does
	// The ship's own gun. The power is an index into the other ship's powers.
	needs, power uint8
}

var results = [...]Result{"", PlayerWin, PlayerDestroyed, EnemyFled}

// noTarget stands in damageGraph.next for a hit on a destroyed component.
const noTarget = -1

// afterHit returns the state that follows a hit on each track, or noTarget.
func (d *damageGraph) afterHit(state int, power uint8) []int32 {
	start := (state*len(d.powers) + int(power)) * len(d.tracks)
	return d.next[start : start+len(d.tracks)]
}

// within returns how many states some hits can reach.
func (d *damageGraph) within(hits, atMost int) int {
	for int(d.states[atMost-1].hits) > hits {
		atMost--
	}
	return atMost
}

// init notes what the attacker can do to the ship.
func (d *damageGraph) init(f *Fight, ship, attacker *Ship, shots int) {
	d.ship, d.shots = ship, shots
	for weapons := attacker.weapons & attacker.Working; ; weapons = weapons.Rest() {
		if power := f.GunOf(attacker, weapons).Power; power > 0 && !slices.Contains(d.powers, power) {
			d.powers, d.unit = append(d.powers, power), gcd(d.unit, power)
		}
		if weapons == 0 {
			return
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// mostDamage returns the most HP that the ship can lose.
func (d *damageGraph) mostDamage() int64 {
	if len(d.powers) == 0 {
		return 0
	}
	return int64(d.shots) * int64(slices.Max(d.powers))
}

// addTrack adds a track with some HP. If losing them ends the fight whatever else
// stands, that needs no level.
func (d *damageGraph) addTrack(part, hp int, isFatal bool) {
	unit := max(d.unit, 1)
	t := track{part: part, hp: (hp + unit - 1) / unit}
	most := t.hp
	if isFatal {
		most--
	}
	t.levels = int(min(int64(most), d.mostDamage()/int64(unit))) + 1
	d.tracks = append(d.tracks, t)
}

// size returns the product of the levels, which is a float so as not to overflow.
func (d *damageGraph) size() float64 {
	size := 1.0
	for _, t := range d.tracks {
		size *= float64(t.levels)
	}
	return size
}

// build finds the states. The other graph is that of the ship's opponent.
func (d *damageGraph) build(f *Fight, other *damageGraph) {
	size := 1
	for i := range d.tracks {
		d.tracks[i].stride = size
		size *= d.tracks[i].levels
	}
	// A hit that ends the fight whatever else stands leads to one state, with this code.
	fatal := size
	found := make([]int32, size+1) // the state with each code, or 0
	d.states = make([]damageState, 0, size+1)
	d.next = make([]int32, 0, (size+1)*len(d.powers)*len(d.tracks))

	add := func(code, hits int, working PartSet, r Result) {
		g := f.GunOf(d.ship, working)
		found[code] = int32(len(d.states))
		d.states = append(d.states, damageState{
			working, int32(code), int16(hits), uint8(slices.Index(results[:], r)),
			uint8(g.Needs), uint8(max(slices.Index(other.powers, g.Power), 0)),
		})
	}
	add(0, 0, d.ship.Working, "")
	for i := 0; i < len(d.states) && int(d.states[i].hits) < d.shots; i++ {
		from := d.states[i]
		for _, power := range d.powers {
			for _, t := range d.tracks {
				level := t.level(from)
				if from.result != 0 || level == t.hp {
					d.next = append(d.next, noTarget)
					continue
				}
				after := level + power/d.unit
				working := from.working
				r := Result("")
				if after >= t.hp {
					after, working = t.hp, working&^t.parts()
					r = f.resultOfLoss(d.ship, from.working, working)
				}
				code := int(from.code) + (min(after, t.levels-1)-level)*t.stride
				if r == PlayerWin || r == PlayerDestroyed {
					code = fatal
				}
				if code != 0 && found[code] == 0 {
					add(code, int(from.hits)+1, working, r)
				}
				d.next = append(d.next, found[code])
			}
		}
	}
}

func (t track) level(s damageState) int {
	return int(s.code) / t.stride % t.levels
}

func (t track) parts() PartSet {
	if t.part == wholeShip {
		return ^PartSet(0)
	}
	return only(t.part)
}

// damage returns the Damage of each component in a state. The tracks must be
// those of single components.
func (d *damageGraph) damage(state int) []int {
	damage := make([]int, len(d.ship.Parts))
	for i, p := range d.ship.Parts {
		damage[i] = p.Damage
	}
	for _, t := range d.tracks {
		damage[t.part] += min(t.level(d.states[state])*d.unit, d.ship.Parts[t.part].HP())
	}
	return damage
}
