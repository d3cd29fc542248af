package rules

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/rng"
)

// An Attack mirrors monster.Attack.
type Attack struct {
	Name                      string
	Bonus, Damage, MissDamage int
	Condition                 string
	Dice                      rng.Formula
	NoRoll                    bool
	Advantage                 int
	Fumble                    bool
	CritDice                  rng.Formula
	Save                      string
	DC                        int
	Half                      bool
	Push, Collide             int
	Type                      string
	Plus                      []Damage
	RollOnce                  bool

	isRider bool // whether it is an IfHit part's
	plain   bool // see isPlain
}

// A Damage mirrors monster.Damage.
type Damage struct {
	Dice, CritDice rng.Formula
	Type           string
}

// A Result mirrors monster.AttackResult.
type Result struct {
	TargetID                           string
	Roll, AttackBonus, Total, TargetAC int
	IsHit, IsCritical                  bool
	Damage                             int
	Condition, Save                    string
	Push, Collide, Resisted            int
	Ignored                            string
}

// A Strike is an attack on one figure, with all that the two figures bring to it. Its rolls
// depend on nothing else.
type Strike struct {
	*Attack
	Defense int // the target's AC, or its bonus for the save

	bonus, damage, soak int                // from effects
	better, worse       bool               // whether they give advantage, and disadvantage
	scales              [1 + MaxPlus]scale // by portion
	isImmune            bool               // to its Condition
}

// MaxPlus is the most further portions of an attack.
const MaxPlus = 8

// strikes returns those of an unrolled action. All see the world as it is before any lands.
func (p *Play) strikes(attacker *Figure, a *Action) []Strike {
	if a.unrolled == nil || len(a.Attacks) == 0 {
		return nil
	}
	strikes := p.spare.strikes[:0]
	for i := range a.Attacks {
		strikes = append(strikes, Strike{})
		p.strike(&strikes[i], a.unrolled.Attack, attacker, p.byID.get(a.Attacks[i].TargetID), a.On)
	}
	p.spare.strikes = strikes
	return strikes
}

// strike fills in a zero strike.
func (p *Play) strike(s *Strike, a *Attack, attacker, target *Figure, on Trigger) {
	isRider := a.isRider
	if p.host.HasHouseRule() {
		a = p.houseRule(a, attacker, target, on)
	}
	s.Attack = a
	s.Defense = target.Kind.AC
	s.isImmune = a.Condition != "" && p.isImmune(target, a.Condition)
	saveBonus := 0
	p.eachEffect(attacker, func(e Effect) {
		s.bonus, s.damage = s.bonus+e.Bonus, s.damage+e.Damage
		s.better = s.better || e.Advantage > 0
		s.worse = s.worse || e.Advantage < 0
	})
	p.eachEffect(target, func(e Effect) {
		s.Defense += e.AC
		s.soak += e.Soak
		saveBonus += e.SaveBonus
		s.better = s.better || e.Exposed > 0
		s.worse = s.worse || e.Exposed < 0
	})
	if isRider {
		s.damage = 0
	}
	if a.Save != "" {
		s.Defense = target.saveBonus(a.Save) + saveBonus
		s.better = false
		s.worse = false
	}
	s.scales[0] = p.scaleOf(target, a.Type)
	for i, d := range a.Plus {
		s.scales[i+1] = p.scaleOf(target, d.Type)
	}
}

// houseRule returns an attack as the user's rule has it. If that makes no sense, it sets Err.
func (p *Play) houseRule(a *Attack, attacker, target *Figure, on Trigger) *Attack {
	var path []grid.Point
	if on == "" {
		path = p.StepsOf(attacker.ID).Path
	}
	edited, err := p.host.HouseRule(p, a, attacker, target, path)
	if err != nil {
		p.Err = cmp.Or(p.Err, err)
		return a
	}
	return edited
}

// saveBonus returns a figure's entry for a save. Stat blocks spell them "DEX", "Dex" and "dex", so
// if none is spelt just so, it takes the first that differs only in case and outer spaces.
func (f *Figure) saveBonus(save string) int {
	if bonus, exact := f.Kind.Saves[save]; exact {
		return bonus
	}
	meant := ""
	for name := range f.Kind.Saves {
		if strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(save)) && (meant == "" || name < meant) {
			meant = name
		}
	}
	return f.Kind.Saves[meant]
}

// Roll is the rule of an attack. It fills in a result that has only its TargetID. The strikes of one
// action share a list of rolls, which may be nil.
func (s *Strike) Roll(c Chance, r *Result, shared *[]sharedRoll) (damage Number) {
	d20 := c.Roll(s.d20s())
	verdict := c.Settle(d20.Map(s.verdict))
	s.describe(r, d20.Shown())
	r.IsHit = verdict != miss
	r.IsCritical = r.IsCritical || verdict == critical
	if r.IsHit {
		r.Condition = s.Condition
		r.Push = s.Push
		r.Collide = s.Collide
		if s.isImmune {
			r.Condition, r.Ignored = "", s.Condition
		}
	}

	for i := range 1 + len(s.Plus) {
		var portion Number
		switch {
		case r.IsHit:
			portion = s.rollPortion(c, i, r.IsCritical, shared)
		case s.Half:
			portion = s.rollPortion(c, i, false, shared).Map(func(n int) int { return n / 2 })
		case i == 0:
			portion = Sure(max(s.MissDamage, 0))
		}
		if scale := s.scales[i]; scale.less+scale.more > 0 {
			r.Resisted += portion.Shown() - scale.of(portion.Shown())
			portion = portion.Map(scale.of)
		}
		if i > 0 {
			portion = c.Add(damage, portion).Map(func(n int) int { return min(n, MaxStat) })
		}
		damage = portion
	}
	if s.soak != 0 {
		damage = damage.Map(s.soaked)
	}
	r.Damage = damage.Shown()
	return damage
}

var (
	oneD20, _    = rng.ParseFormula("d20")
	betterD20, _ = rng.ParseFormula("2d20kh")
	worseD20, _  = rng.ParseFormula("2d20kl")
)

// d20s returns what is rolled to hit. An attack with both advantage and disadvantage has neither.
func (s *Strike) d20s() rng.Formula {
	better := s.better || s.Advantage > 0
	worse := s.worse || s.Advantage < 0
	switch {
	case s.NoRoll && s.Save == "":
		return rng.Formula{}
	case better == worse:
		return oneD20
	case better == (s.Save == ""): // a save is the target's roll
		return betterD20
	}
	return worseD20
}

// The verdicts on a d20.
const (
	miss = iota
	hit
	critical
)

func (s *Strike) verdict(d20 int) int {
	switch {
	case s.Save != "" && plus(s.Defense, d20) >= s.DC:
		return miss
	case s.Save != "" || s.NoRoll:
	case d20 == 20 && !(s.plain && s.CritDice.IsZero() && s.Plus == nil): // or else the odds need not tell it from a hit
		return critical
	case d20 < 20 && plus(s.Bonus+s.bonus, d20) < s.Defense, d20 == 1 && s.Fumble:
		return miss
	}
	return hit
}

// describe fills in the numbers of a roll, for the log.
func (s *Strike) describe(r *Result, d20 int) {
	r.Roll = d20
	r.AttackBonus = s.Bonus + s.bonus
	r.TargetAC = s.Defense
	r.IsCritical = d20 == 20
	if s.Save != "" {
		r.Save = s.Save
		r.AttackBonus = s.Defense
		r.TargetAC = s.DC
		r.IsCritical = false
	}
	if d20 > 0 {
		r.Total = plus(r.AttackBonus, d20)
	}
}

// plus adds a roll to a number that may be as large as an int can be.
func plus(n, roll int) int { return roll + min(n, math.MaxInt-roll) }

// rollPortion returns what a portion of a hit is worth: the first, or else one of Plus.
func (s *Strike) rollPortion(c Chance, i int, isCritical bool, shared *[]sharedRoll) Number {
	d := Damage{Dice: s.Dice, CritDice: s.CritDice}
	flat := s.Damage
	extra := s.damage
	if i > 0 {
		d, flat, extra = s.Plus[i-1], 0, 0
	} else if flat == 0 && d.Dice.IsZero() {
		extra = 0
	}
	rolled := s.roll(c, sharedRoll{slot: 2 * i, dice: d.Dice}, shared)
	if isCritical {
		rolled = c.Add(rolled, s.roll(c, sharedRoll{slot: 2*i + 1, dice: d.CritDice}, shared))
	}
	return rolled.Map(func(rolled int) int {
		if rolled+extra == 0 && d.Dice.IsZero() {
			return max(flat, 0)
		}
		return int(min(max(float64(flat)+float64(rolled+extra), 0), MaxStat)) // floats cannot overflow
	})
}

// A sharedRoll is one of an attack with RollOnce. Its slot tells which of the attack's dice it is.
type sharedRoll struct {
	slot  int
	dice  rng.Formula
	total int
}

func (s *Strike) roll(c Chance, wanted sharedRoll, shared *[]sharedRoll) Number {
	if !s.RollOnce || shared == nil || wanted.dice.IsZero() {
		return c.Roll(wanted.dice)
	}
	for _, known := range *shared {
		if known.slot == wanted.slot && known.dice == wanted.dice {
			return Sure(known.total)
		}
	}
	wanted.total = c.Settle(c.Roll(wanted.dice))
	*shared = append(slices.Clip(*shared), wanted)
	return Sure(wanted.total)
}

func (s *Strike) soaked(damage int) int {
	if damage == 0 {
		return 0
	}
	return min(max(damage-s.soak, 0), MaxStat)
}
