sheets:
  encounter:
    text: The units take turns in the order given, until one side is left or a whole round passes idly.
    source: Encounter Layout
    origin: ruling
    fields:
      order: {type: list of unit, text: Whoever is next comes first.}
      idle_turns: {type: int, default: 0, shown: false}
    derived:
      sides: unique(member.side for member in order if member.standing)
      over: len(sides) < 2 or idle_turns >= len(order)
      winner: sides[0] if len(sides) == 1 else "nobody"

procedures:
  start_encounter:
    group: Encounters
    text: Begins an encounter, to be played a turn at a time. The units act in the order given.
    origin: ruling
    params:
      units: list of unit
      layout: {type: map of terrain or none, default: none, text: A map to lay out first.}
    gives: encounter
    steps:
      - require: len(units) > 0 and len(unique(units)) == len(units)
        else: An encounter needs units, and none of them twice.
      - if: layout != none
        then: lay_out(layout)
      - for: member
        in: units
        do:
          - require: not member.standing or has_room(member, member.spaces)
            else: There is no room for ${member.name} at ${member.at}.
      - return new encounter(order=units)

  take_turn:
    group: Encounters
    text: One Move and one action, in either order. Gives whether the unit did anything.
    source: Encounter Layout
    origin: ruling
    params:
      actor: unit
    gives: bool
    steps:
      - start turn for actor
      - let may_move = true
      - let may_act = true
      - let busy = false
      - while: actor.standing and (may_move or may_act)
        do:
          - let moves = actions(actor, move) if may_move else []
          - let deeds = actions(actor, action) if may_act else []
          - ask: choice
            text: What does ${actor.name} do?
            from: moves + deeds + actions(actor, free)
            by: actor
          - may_move = may_move and choice not in moves
          - may_act = may_act and choice not in deeds
          - busy = use(choice) or busy
      - end turn for actor
      - return busy

  next_turn:
    group: Encounters
    text: Plays the turn of whoever is next.
    origin: ruling
    params:
      battle: encounter
    steps:
      - let actor = battle.order[0]
      - battle.order = battle.order[1:] + [actor]
      - let busy = actor.standing and take_turn(actor)
      - battle.idle_turns = 0 if busy else battle.idle_turns + 1

  fight:
    group: Encounters
    text: Plays a whole encounter, and gives the side that is left, or "nobody".
    origin: ruling
    params:
      units: list of unit
      layout: {type: map of terrain or none, default: none, text: A map to lay out first.}
    gives: text
    steps:
      - let battle = start_encounter(units, layout)
      - while: not battle.over
        do: next_turn(battle)
      - end encounter
      - say: The encounter is won by ${battle.winner}.
      - remove battle
      - return battle.winner

examples:
  - name: starting an encounter plays no turn
    steps:
      - let blue = new unit(name="Blue", at=cell(0, 0))
      - let red = new unit(name="Red", at=cell(4, 0))
      - let battle = start_encounter([red, blue])
      - expect battle.order == [red, blue] and not battle.over and red.at == cell(4, 0)
      - refused: start_encounter([red, red])
        because: twice
  - name: a unit moves up and strikes in one turn
    dice: [6, 6, 1]
    steps:
      - let blue = new unit(name="Blue", at=cell(0, 0))
      - let red = new unit(name="Red", at=cell(4, 0), health=1)
      - expect fight([blue, red]) == "Blue"
      - expect blue.at == cell(3, 0)
  - name: a turn has only one Move
    answers: [move, "3, 0", pass]
    steps:
      - let walker = new unit(at=cell(0, 0))
      - take_turn(walker)
      - expect walker.at == cell(3, 0)
  - name: foes who cannot get at each other give up
    steps:
      - let blue = new unit(name="Blue", at=cell(7, 12))
      - let red = new unit(name="Red", at=cell(8, 12))
      - expect fight([blue, red], maps.training_ground) == "nobody"
  - name: foes with no dice to roll give up
    steps:
      - let blue = new unit(name="Blue", at=cell(0, 0), dexterity=0, attack_skill=0)
      - let red = new unit(name="Red", at=cell(3, 0), dexterity=0, attack_skill=0)
      - expect fight([blue, red]) == "nobody"
  - name: two units cannot start in one space
    steps:
      - refused: fight([new unit(at=cell(0, 0)), new unit(at=cell(0, 0))])
        because: no room
