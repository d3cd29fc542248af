package rules

import (
	"math"
	"strings"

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
	Push                      int

	plain bool // see isPlain
}

// A Result mirrors monster.AttackResult.
type Result struct {
	TargetID                           string
	Roll, AttackBonus, Total, TargetAC int
	IsHit, IsCritical                  bool
	Damage                             int
	Condition, Save                    string
	Push                               int
}

// A Strike is an attack on one figure, with all that the two figures bring to it. Its rolls
// depend on nothing else.
type Strike struct {
	*Attack
	Defense int // the target's AC, or its bonus for the save

	targetID                       string
	bonus, damage, advantage, soak int // from effects
}

// strikes returns those of an unrolled action. All see the world as it is before any lands.
func (p *Play) strikes(attacker *Figure, a *Action) (strikes []Strike) {
	if a.unrolled != nil {
		strikes = make([]Strike, len(a.Attacks))
	}
	for i := range strikes {
		strikes[i] = p.strike(a.unrolled, attacker, p.byID[a.Attacks[i].TargetID])
	}
	return strikes
}

func (p *Play) strike(a *Attack, attacker, target *Figure) Strike {
	mine, theirs := p.EffectOn(attacker), p.EffectOn(target)
	s := Strike{
		Attack: a, Defense: target.Kind.AC + theirs.AC, targetID: target.ID,
		bonus: mine.Bonus, damage: mine.Damage, advantage: mine.Advantage + theirs.Exposed, soak: theirs.Soak,
	}
	if a.Save != "" {
		s.Defense = target.saveBonus(a.Save)
	}
	return s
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

// Roll is the rule of an attack.
func (s *Strike) Roll(c Chance) (r Result, damage Number) {
	d20 := c.Roll(s.d20s())
	verdict := c.Settle(d20.Map(s.verdict))
	r = s.describe(d20.Shown())
	r.IsHit, r.IsCritical = verdict != miss, r.IsCritical || verdict == critical

	switch {
	case r.IsHit:
		r.Condition, r.Push = s.Condition, s.Push
		damage = s.rollDamage(c, r.IsCritical)
	case s.Half:
		damage = s.rollDamage(c, false).Map(func(n int) int { return n / 2 })
	default:
		damage = Sure(max(s.MissDamage, 0))
	}
	if s.soak != 0 {
		damage = damage.Map(s.soaked)
	}
	r.Damage = damage.Shown()
	return r, damage
}

var (
	oneD20, _    = rng.ParseFormula("d20")
	betterD20, _ = rng.ParseFormula("2d20kh")
	worseD20, _  = rng.ParseFormula("2d20kl")
)

func (s *Strike) d20s() rng.Formula {
	switch advantage := s.Advantage + s.advantage; {
	case s.Save != "":
	case s.NoRoll:
		return rng.Formula{}
	case advantage > 0:
		return betterD20
	case advantage < 0:
		return worseD20
	}
	return oneD20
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
	case d20 == 20 && !(s.plain && s.CritDice.IsZero()): // or else the odds need not tell it from a hit
		return critical
	case d20 < 20 && plus(s.Bonus+s.bonus, d20) < s.Defense, d20 == 1 && s.Fumble:
		return miss
	}
	return hit
}

// describe returns the numbers of a roll, for the log.
func (s *Strike) describe(d20 int) Result {
	r := Result{TargetID: s.targetID, Roll: d20, AttackBonus: s.Bonus + s.bonus, TargetAC: s.Defense, IsCritical: d20 == 20}
	if s.Save != "" {
		r.Save, r.AttackBonus, r.TargetAC, r.IsCritical = s.Save, s.Defense, s.DC, false
	}
	if d20 > 0 {
		r.Total = plus(r.AttackBonus, d20)
	}
	return r
}

// plus adds a roll to a number that may be as large as an int can be.
func plus(n, roll int) int { return roll + min(n, math.MaxInt-roll) }

// rollDamage returns what a hit is worth.
func (s *Strike) rollDamage(c Chance, isCritical bool) Number {
	rolled := c.Roll(s.Dice)
	if isCritical {
		rolled = c.Add(rolled, c.Roll(s.CritDice))
	}
	return rolled.Map(func(rolled int) int {
		if s.Damage != 0 || !s.Dice.IsZero() {
			rolled += s.damage
		}
		if rolled == 0 && s.Dice.IsZero() {
			return max(s.Damage, 0)
		}
		return int(min(max(float64(s.Damage)+float64(rolled), 0), MaxStat)) // floats cannot overflow
	})
}

func (s *Strike) soaked(damage int) int {
	if damage == 0 {
		return 0
	}
	return min(max(damage-s.soak, 0), MaxStat)
}
