types:
  cost: an_action | a_bonus_action | a_reaction
  outcome: won | lost | drawn

sheets:
  world:
    fields:
      battlefield: {type: map of terrain, default: maps.ruined_hall, shown: false}
      sunlight: {type: bool, default: false}
      order: {type: list of creature, default: [], text: "Everyone on the battlefield, by initiative."}
      acting: {type: creature or none, default: none}
      spent: {type: list of cost, default: [], shown: false}
      attacks_left: {type: int, default: 0, shown: false}
      moved: {type: int, default: 0, shown: false}
      dashes: {type: int, default: 0, shown: false}
      surged: {type: bool, default: false, shown: false}
      slot_casters: {type: list of creature, default: [], shown: false, text: Who has spent a slot in this turn.}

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
      - return not who.incapacitated and (world.acting == none or (world.acting == who and price not in world.spent))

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

  roll_initiative:
    source: Playing the Game, Initiative
    params:
      who: creature
      surprised: {type: bool, default: false}
    steps:
      - let unseen = who.has(conditions.invisible)
      - return d20_test(who, check, dexterity, who.initiative, unseen, surprised or who.incapacitated).total

  roller_for:
    source: Playing the Game, Initiative
    text: The first of a group of identical monsters rolls for them all.
    params: {who: creature}
    gives: creature
    steps:
      - return first(x for x in world.order if who is monster and x is monster and who.copy_of != none
        and x.copy_of == who.copy_of and x.side == who.side) or who

  place:
    origin: ruling
    text: Puts a creature on its side's first free starting square, or else on the nearest free one.
    params: {who: creature}
    steps:
      - let start = party_start if who.side == party else monster_start
      - let starts = (c for c in world.battlefield.cells if world.battlefield[c] == start)
      - let square = first(c for c in starts if occupant(c) == none)
      - if: square == none
        then:
          - let free = (c for c in world.battlefield.cells if not solid(c) and occupant(c) == none)
          - require: len(free) > 0
            else: There is no room on the map for ${who.name}.
          - who.at = min(c for c in free by distance(c, first(starts) or c))
        else: who.at = square
      - world.order += [who]

  start_fight:
    source: Playing the Game, The Order of Combat
    text: Places both sides, rolls initiative and begins the first turn. Ties go to the party, as listed.
    group: Fight
    params:
      heroes: list of creature
      enemies: list of creature
      battlefield: {type: map of terrain, default: maps.ruined_hall}
      surprised: {type: team or none, default: none}
    steps:
      - require: world.acting == none
        else: A fight is going on already.
      - require: len(heroes) > 0 and len(enemies) > 0 and len(unique(heroes + enemies)) == len(heroes + enemies)
        else: A fight needs two sides, and nobody twice. Use copy or spawn for several of one monster.
      - world.battlefield = battlefield
      - world.order = []
      - for: who
        in: heroes + enemies
        do:
          - who.side = party if who in heroes else monsters
          - place(who)
      - say: Everyone rolls for initiative.
      - let rollers = (x for x in world.order if roller_for(x) == x)
      - let ranked = sorted(x for x in rollers by -roll_initiative(x, x.side == surprised))
      - world.order = (x for roller in ranked for x in world.order if roller_for(x) == roller)
      - say: "Initiative: ${(x.name for x in world.order)}."
      - begin_turn(world.order[0])

  join_fight:
    origin: ruling
    text: A latecomer acts last in each round.
    group: Fight
    params: {who: creature}
    steps:
      - require: world.acting != none and who not in world.order
        else: ${who.name} has no fight to join.
      - place(who)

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
      - who.reacted = false
      - if: who.life != dead
        then:
          - say: It is ${who.name}'s turn.
      - start turn for who
      - if: who is character and who.life == dying
        then: death_save(who)

  next_turn:
    source: Playing the Game, The Order of Combat
    text: Ends this turn and begins the next living creature's, or ends the fight if one side is down.
    group: Fight
    steps:
      - let who = whose_turn()
      - if: who.life != dead
        then:
          - repeat_saves(who)
          - stumble(who)
      - end turn for who
      - clear_turn()
      - if: result() != drawn or not any(x.standing for x in world.order)
        then:
          - end_fight()
          - return
      - let next = first(world.order[n] for n in 1..len(world.order) - 1 if world.order[n - 1] == who)
      - if: next == none
        then: wait 1 round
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
      - let who = whose_turn()
      - while: who.standing and len(who.foes) > 0
        do:
          - ask: choice
            text: What does ${who.name} do?
            from: actions(who, turn)
            by: who
          - use(choice)
          - if: choice.id == "done"
            then: return
      - next_turn()

  result:
    source: Playing the Game, Ending Combat
    gives: outcome
    steps:
      - let sides = unique(x.side for x in world.order if x.standing)
      - return won if sides == [party] else lost if sides == [monsters] else drawn

  end_fight:
    source: Playing the Game, Ending Combat
    group: Fight
    steps:
      - require: world.acting != none
        else: No fight is going on.
      - say: The fight is over.
      - clear_turn()
      - world.acting = none
      - end fight
      - for: who
        in: world.order
        do: who.reacted = false

  fight:
    source: Playing the Game, Combat
    text: A whole fight, as it ends for the heroes. It is drawn if both sides fall, or nobody wins in 100 rounds.
    params:
      heroes: list of creature
      enemies: list of creature
      battlefield: {type: map of terrain, default: maps.ruined_hall}
      surprised: {type: team or none, default: none}
    gives: outcome
    steps:
      - start_fight(heroes, enemies, battlefield, surprised)
      - let limit = now + 100 rounds
      - while: world.acting != none and now < limit
        do: play_turn()
      - if: world.acting != none
        then: end_fight()
      - return result()

  duel:
    origin: ruling
    text: Two creatures fight toe to toe to the end, which keeps exact odds within reach.
    params: {hero: creature, enemy: creature}
    gives: outcome
    steps:
      - start_fight([hero], [enemy], maps.toe_to_toe)
      - while: world.acting != none
        do: play_turn()
      - return result()

  spawn:
    source: Monsters, Running a Monster
    text: Numbered copies of a monster.
    group: Fight
    params:
      kind: roster of monster
      count: {type: int, default: 1, from: 1..20}
    gives: list of monster
    steps:
      - let made = [] as list of monster
      - let earlier = len(x for x in every(monster) if x.copy_of == kind)
      - for: n
        in: 1..count
        do:
          - let one = copy(roster[kind])
          - one.name = "${one.name} ${earlier + n}"
          - one.copy_of = kind
          - made += [one]
      - return made
