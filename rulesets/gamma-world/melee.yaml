types:
  fight_result: won | lost | drawn

sheets:
  melee:
    text: A fight in progress. Between turns, anyone may be added to either side.
    source: Combat
    origin: ruling
    fields:
      party: list of character
      enemies: list of character
      idle_turns: {type: int, default: 0, shown: false, text: For how many turns everyone has held back.}
      stalled: {type: bool, default: false, text: Whether all held back last turn with nothing to wait for.}
    derived:
      party_stands:
        value: any(one.able for one in party)
        shown: false
      enemies_stand:
        value: any(one.able for one in enemies)
        shown: false
      decided:
        value: not (party_stands and enemies_stand)
        shown: false
      over: decided or stalled

procedures:
  fight:
    group: Fights
    text: Plays melee turns until a side is down or everyone holds back, and says how it went for the party.
    source: Combat
    origin: ruling
    params:
      party: list of character
      enemies: list of character
      meters: {type: int, default: 0, text: How far apart the sides begin.}
    gives: fight_result
    steps:
      - let battle = start_fight(party, enemies, meters)
      - while: not battle.over
        do: melee_turn(battle)
      - if: battle.party_stands == battle.enemies_stand
        then: return drawn
      - return won if battle.party_stands else lost
  start_fight:
    group: Fights
    source: Combat
    origin: ruling
    params:
      party: list of character
      enemies: list of character
      meters: {type: int, default: 0}
    steps:
      - require: len(unique(party + enemies)) == len(party + enemies)
        else: Someone is listed twice. For several of a kind, use copy(...).
      - for: one
        in: party + enemies
        do: one.position = 0 if one in party else meters
      - return new melee(party=party, enemies=enemies)
  melee_turn:
    group: Fights
    text: Everyone who is ready moves or attacks, once.
    source: Combat
    origin: ruling
    params:
      battle: melee
    steps:
      - let waiting = battle.party + battle.enemies
      # A fighter who is surprised may have more to do next turn. A spent mutation is waited for, up to a minute.
      - let busy = any(one.able and not one.ready for one in waiting)
      - let recovering = any(uses_left(held) == 0 for one in waiting if one.able for held in one.mutations)
      - while: len(waiting) > 0 and not battle.decided
        do:
          - let equals = settle_tie(quickest(waiting))
          - waiting -= equals
          - face(battle.party, battle.enemies)
          - for: fighter
            in: (one for one in equals if one.ready)
            do: busy = act(fighter) or busy
      - battle.idle_turns = 0 if busy else battle.idle_turns + 1
      - battle.stalled = not busy and (not recovering or battle.idle_turns >= 6)
      - if: battle.stalled and not battle.decided
        then:
          - say: Neither side presses the fight.
      - wait 1 turn
  quickest:
    text: The highest dexterity acts first.
    source: Dexterity
    params:
      fighters: list of character
    steps:
      - let best = max(one.quickness for one in fighters)
      - return (one for one in fighters if one.quickness == best)
  settle_tie:
    text: Which of the equally quick act next. All act at once, so each may fell the other.
    source: Dexterity
    origin: ruling
    params:
      equals: list of character
    steps:
      - return equals
  act:
    text: One fighter's move, after any that take no time. Gives false if it held back.
    source: Combat
    origin: ruling
    params:
      fighter: character
    gives: bool
    steps:
      - while: true
        do:
          - ask: move
            text: What does ${fighter.name} do?
            from: actions(fighter, fight)
            by: fighter
          - let acted = use(move)
          - if: instant not in move.tags
            then: return acted
  face:
    text: Makes two sides each other's foes, so that they can attack.
    source: Combat
    origin: ruling
    params:
      party: list of character
      enemies: list of character
    steps:
      - for: one
        in: party + enemies
        do: one.foes = choose_foes(one, enemies if one in party else party)
  choose_foes:
    text: Those still up, in the order listed, except that a carnivore follows its nose.
    source: Attraction Odor
    origin: ruling
    params:
      who: character
      others: list of character
    steps:
      - return sorted(foe for foe in others if foe.able by 0 if who.carnivore and foe.draws_carnivores else 1)
  roll_for_surprise:
    text: A side that did not know of the other is surprised on a 1 or 2.
    source: Surprise/First Strike
    origin: restored
    params:
      side: list of character
    steps:
      - if: 1d6 <= 2
        then: surprise(side)
  surprise:
    text: The surprised lose the next melee turn.
    source: Heightened Hearing
    origin: ruling
    params:
      side: list of character
    steps:
      - for: one
        in: (one for one in side if one.can_be_surprised)
        do:
          - say: ${one.name} is caught by surprise.
          - grant conditions.surprised to one for 1 turn

examples:
  - name: dexterity 16 strikes before dexterity 10
    dice: [20, 1]
    steps:
      - villager.wounds = villager.hit_points - 1
      - expect fight([villager], [artur]) == lost
      - expect artur.wounds == 0
  - name: equal dexterities can fell each other
    dice: [20, 1, 20, 1]
    steps:
      - expect fight([new character(hit_points=1)], [new character(hit_points=1)]) == drawn
  - name: a sword must close in first, and the surprised lose a turn
    dice: [3, 2, 20, 8]
    steps:
      - villager.wounds = villager.hit_points - 8
      - roll_for_surprise([artur])
      - roll_for_surprise([villager])
      - expect fight([artur], [villager], meters=12) == won
      - expect artur.position == 12 and now == 2 turns
  - name: a change of size takes no time
    answers: [hold_back, change_size, 1/2, hold_back]
    dice: []
    steps:
      - grant mutations.density_control to uruk
      - melee_turn(start_fight([artur], [uruk]))
      - expect uruk.armor_class == 4 and now == 1 turn
  - name: a fight in which nobody can hit is drawn
    dice: []
    steps:
      - let one = new character(dexterity=3, hit_dice=1, hit_points=5, armor_class=1)
      - expect fight([one], [copy(one)], meters=12) == drawn
      - expect now == 2 turns
  - name: a fight goes on while the only attack that can land is recovering
    dice: [20, 1, 1, 1,  20, 1, 1, 1]
    steps:
      - let psychic = new character(dexterity=3, hit_dice=1, hit_points=6, armor_class=1)
      - let victim = copy(psychic)
      - grant mutations.mental_blast to psychic
      - expect fight([psychic], [victim]) == won
      - expect now == 3 turns
