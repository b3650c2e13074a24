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
        then: return every(creature) where it.standing and it.friendly != fighter.friendly
      - return battle.enemies_left if fighter in battle.party else battle.party_left

  first_left:
    text: It looks no further than it must, so that a big fight stays quick.
    source: Section 38
    params:
      battle: conflict
      side: list of creature
    value: first(side where it.standing and it.conflict == battle)

  nearest_foe:
    source: Section 38
    params:
      fighter: creature
    steps:
      - let battle = fighter.conflict
      - if: battle == none
        then: return first(fighter.foes)
      - return first_left(battle, battle.enemies if fighter in battle.party else battle.party)

  strike_off:
    text: Takes a fighter off both sides' lists.
    source: Section 38
    params:
      battle: conflict
      fighter: creature
    steps:
      - battle.party -= [fighter]
      - battle.enemies -= [fighter]

  allies_of:
    text: The others standing on the same side.
    source: Section 38
    params:
      fighter: creature
    gives: list of creature
    steps:
      - let battle = fighter.conflict
      - if: battle == none
        then: return (every(creature) where it.standing and it.friendly == fighter.friendly) - [fighter]
      - return (battle.party_left if fighter in battle.party else battle.enemies_left) - [fighter]

  names_of:
    source: Section 38
    params:
      group: list of creature
    gives: text
    steps:
      - return "${group[0:-1]} and ${group[-1]}" if len(group) > 1 else "${group}"

  fight_beside:
    text: Brings a helper into the leader's fight, if there is one.
    source: Section 38
    params:
      helper: creature
      leader: creature
    steps:
      - let battle = leader.conflict
      - helper.conflict = none
      - helper.embattled = false
      - if: battle != none
        then: join_fight(battle, helper, leader in battle.party)

  dismiss:
    text: Takes a double or a summoned thing out of the game.
    source: Section 52
    params:
      helper: creature
    steps:
      - say: ${helper.name} blinks out.
      - take_out_of_play(helper)

  take_out_of_play:
    text: No fight may go on listing a sheet that is gone.
    source: Section 38
    params:
      leaver: creature
    steps:
      - for: battle
        in: every(conflict)
        do: strike_off(battle, leaver)
      - leaver.conflict = none
      - remove leaver

examples:
  - name: outside a fight, foes and allies go by who is friendly
    steps:
      - let hero = new character()
      - let friend = new character(SP=5)
      - let rat = new monster(score=3)
      - expect hero.foes == [rat] and hero.allies == [friend]
      - start_fight([hero], [new monster(score=4), friend], mental)
      - expect len(hero.allies) == 0 and friend in hero.foes
  - name: outside a fight, the nearest foe is the first creature that is not friendly
    steps:
      - let hero = new character()
      - expect nearest_foe(hero) == none
      - let zok = new monster(score=14)
      - expect nearest_foe(hero) == zok
  - name: a group is named in full
    steps:
      - let party = (new character(name=name) for name in ["Ann", "Bo", "Cy"])
      - expect names_of(party) == "Ann, Bo and Cy" and names_of(party[0:1]) == "Ann"
  - name: a fighter who comes back is listed once, at the far end of the side
    steps:
      - let hero = new character(SP=18)
      - let friend = new character()
      - let battle = start_fight([hero, friend], [new monster(score=14)])
      - escape(hero, "runs away")
      - join_fight(battle, hero)
      - expect battle.party == [friend, hero]
