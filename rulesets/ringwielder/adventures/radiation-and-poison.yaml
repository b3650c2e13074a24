sheets:
  hazard:
    text: A patch of radiation, or a poison.
    source: Sections 22 and 33
    fields:
      name: {type: text, default: The hazard}
      against: {type: RI | PI, default: RI}
      strength: {type: int or none, default: none, secret: true, text: 'If none, a d20 is thrown each time.'}
      cleared: {type: bool, default: false, text: It has been made harmless.}

tables:
  radiation_and_poison_chart:
    source: Section 55
    gives: int
    rows:
      1-9: 1
      10-18: 3
      19-20: 5

procedures:
  hazard_loss:
    text: The points that radiation or poison costs, by the second throw.
    source: Section 55
    params:
      throw: {type: int, from: 1..20}
    value: radiation_and_poison_chart(throw)

  level_bonus:
    text: What a level adds to the monsters and hazards that it meets.
    source: Section 46
    params:
      level: int
    value: clamp(level - 1, 0, 6)

  cross_hazard:
    group: Adventures
    text: Gives the points lost.
    source: Section 33
    params:
      victim: creature
      danger: hazard
    gives: int
    value: 0 if danger.cleared else expose(victim, danger.against, danger.strength)

  throw_for_loss:
    name: Points lost
    source: Sections 22, 46 and 55
    value: hazard_loss(1d20)

  expose:
    name: Immunity test
    text: Radiation or poison harms if it is at least as strong as the immunity. Gives the points lost.
    source: Sections 22, 46 and 55
    params:
      victim: creature
      against: RI | PI
      strength: {type: int or none, default: none, text: 'If none, a d20 is thrown.'}
    gives: int
    steps:
      - let bonus = level_bonus(victim.level)
      - say: ${victim.name}'s ${ability_name(against)} is tested, and fails if the ${"throw" if strength == none else "strength"}
          reaches ${victim[against]}${", with ${bonus} added for level" if bonus > 0 else ""}.
      - if: (strength or 1d20) + bonus < victim[against]
        then:
          - say: ${victim.name} resists.
          - return 0
      - let form = radiation if against == RI else poison
      - let dose = emit blow(source=none, target=victim, amount=throw_for_loss(), form=form, against=against)
      - suffer_dose(victim, against, dose.amount)
      - return max(0, dose.amount)

  suffer_dose:
    text: The points come off the immunity itself, for the sequence. The Universe decides what running out means.
    source: Section 55
    origin: ruling
    params:
      victim: creature
      against: RI | PI
      points: int
    steps:
      - weaken(victim, against, points)
      - if: points > 0 and victim[against] == 0
        then:
          - ask: fatal
            text: ${victim.name} has no ${against} left. Is that fatal?
            type: bool
            default: false
          - if: fatal
            then: kill(victim)

examples:
  - name: the edges of the radiation and poison chart
    steps:
      - expect (hazard_loss(throw) for throw in [1, 9, 10, 18, 19, 20]) == [1, 1, 3, 3, 5, 5]
  - name: a throw that equals the immunity harms
    dice: [9, 10, 10]
    steps:
      - let hero = new character(PI=10)
      - expect expose(hero, PI) == 0
      - expect expose(hero, PI) == 3 and hero.PI == 7
      - end sequence
      - expect hero.PI == 10
  - name: level 7 and up adds 6 to whether it harms, and nothing to how much
    dice: [9, 10, 9]
    steps:
      - let hero = new character(RI=16, level=9)
      - expect expose(hero, RI) == 0
      - expect expose(hero, RI) == 1
  - name: a patch of fixed strength harms until it is cleared
    dice: [19]
    answers: [true]
    steps:
      - let hero = new character(RI=5)
      - let leak = new hazard(strength=5)
      - expect cross_hazard(hero, leak) == 5 and not hero.alive
      - leak.cleared = true
      - expect cross_hazard(new character(RI=5), leak) == 0
