events:
  withstood:
    text: A mental attack failed. Unless it `counts`, the defender learns nothing from it.
    fields:
      who: character
      counts: {type: bool, default: true}

procedures:
  mental_roll_needed:
    text: Under 2 the attack cannot fail, and over 20 it cannot succeed.
    source: Mental Attack Matrix
    origin: restored
    params:
      attack: int
      defense: int
    value: 10 + defense - attack
  mind_prevails:
    name: Mental attack roll
    text: Whether a mind overcomes a resistance. It must win every roll, if the defender is allowed several.
    source: Mental Attack Matrix; Dual Brain
    origin: restored
    params:
      attacker: character
      resistance: int
      saves: {type: int, default: 1}
    steps:
      - let needed = mental_roll_needed(attacker.mental_strength, resistance)
      - let odds = "cannot fail" if needed < 2 else "cannot succeed" if needed > 20 else "needs ${needed}"
      - say: With mental strength ${attacker.mental_strength} against ${resistance}, ${attacker.name} ${odds}.
      - if: needed < 2 or needed > 20
        then: return needed < 2
      - for: attempt
        in: 1..saves
        do:
          - let thrown = d20
          - say: ${attacker.name} throws ${thrown}${"" if saves == 1 else " on roll ${attempt} of ${saves}"}.
          - if: thrown < needed
            then:
              - attacker.unlucky = attacker.in_motion
              - return false
      - return true
  mental_attack:
    group: Fights
    text: Whether a mental attack gets through. Five won attacks, or five won defenses, add 1 to mental strength.
    source: Mental Strength; Mental Combat
    origin: restored
    params:
      attacker: character
      defender: character
    steps:
      - require: any(attacker.mutations where it.kind == mental)
        else: ${attacker.name} has no mental mutation to attack with.
      - if: psychic in defender.immunities
        then:
          - say: No mental attack reaches ${defender.name}.
          - return false
      - if: mind_prevails(attacker, defender.mental_resistance, defender.mental_saves)
        then:
          - attacker.mental_attacks_won = practice(attacker, attacker.mental_attacks_won)
          - return true
      - say: ${defender.name} resists.
      - let lesson = emit withstood(who=defender)
      - if: lesson.counts
        then: defender.mental_defenses_won = practice(defender, defender.mental_defenses_won)
      - return false
  practice:
    text: Counts one more success, and gives the new count. The fifth raises mental strength and starts it again.
    source: Mental Combat
    origin: restored
    params:
      who: character
      successes: int
    steps:
      - if: successes < 4
        then: return successes + 1
      - who.mental_strength += 1
      - say: ${who.name}'s mind grows stronger.
      - return 0

examples:
  - name: a mind without mutations can only defend
    steps:
      - refused: mental_attack(artur, uruk)
        because: no mental mutation
  - name: a far stronger mind needs no roll, and grows after five attacks
    dice: []
    steps:
      - grant mutations.mental_blast to uruk
      - uruk.mental_strength = 12
      - villager.mental_strength = 3
      - expect all(mental_attack(uruk, villager) for attempt in 1..4)
      - expect uruk.mental_strength == 12
      - expect mental_attack(uruk, villager)
      - expect uruk.mental_strength == 13
  - name: a far weaker mind cannot get through, and the defender grows
    dice: []
    steps:
      - grant mutations.mental_blast to uruk
      - uruk.mental_strength = 3
      - villager.mental_strength = 14
      - expect len(attempt for attempt in 1..5 if mental_attack(uruk, villager)) == 0
      - expect villager.mental_strength == 15
