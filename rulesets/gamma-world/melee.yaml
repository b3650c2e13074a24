types:
  fight_result: won | lost | drawn

events:
  joining:
    text: A fight begins.
    fields: {who: character}
  turn_begins:
    fields: {who: character}
  turn_ends:
    fields: {who: character}
  leaving:
    text: A fight is over.
    fields: {who: character}

sheets:
  melee:
    text: A fight in progress. Between turns, anyone may be added to either side.
    source: Combat
    origin: ruling
    fields:
      party: list of character
      enemies: list of character
      idle_turns: {type: int, default: 0, shown: false, text: For how many turns everyone has held back.}
      worst_wounds: {type: int, default: 0, shown: false, secret: true, text: The most that all have had at once.}
      vain_moves: {type: int, default: 0, shown: false, text: How many moves have come to nothing since then.}
      stalled: {type: bool, default: false, text: "Whether all held back last turn, or nobody can be worn down."}
      verdict: {type: fight_result or none, default: none, text: "How it went for the party, once it is over."}
      ended_with: {type: list of character, default: [], shown: false, text: Who was in it at the verdict.}
      turns_begun: {type: int, default: 0, shown: false}
      under_way: {type: bool, default: false, shown: false, text: A melee turn is being played.}
      in_turn: {type: character or none, default: none, shown: false}
    derived:
      party_stands:
        value: any(party where it.able and it.commanded_by not in enemies)
        shown: false
      enemies_stand:
        value: any(enemies where it.able and it.commanded_by not in party)
        shown: false
      decided:
        value: not (party_stands and enemies_stand)
        shown: false
      # One who wakes or comes back does not start it again, though a newcomer does.
      over: decided or stalled or (verdict != none and all(one in ended_with for one in party + enemies))

procedures:
  fight:
    name: Play a whole fight
    group: Fights
    text: Plays melee turns until a side is down or neither can win, and says how it went for the party.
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
      - return battle.verdict or conclude(battle)
  start_fight:
    group: Fights
    source: Combat
    origin: ruling
    params:
      party: list of character
      enemies: list of character
      meters: {type: int, default: 0, text: How far apart the sides begin.}
    steps:
      - require: len(unique(party + enemies)) == len(party + enemies)
        else: Someone is listed twice. For several of a kind, add a copy of it for each.
      - let engaged = (one.name for one in party + enemies if in_melee(one))
      - if: len(engaged) > 0
        then:
          - say: This is a second fight for ${engaged}. To add someone to the first, undo this and use Join fight.
      - for: one
        in: party + enemies
        do:
          - revoke (one.conditions where it.passing)
          - move_to(one, 0 if one in party else meters)
      - face(party, enemies)
      - if: len(party) > 0 and len(enemies) > 0
        then:
          - say: "A fight begins at ${abs(meters)} meters:
              ${(one.name for one in party)} against ${(one.name for one in enemies)}."
      - for: one
        in: party + enemies where it.able
        do: emit joining(who=one)
      - let battle = new melee(party=party, enemies=enemies)
      - if: battle.decided and len(party) > 0 and len(enemies) > 0
        then: conclude(battle)
      - return battle
  join_fight:
    group: Fights
    text: Brings a newcomer into a fight, to act from the next melee turn.
    source: Combat
    origin: ruling
    params:
      battle: melee
      fighter: character
      with_party: {type: bool, default: false}
      meters: {type: int, default: 0, text: How far from the first of the other side.}
    steps:
      - require: fighter.able and fighter not in battle.party + battle.enemies and not in_melee(fighter)
        else: ${fighter.name} is down, or in a fight already.
      - require: meters >= 0
        else: A distance cannot be less than 0.
      - let others = battle.enemies if with_party else battle.party
      - let spot = first(one.position for one in others if one.able) or 0
      - revoke (fighter.conditions where it.passing)
      - move_to(fighter, spot - meters if with_party else spot + meters)
      - if: with_party
        then: battle.party += [fighter]
        else: battle.enemies += [fighter]
      - battle.stalled = false
      - battle.verdict = none
      - face(battle.party, battle.enemies)
      - say: ${fighter.name} joins ${"the party" if with_party else "the enemies"}, at ${meters} meters.
      - emit joining(who=fighter)
  melee_turn:
    group: Fights
    text: Everyone who is ready moves or attacks, once.
    source: Combat
    origin: ruling
    params:
      battle: melee
    steps:
      - let waiting = battle.party + battle.enemies
      - battle.verdict = none
      - face(battle.party, battle.enemies)
      - battle.turns_begun += 1
      - battle.under_way = true
      - for: one
        in: waiting where it.able and not battle.decided
        do: emit turn_begins(who=one)
      # A fighter who is surprised may have more to do next turn. A spent mutation is waited for, up to a minute.
      # Nobody waits for one who has been put out of action with no end to it.
      - let busy = any(waiting where it.able and not it.ready and not it.entranced and not any(held.time_left == none and
        (held is conditions.helpless or held is conditions.surprised or held is conditions.overcome)
        for held in it.conditions))
      - let recovering = any(waiting where it.able
        and (it.recharging or any(uses_left(held) == 0 for held in it.mutations)))
      - while: len(waiting) > 0 and not battle.decided
        do:
          - let equals = settle_tie(quickest(waiting))
          - waiting -= equals
          - face(battle.party, battle.enemies)
          - let movers = equals where it.ready
          - let free = movers where it.commanded_by == none
          - for: fighter
            in: movers
            do:
              # An equal who has just been felled still strikes, but not one who is gone or taken over.
              - if: fighter.present and (fighter.commanded_by == none or fighter not in free)
                then:
                  - fighter.in_motion = true
                  - battle.in_turn = fighter
                  - let spot = fighter.position
                  - let acted = act(fighter)
                  - busy = busy or acted
                  - watch_for_stalemate(battle, acted and not fighter.unlucky and fighter.position == spot)
                  - fighter.unlucky = false
                  - fighter.in_motion = false
      - for: one
        in: battle.party + battle.enemies where it.able
        do: emit turn_ends(who=one)
      - battle.idle_turns = 0 if busy else battle.idle_turns + 1
      - battle.stalled = not busy and not battle.decided and (not recovering or battle.idle_turns >= 6)
      - if: battle.stalled
        then:
          - say: Neither side presses the fight.
      - if: battle.vain_moves >= 300 and not battle.decided
        then:
          - say: Neither side can wear the other down.
          - battle.stalled = true
          - battle.vain_moves = 0
      - wait 1 turn
      - if: battle.over
        then: conclude(battle)
        else: face(battle.party, battle.enemies)  # One who has just woken is a target again.
      - battle.in_turn = none
      - battle.under_way = false
  watch_for_stalemate:
    text: >-
      Counts the moves since the fighters' wounds were at their worst. A miss is only bad luck, and closing in is
      progress, so neither counts.
    source: Combat
    origin: ruling
    params:
      battle: melee
      counts: bool
    steps:
      - let wounds = sum(one.wounds for one in battle.party + battle.enemies)
      - if: wounds > battle.worst_wounds
        then:
          - battle.worst_wounds = wounds
          - battle.vain_moves = 0
        else: battle.vain_moves += 1 if counts else 0
  end_fight:
    group: Fights
    text: Ends a fight, won or not, and puts its sheet away. Says how it went for the party.
    source: Combat
    origin: ruling
    params:
      battle: melee
    gives: fight_result
    steps:
      - let verdict = battle.verdict or conclude(battle)
      - remove battle
      - return verdict
  conclude:
    text: Gives the verdict, and ends whatever lasts only as long as a fight.
    source: Combat
    origin: ruling
    params:
      battle: melee
    gives: fight_result
    steps:
      # With nobody standing, the field goes to those who will wake.
      - let party_holds = battle.party_stands or (not battle.enemies_stand and any_will_wake(battle.party))
      - let enemies_hold = battle.enemies_stand or (not battle.party_stands and any_will_wake(battle.enemies))
      - let verdict = drawn as fight_result
      - if: party_holds != enemies_hold
        then: verdict = won if party_holds else lost
      - say: The fight is ${"drawn" if verdict == drawn else "won by the party" if verdict == won else
          "lost by the party"}.
        secret: false
      - for: one
        in: battle.party + battle.enemies
        do:
          - revoke (one.conditions where it.passing)
          - one.company = []
          - end skirmish for one
          - emit leaving(who=one)
      - battle.verdict = verdict
      - battle.ended_with = battle.party + battle.enemies
      - return verdict
  any_will_wake:
    source: Combat
    origin: ruling
    params:
      side: list of character
    value: any(side where it.alive and it.has(conditions.unconscious))
  in_melee:
    source: Combat
    origin: ruling
    params:
      who: character
    value: any(every(melee) where who in it.party + it.enemies and not it.over)
  quickest:
    text: The highest dexterity acts first.
    source: Dexterity
    params:
      fighters: list of character
    steps:
      - if: len(fighters) == 0
        then: return fighters
      - let best = max(one.quickness for one in fighters)
      - return fighters where it.quickness == best
  settle_tie:
    text: Which of the equally quick act next. All act at once, so each may fell the other.
    source: Dexterity
    origin: ruling
    params:
      equals: list of character
    value: equals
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
            by: fighter.commanded_by or fighter
          - let was_ready = fighter.ready
          - let acted = use(move)
          - if: was_ready and not fighter.ready
            then: return true
          - if: acted and striking in move.tags
            then: strike_again(fighter)
          - if: instant not in move.tags
            then: return acted
  strike_again:
    text: The further blows of one who strikes more than once a turn.
    source: Increased Speed
    origin: restored
    params:
      fighter: character
    steps:
      - for: each
        in: 2..fighter.strikes_per_turn
        do:
          - fighter.foes = fighter.foes where it.able
          - if: fighter.ready and len(actions(fighter, striking)) > 1
            then:
              - ask: move
                text: ${fighter.name} may strike again. With what?
                from: actions(fighter, striking)
                by: fighter.commanded_by or fighter
              - use(move)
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
        do:
          - one.company = party + enemies where it != one
          - one.foes = choose_foes(one, (one.company where opposes(one, it, party, enemies)))
  opposes:
    text: A body under another's control fights for that one's side, and rage makes a foe even of a friend.
    source: Mental Control; Hostility Field
    origin: ruling
    params:
      one: character
      other: character
      party: list of character
      enemies: list of character
    steps:
      - let sides = (each.commanded_by in party or (each in party and each.commanded_by not in enemies)
        for each in [one, other])
      - return sides[0] != sides[1] or one.enraged_at == other or other.enraged_at == one
  choose_foes:
    text: >-
      Those still up and perceived, in the order listed. But rage comes first, a carnivore follows its nose, and
      those who are not their own masters come last.
    source: Attraction Odor; Complete Mental Block; Hostility Field
    origin: ruling
    params:
      who: character
      others: list of character
    value: sorted(others where it.able and it.guise != who.overlooks and not who.deluded
      by 0 if it == who.enraged_at else 3 if it.commanded_by != none
      else 1 if who.carnivore and it.draws_carnivores else 2)
  roll_for_surprise:
    name: Surprise
    text: A side that did not know of the other is surprised on a 1 or 2.
    source: Surprise/First Strike
    origin: restored
    params:
      side: list of character
    steps:
      - if: 1d6 <= 2
        then: surprise(side)
  ambush:
    text: A roll for surprise against a hidden attacker, whom a keen nose may smell out and a numb skin never feels.
    source: Surprise/First Strike; Heightened Smell; No Sensory Nerve Endings
    origin: restored
    params:
      side: list of character
      meters: {type: int, default: 0, text: How far off the attacker hides.}
      upwind: {type: bool, default: false, text: Whether the wind blows from an attacker that is no plant.}
      from_behind: {type: bool, default: false}
    steps:
      - let unwarned = side where not (upwind and it.sure_smell > 0 and meters <= it.sure_smell)
      - let unfeeling = unwarned where from_behind and it.numb
      - surprise(unfeeling)
      - roll_for_surprise(unwarned - unfeeling)
  surprise:
    text: The surprised lose the next melee turn.
    source: Heightened Hearing
    origin: ruling
    params:
      side: list of character
    steps:
      - for: one
        in: side where it.can_be_surprised
        do:
          - say: ${one.name} is caught by surprise.
          - grant conditions.surprised to one for 1 turn

examples:
  - name: a second fight leaves the first going on
    steps:
      - let battle = start_fight([artur], [villager])
      - start_fight([artur], [uruk])
      - expect len(every(melee)) == 2 and not battle.over
  - name: a late foe joins the fight, and only once
    steps:
      - let battle = start_fight([artur], [villager])
      - join_fight(battle, uruk, meters=20)
      - expect artur.foes == [villager, uruk] and uruk.foes == [artur] and meters_between(artur, uruk) == 20
      - refused: join_fight(battle, uruk)
        because: in a fight already
      - refused: join_fight(battle, spark_hound, meters=-1)
        because: less than 0
      - join_fight(battle, spark_hound, with_party=true, meters=5)
      - expect uruk.foes == [artur, spark_hound] and meters_between(spark_hound, villager) == 5
  - name: one who wakes as a turn ends is a target before the next
    answers: [hold_back]
    steps:
      - let battle = start_fight([artur], [villager, uruk])
      - knock_out(uruk, 1 turn)
      - surprise([villager])
      - melee_turn(battle)
      - expect uruk in artur.foes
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
  - name: a miss brings a draw no nearer, and nor does a wound
    dice: [1, 1, 20, 1, 1]
    steps:
      - let battle = start_fight([artur], [villager])
      - battle.vain_moves = 299
      - melee_turn(battle)
      - expect battle.vain_moves == 299
      - melee_turn(battle)
      - expect battle.vain_moves == 0 and not battle.over
  - name: the 300th move that only makes up for healing draws the fight
    dice: [20, 1, 1]
    steps:
      - let battle = start_fight([artur], [villager])
      - battle.worst_wounds = 20
      - battle.vain_moves = 299
      - melee_turn(battle)
      - expect battle.verdict == drawn
  - name: a fight goes on while the only attack that can land is recovering
    dice: [20, 1, 1, 1,  20, 1, 1, 1]
    steps:
      - let psychic = new character(dexterity=3, hit_dice=1, hit_points=6, armor_class=1)
      - let victim = copy(psychic)
      - grant mutations.mental_blast to psychic
      - expect fight([psychic], [victim]) == won
      - expect now == 3 turns
  - name: the referee can end a fight at any time
    dice: []
    steps:
      - expect end_fight(start_fight([artur], [uruk])) == drawn
      - expect len(every(melee)) == 0 and not in_melee(artur)
  - name: a fight stays over when its loser wakes, and goes on if a newcomer joins
    dice: []
    steps:
      - let battle = start_fight([artur], [villager])
      - knock_out(villager, 1 minute)
      - melee_turn(battle)
      - wait 1 minute
      - expect villager.able and battle.over and battle.verdict == won
      - battle.enemies += [uruk]
      - expect not battle.over
  - name: a fight against the dead is won as it starts
    steps:
      - die(villager)
      - expect start_fight([artur], [villager]).verdict == won
  - name: a fight is drawn if nobody will ever be ready to act
    steps:
      - grant conditions.helpless to uruk
      - grant conditions.surprised to artur
      - expect fight([artur], [uruk]) == drawn and quickest([]) == []
