procedures:
  quick_fight:
    text: A level 1 character without powers fights a one-die monster to the end.
    source: Sections 35 to 37
    params:
      strength: {type: int, from: 1..20}
      speed: {type: int, from: 1..20}
      monster: int
      monster_speed: int
    gives: won | unconscious | killed
    steps:
      - let hero = new character(name="Starchild", ST=strength, SP=speed)
      - let foe = new monster(name="Zok", score=monster, SP=monster_speed)
      - let battle = start_fight([hero], [foe], cornered=true)
      - throw_for_immediate_wins(battle)
      - while: not battle.over
        do: fight_turn(battle)
      - if: hero.standing
        then: return won
      - return unconscious if hero.alive else killed

  power_trial:
    text: Gives whether a character with 15 in every ability and this one power wins what is otherwise an even fight.
    source: Section 52
    origin: ruling
    params:
      power: powers
    gives: bool
    steps:
      - let hero = new character(name="Starchild", WP=15, RI=15, PI=15, ST=15, SP=15, AC=15, IV=15, IN=15)
      - grant power to hero
      - let battle = start_fight([hero], [new monster(name="Zok", score=13, SP=17, kinds=[mutant])], cornered=true)
      - fight_it_out(battle)
      - return outcome_of(battle) == won

examples:
  - name: Starchild beats Zok
    dice: [54, 87, 5, 3, 1, 6, 1, 5]
    steps:
      - expect quick_fight(15, 15, 14, 17) == won
  - name: an even saving throw leaves the character unconscious, and an odd one dead
    dice: [99, 2, 100, 3]
    steps:
      - expect quick_fight(15, 15, 14, 17) == unconscious
      - expect quick_fight(15, 15, 14, 17) == killed
  - name: a tie in speed is thrown for until it breaks
    dice: [7, 7, 12, 3, 99]
    steps:
      - expect quick_fight(15, 15, 14, 15) == won
  - name: a whole fight ends with credits and lasting damage
    dice: [54, 87, 5, 3, 1, 6, 1, 5, 12]
    steps:
      - let hero = new character(ST=15, SP=15)
      - expect fight([hero], [new monster(score=14, SP=17)]) == won
      - expect hero.credits == 120 and hero.ST == 14 and hero.wounds == 0
  - name: surviving an Immediate Win costs 3 points
    dice: [99, 2]
    steps:
      - let hero = new character(WP=15)
      - expect fight([hero], [new monster(score=14)], mental) == unconscious
      - expect hero.WP == 12
  - name: five characters share a big monster's 9, and answer with one throw
    dice: [4, 5, 12, 10]
    steps:
      - let party = (new character(ST=15) for each in 1..5)
      - let dragon = new monster(ability_dice=3, score=39)
      - fight_turn(start_fight(party, [dragon]))
      - expect (each.wounds for each in party) == [2, 2, 2, 2, 1]
      - expect dragon.points_left == 17
  - name: seven throw as five and two
    dice: [12, 10, 6, 4]
    steps:
      - expect group_throw(7) == 32
  - name: Strength turns a trial that would have been lost
    dice: [50, 50, 6, 5, 6, 5, 6, 5]
    steps:
      - expect power_trial(powers.strength)
