types:
  trial_foe: zok | giant | war_robot

catalogs:
  powers:
    balance: {call: power_trial, like: [uses]}

tables:
  trial_chart:
    text: No official power is sure to beat all three, so there is room above the best of them.
    source: Section 52
    origin: ruling
    roll: 1d6
    gives: trial_foe
    rows:
      1-4: zok
      5: giant
      6: war_robot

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
    text: Gives whether a character with 15 in every ability and this one power beats a foe thrown on the trial's chart.
    source: Section 52
    origin: ruling
    params:
      power: powers
      against: {type: trial_foe, default: trial_chart()}
    gives: bool
    steps:
      - let hero = new character(name="Starchild", WP=15, RI=15, PI=15, ST=15, SP=15, AC=15, IV=15, IN=15)
      - grant power to hero
      - warm_up(hero)
      - let battle = start_fight([hero], [make_trial_foe(against)], cornered=true)
      - if: against == zok
        then: fight_it_out(battle)
        else: fight_while_there_is_hope(hero, battle)
      - return battle.over and outcome_of(battle) == won

  fight_while_there_is_hope:
    text: A ring alone cannot win this fight, so after three turns only a character who is unhurt goes on.
    source: Section 52
    origin: ruling
    params:
      hero: character
      battle: conflict
    steps:
      - throw_for_immediate_wins(battle)
      - for: turn
        in: 1..60
        do:
          - if: battle.over or (turn > 3 and hero.wounds > 0)
            then: break
          - fight_turn(battle)

  warm_up:
    text: There is just time to raise an ability. In the fight, a small raise would cost more than it gives.
    source: Section 52
    origin: ruling
    params:
      hero: character
    steps:
      - let move = first(actions(hero, warm_up) where it.worth > 0)
      - if: move != none
        then: use(move)

  make_trial_foe:
    text: Zok is an even match. The giant takes a great power, and the robot takes sheer damage.
    source: Sections 52, 64 and 65
    origin: ruling
    params:
      kind: trial_foe
    gives: monster
    steps:
      - if: kind == zok
        then: return new monster(name="Zok", score=13, SP=17, IN=14, kinds=[mutant])
      - if: kind == giant
        then: return new monster(name="A giant", score=45, SP=10, kinds=[mutant])
      - let guard = new monster(name="A war robot", score=20, SP=10, kinds=[robot], immune_to=[ring, mind, gas])
      - grant statuses.shielded(points=50, sheltered=[guard]) to guard
      - return guard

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
      - let giant = new monster(ability_dice=3, score=39)
      - fight_turn(start_fight(party, [giant]))
      - expect (each.wounds for each in party) == [2, 2, 2, 2, 1]
      - expect giant.points_left == 17
  - name: seven throw as five and two
    dice: [12, 10, 6, 4]
    steps:
      - expect group_throw(7) == 32
  - name: Strength turns a trial that would have been lost
    dice: [4, 50, 50, 6, 5, 6, 5, 6, 5]
    steps:
      - expect power_trial(powers.strength)
  - name: a raise comes before the trial, and costs no turn
    dice: [50, 50, 6, 5, 6, 5, 6, 5]
    steps:
      - expect power_trial(powers.stretch, zok)
  - name: Sleep stops the giant
    dice: [5, 50, 50]
    steps:
      - expect power_trial(powers.sleep)
  - name: behind a Force Shield there is time to wear the giant down
    dice: [50, 50, 20, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 3]
    steps:
      - expect power_trial(powers.force_shield, giant)
  - name: the war robot does not sleep, and no ring harms it
    dice: [6, 50, 50, 6, 1, 6, 1, 6, 1]
    steps:
      - expect not power_trial(powers.sleep)
