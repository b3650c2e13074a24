procedures:
  create_character:
    group: Characters
    by: players
    text: Rolls up a Ringwielder.
    source: Section 53
    params:
      name: {type: text, default: Starchild}
    steps:
      - let hero = new character(name=name)
      - roll_main_abilities(hero)
      - roll_additional_abilities(hero)
      - offer_trades(hero, any_ability - ability - [VS])
      - let rolled = roll_starting_powers()
      - for: power
        in: rolled where it.perfects != none
        do: learn_power(hero, power, at_creation=true)
      - roll_defect(hero)
      - trade_main_abilities(hero)
      - settle_powers(hero, (rolled where it.perfects == none or it in hero.rejected_powers))
      - hero.gold = starting_gold()
      - go_shopping(hero)
      - begin_moment()
      - return hero

  roll_main_abilities:
    source: Section 20
    params:
      hero: character
    steps:
      - while: true
        do:
          - for: each
            in: ability
            do: roll_ability(hero, each)
          - if: any(ability where hero[it] >= 14)
            then: break
          - ask: again
            text: No ability is 14 or more. Start again?
            type: bool
            by: hero
            default: true
          - if: not again
            then: break
      - hero.OP = overall_performance(hero)
      - say: ${hero.name}'s abilities are ${rating(floor(hero.OP))} overall.

  roll_additional_abilities:
    source: Section 29
    params:
      hero: character
    steps:
      - for: each
        in: any_ability - ability
        do: roll_ability(hero, each)

  roll_ability:
    name: Ability score
    text: Four of the additional abilities may be under 5.
    source: Sections 20 and 29
    params:
      hero: character
      rolled: any_ability
    steps:
      - say: ${hero.name} throws for ${ability_name(rolled)}.
      - hero[rolled] = 1d20 if rolled in [MT, RD, VR, VS] else 1d20rr<5
      - say: ${ability_name(rolled)} (${rolled}) is ${base(hero[rolled])}.

  starting_gold:
    name: Starting gold
    text: The minimum of 7 is read as applying to the die.
    source: Section 40
    origin: ruling
    value: 1d20rr<7 * 10

  roll_power:
    name: Random power
    text: One die with a side for each power, which is a d100 until a pack adds more.
    source: Section 19
    value: pick(sorted(powers by it.number))

  roll_starting_powers:
    name: Number of powers
    text: Four to six different powers, of which the first is chosen.
    source: Section 19
    steps:
      - let count = 1d6rr<4
      - let choices = sorted(powers where it.first_choice by it.number)
      - let rolled = [choose_first_power(choices)]
      - while: len(rolled) < count
        do: rolled = unique(rolled + [roll_power()])
      - return rolled

  choose_first_power:
    text: The player of the newest character chooses, since that is the one being rolled up.
    source: Section 19
    params:
      choices: list of powers
    gives: powers
    steps:
      - if: len(every(character)) == 0
        then:
          - ask: anyones
            text: Which power is the first?
            from: choices
            default: pick(choices)
          - return anyones
      - ask: chosen
        text: Which power is the first?
        from: choices
        detail: ${it.text}
        by: every(character)[-1]
        default: pick(choices)
      - return chosen

  settle_powers:
    text: Prerequisites are tested after the defect and the trades, and a power that fails is rolled again.
    source: Sections 52 and 53
    origin: ruling
    params:
      hero: character
      rolled: list of powers
    steps:
      - let failed = 0
      - for: power
        in: rolled
        do:
          - if: not learn_power(hero, power, at_creation=true)
            then: failed += 1
      - for: each
        in: 1..failed
        do: learn_random_power(hero, at_creation=true)

  can_learn:
    source: Sections 52 and 57
    params:
      hero: character
      power: powers
      at_creation: {type: bool, default: false}
    steps:
      - if: len(hero.powers) >= 36 or power in hero.rejected_powers or (not at_creation and hero.gold < power.price)
        then: return false
      - return can_grant(power, hero) or (power.rival != none and hero.has(power.rival))

  learn_power:
    text: Programs a power into the ring. Gives false if it cannot be held, is turned down, or only replaces another.
    source: Section 52
    params:
      hero: character
      power: powers
      at_creation: {type: bool, default: false}
    steps:
      - if: not can_learn(hero, power, at_creation)
        then: return false
      - if: power.rival != none and hero.has(power.rival)
        then:
          - keep_one_of(hero, power.rival, power)
          - return false
      - if: power.may_reject or options.unsuitable_powers
        then:
          - ask: accepted
            text: Does ${hero.name} accept ${power.name}?
            type: bool
            by: hero
            default: true
          - if: not accepted
            then:
              - hero.rejected_powers += [power]
              - say: ${hero.name} turns down ${power.name}.
              - return false
      - if: not at_creation
        then: hero.gold -= power.price
      - grant power to hero
      - return true

  learn_random_power:
    text: Rolls until a power is learned. Gives it, or none if there is none left to learn.
    source: Sections 19 and 57
    params:
      hero: character
      at_creation: {type: bool, default: false}
    gives: powers or none
    steps:
      - while: any(powers where can_learn(hero, it, at_creation))
        do:
          - let power = roll_power()
          - if: learn_power(hero, power, at_creation)
            then: return power
      - return none

options:
  unsuitable_powers:
    name: Turn down unsuitable powers
    default: false
    source: Section 52
    text: Ask of each new power whether it is acceptable, so that one wholly at odds with the character is rolled again.

examples:
  - name: with no character, the Universe chooses the first power
    answers: [claws]
    steps:
      - expect choose_first_power([powers.ape, powers.claws]) == powers.claws

  - name: a poor set of abilities is thrown again, or kept
    dice: [4, 5, 5, 5, 5, 5, 5, 5, 13, 6, 6, 6, 6, 6, 6, 6, 6]
    answers: [true, false]
    steps:
      - let hero = new character()
      - roll_main_abilities(hero)
      - expect hero.OP == 6
  - name: starting gold is at least 70
    dice: [6, 7]
    steps:
      - expect starting_gold() == 70
  - name: a new character is legal
    steps:
      - let hero = create_character()
      - expect len(hero.powers) in 4..6 and hero.gold + sum(item.cost for item in hero.equipment) in 70..200
      - expect all(hero[each] in 5..20 for each in ability)
  - name: a power whose prerequisite fails is rolled again
    steps:
      - let hero = new character(ST=12)
      - settle_powers(hero, [powers.ape])
      - expect len(hero.powers) == 1 and not hero.has(powers.ape)
