types:
  cost: an_action | a_bonus_action | a_reaction

tables:
  cost_name:
    source: Playing the Game, Actions
    rows: {an_action: action, a_bonus_action: bonus action, a_reaction: reaction}

procedures:
  can_pay:
    source: Playing the Game, Actions
    text: Outside a fight, nobody counts actions.
    params: {who: creature, price: cost}
    gives: bool
    steps:
      - if: price == a_reaction
        then: return who.can_react
      - return not who.incapacitated and (world.acting == none or (world.acting == who and (price not in world.spent
        or (price == an_action and who.has(effects.surging) and len(world.spent where it == price) < 2))))

  must_have:
    source: Playing the Game, Actions
    params: {who: creature, price: cost}
    steps:
      - require: can_pay(who, price)
        else: ${who.name} has no ${cost_name(price)} to spend.

  must_have_the_turn:
    source: Playing the Game, Your Turn
    params: {who: creature}
    steps:
      - require: world.acting == who
        else: It is not ${who.name}'s turn.

  pay:
    source: Playing the Game, Actions
    params: {who: creature, price: cost}
    steps:
      - if: world.acting == none
        then: return
      - if: price == a_reaction
        then: who.reacted = true
        else: world.spent += [price]

  movement_left:
    source: Playing the Game, Movement and Position
    params: {who: creature}
    gives: int
    steps:
      - if: who.life != alive or world.acting not in [none, who]
        then: return 0
      - return who.speed * (1 + world.dashes) - world.moved

  must_have_movement:
    source: Playing the Game, Movement and Position
    params: {who: creature}
    steps:
      - require: movement_left(who) >= 5
        else: ${who.name} has no movement left.

  spend_movement:
    source: Playing the Game, Movement and Position
    params: {who: creature, length: int}
    steps:
      - if: world.acting == who
        then: world.moved += length

  whose_turn:
    source: Playing the Game, The Order of Combat
    gives: creature
    steps:
      - require: world.acting != none
        else: No fight is going on.
      - return world.acting

  begin_turn:
    source: Playing the Game, Your Turn
    params: {who: creature}
    steps:
      - world.acting = who
      - world.fighting = true
      - world.had_turn = world.order[:first(0..len(world.order) - 1 where world.order[it] == who) or 0]
      - who.reacted = false
      - if: who.life != dead
        then:
          - say: It is ${who.name}'s turn.
          - if: who.at not in world.battlefield
            then:
              - say: ${who.name} is off the map, at ${who.at}, and cannot move until put back on it.
      - start turn for who
      - emit starting_somewhere(who=who)
      - if: who is character and who.life == dying
        then: death_save(who)

  next_turn:
    source: Playing the Game, The Order of Combat
    name: End of turn
    text: Ends this turn and begins the next living creature's, or ends the fight if one side is down.
    group: Fight
    steps:
      - must_be_fighting()
      - let who = world.acting
      - if: who != none
        then:
          - if: who.life != dead
            then:
              - repeat_saves(who)
              - stumble(who)
          - end turn for who
      - clear_turn()
      - if: result() != drawn or not any(world.order where it.standing)
        then:
          - end_fight()
          - return
      - let order = unique(world.order)  # A correction by hand may name someone twice.
      - let next = first(order[n] for n in 1..len(order) - 1 if order[n - 1] == who)
      - if: who not in world.order
        then: next = first(world.order where it not in world.had_turn)
      - if: next == none
        then:
          - wait 1 round
          - world.round_number += 1
      - let following = next or world.order[0]
      - begin_turn(following)
      # The dead keep their places, since effects may be timed by their turns.
      - if: following.life == dead
        then: next_turn()

  clear_turn:
    source: Playing the Game, Your Turn
    steps:
      - world.spent = []
      - world.attacks_left = 0
      - world.moved = 0
      - world.dashes = 0
      - world.surged = false
      - world.slot_casters = []

  play_turn:
    source: Playing the Game, Your Turn
    text: Asks the creature whose turn it is what it does until it is done, then passes the turn on.
    group: Fight
    steps:
      - let who = world.acting
      - while: who != none and who.standing and len(who.foes) > 0
        do:
          - ask: choice
            text: What does ${who.name} do?
            from: actions(who, turn)
            by: who
          - use(choice)
          - if: choice.id == "done"
            then: return
      - next_turn()

examples:
  - name: initiative orders the turns, the surprised have disadvantage, and a round is 6 seconds
    dice: [12, 3, 10]
    steps:
      - start_fight([pell], [ogre], surprised=party)
      - expect world.order == [ogre, pell]
      - join_fight(wolf)
      - refused: pell.dodge()
      - next_turn()
      - next_turn()
      - expect world.acting == wolf
      - next_turn()
      - expect world.acting == ogre and now == 6 seconds
  - name: nobody has two places in the order, and the turn passes the dead even if somebody does
    dice: [20, 15, 10]
    steps:
      - start_fight([pell], [wolf, ogre])
      - place(wolf)
      - expect len(world.order) == 3
      - die(wolf)
      - world.order = [pell, wolf, wolf, ogre]
      - next_turn()
      - expect world.acting == ogre
  - name: a refusal names what has been spent
    dice: [20, 1, 1]
    steps:
      - start_fight([brannoc], [ogre])
      - brannoc.dodge()
      - refused: brannoc.search()
        because: has no action to spend
      - features.second_wind.recover(brannoc)
      - refused: features.second_wind.recover(brannoc)
        because: has no bonus action to spend
      - brannoc.reacted = true
      - refused: must_have(brannoc, a_reaction)
        because: has no reaction to spend
  - name: a dying character saves as the turn starts, and is healed first by a cleric left to choose
    dice: [20, 10, 5]
    steps:
      - deal_damage(pell, 38, fire)
      - start_fight([odile], [ogre])
      - join_fight(pell)
      - expect spell_worth(odile, healing_word) == 60 and movement_left(ogre) == 0
      - next_turn()
      - next_turn()
      - expect pell.death_failures == 1
  - name: a turn that ends in another's square topples all but the larger
    dice: [20, 1]
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = brannoc.at
      - next_turn()
      - next_turn()
      - expect brannoc.has(conditions.prone) and not ogre.has(conditions.prone)
