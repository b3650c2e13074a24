procedures:
  foes_of:
    text: Those standing on the other side, nearest first. Outside a fight, all who are unfriendly.
    source: Section 38
    params:
      fighter: creature
    gives: list of creature
    steps:
      - let battle = fighter.conflict
      - if: battle == none
        then: return (other for other in every(creature) if other.standing and other.friendly != fighter.friendly)
      - return battle.enemies_left if fighter in battle.party else battle.party_left

  allies_of:
    text: The others standing on the same side.
    source: Section 38
    params:
      fighter: creature
    gives: list of creature
    steps:
      - let battle = fighter.conflict
      - if: battle == none
        then: return (other for other in every(creature) if other.standing and other.friendly == fighter.friendly) - [fighter]
      - return (battle.party_left if fighter in battle.party else battle.enemies_left) - [fighter]

  fight_beside:
    text: Brings a helper into the leader's fight, if there is one.
    source: Section 38
    params:
      helper: creature
      leader: creature
    steps:
      - let battle = leader.conflict
      - helper.conflict = none
      - if: battle != none
        then: join_fight(battle, helper, leader in battle.party)

  dismiss:
    text: Takes a double or a summoned thing out of the game.
    source: Section 52
    params:
      helper: creature
    steps:
      - for: battle
        in: every(conflict)
        do:
          - battle.party -= [helper]
          - battle.enemies -= [helper]
      - helper.conflict = none
      - say: ${helper.name} blinks out.
      - remove helper

examples:
  - name: outside a fight, foes and allies go by who is friendly
    steps:
      - let hero = new character()
      - let friend = new character(SP=5)
      - let rat = new monster(score=3)
      - expect hero.foes == [rat] and hero.allies == [friend]
      - start_fight([hero], [new monster(score=4), friend], mental)
      - expect len(hero.allies) == 0 and friend in hero.foes
