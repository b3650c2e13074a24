sheets:
  encounter:
    text: The units take turns in the order given, until one side is left or a whole round passes idly.
    source: Encounter Layout
    origin: ruling
    fields:
      order: {type: list of unit, text: Whoever is next comes first.}
      idle_turns: {type: int, default: 0, shown: false}
      opposed: {type: bool, default: len(unique(member.side for member in order)) > 1, shown: false}
      announced: {type: bool, default: false, shown: false, text: Its end has been told.}
      round_number: {type: int, default: 1, shown: false}
      turns_gone: {type: int, default: 0, shown: false, text: "In this round, with those of the fallen."}
      in_turn: {type: unit or none, default: none, shown: false}
    derived:
      sides: unique(member.side for member in order if member.standing)
      over: len(sides) < 2 or idle_turns >= len(order)
      winner: sides[0] if len(sides) == 1 else "nobody"
      # Units may go on taking turns after an idle round, or with nobody to fight, but not once a side has won.
      decided: {value: len(sides) < (2 if opposed else 1), shown: false}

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
      - find_places(units)
      - must_all_have_room(units)
      - remove (every(encounter) where it.over and any(member in units for member in it.order))
      # Targets are offered oldest first, so the oldest keeps the plain name.
      - let by_age = every(unit) where it in units
      - for: place
        in: 1..len(by_age) - 1
        do: tell_apart(by_age[place], by_age[:place])
      - say: "An encounter begins, with turns in this order: ${(member.name for member in units)}."
      - return new encounter(order=units)

  must_all_have_room:
    origin: ruling
    params:
      units: list of unit
    steps:
      - for: member
        in: units where it.standing
        do:
          - must_be_present(member)
          - require: has_room(member, member.spaces)
            else: There is no room for ${member.name} at ${member.at}.

  tell_apart:
    text: Numbers a unit that has another's name.
    origin: ruling
    params:
      member: unit
      others: list of unit
    steps:
      - if: any(others where it.name == member.name)
        then:
          - let taken = (other.name for other in every(unit))
          - let name = (("${member.name} ${n}" for n in 2..len(taken) + 1) - taken)[0]
          - say: Two units are called ${member.name}, so the one at ${member.at} is now ${name}.
          - member.name = name

  current_encounter:
    origin: ruling
    gives: encounter
    steps:
      - require: len(every(encounter)) > 0
        else: No encounter is going on. Start one first.
      - return every(encounter)[-1]

  take_turn:
    name: Take a turn out of order
    group: Encounters
    text: One Move and one action, in either order. Gives whether the unit did anything.
    source: Encounter Layout
    origin: ruling
    params:
      actor: unit
    gives: bool
    steps:
      - if: not actor.present
        then:
          - say: ${actor.name} is off the map, at ${actor.spaces}, and is passed over.
          - return false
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
    text: Plays the turn of whoever is next, in the newest encounter unless you name another.
    origin: ruling
    params:
      battle: &current {type: encounter, default: current_encounter()}
    steps:
      - require: not battle.decided
        else: This encounter is over, and was won by ${battle.winner}. End it, or start another.
      - battle.announced = false
      - let fallen = min(0..len(battle.order) - 1 where battle.order[it].standing)
      - let actor = battle.order[fallen]
      - battle.order = battle.order[fallen + 1:] + battle.order[:fallen + 1]
      - let gone = battle.turns_gone + fallen + 1
      - battle.round_number += 1 if gone > len(battle.order) else 0
      - battle.turns_gone = gone - len(battle.order) if gone > len(battle.order) else gone
      - battle.in_turn = actor
      - let busy = take_turn(actor)
      - battle.in_turn = none
      - battle.idle_turns = 0 if busy else battle.idle_turns + fallen + 1
      - if: battle.decided or battle.idle_turns >= len(battle.order)
        then: announce_end(battle)

  is_between_rounds:
    text: Whether the next turn will begin a round.
    origin: ruling
    params:
      battle: encounter
    steps:
      - let waiting = battle.order[:max(0, len(battle.order) - battle.turns_gone)]
      - return battle.in_turn == none and not (battle.decided or battle.announced or any(waiting where it.standing))

  announce_end:
    text: Says once who has won.
    origin: ruling
    params:
      battle: encounter
    steps:
      - if: battle.announced
        then: return
      - battle.announced = true
      - if: battle.over and len(battle.sides) > 1
        then:
          - say: Nobody has done anything for a whole round.
      - say: The encounter is over, and ${"is won by ${battle.winner}" if len(battle.sides) == 1 else "nobody has won"}.
        secret: false

  end_encounter:
    group: Encounters
    text: Ends an encounter, won or not. Gives the side that is left, or "nobody".
    origin: ruling
    params:
      battle: *current
    gives: text
    steps:
      - announce_end(battle)
      - end encounter
      - remove battle
      - return battle.winner

  fight:
    name: Play a whole encounter
    group: Encounters
    text: Plays a whole encounter, and gives the side that is left, or "nobody".
    origin: ruling
    params:
      units: list of unit
      layout: {type: map of terrain or none, default: none, text: A map to lay out first.}
    gives: text
    steps:
      - let battle = start_encounter(units, layout)
      # A unit that cannot get at its foes may pace between two spaces, and then no round is idle.
      - let stands = [] as list of list of cell
      - while: not battle.over
        do:
          - let before = (member.at for member in units)
          - let health = (member.health for member in units)
          - next_turn(battle)
          - let after = (member.at for member in units)
          - if: health != (member.health for member in units)
            then: stands = []
          - if: after != before
            then: stands += [after]
          - if: len(stands where it == after) >= 10
            then:
              - say: The units have come back to the same spaces ten times with nobody hurt, so they give up.
              - break
      - return end_encounter(battle)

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
      - let pair = [new unit(at=cell(0, 0)), new unit(at=cell(0, 0))]
      - refused: must_all_have_room(pair)
        because: no room
      - start_encounter(pair)
      - expect (member.at for member in pair) == [cell(0, 0), cell(0, 1)]
  - name: foes who cannot hurt each other give up
    dice: []
    steps:
      - let blue = new unit(name="Blue", at=cell(0, 0), reduction=1)
      - expect fight([blue, new unit(name="Red", at=cell(9, 5), reduction=1)]) == "nobody"
  - name: a second encounter puts a finished one away, and has the next turn
    dice: [6, 6, 1, 6, 6, 1]
    steps:
      - refused: next_turn()
        because: No encounter is going on
      - let blue = new unit(name="Blue", at=cell(0, 0))
      - start_encounter([blue, new unit(name="Red", at=cell(1, 0), health=1)])
      - next_turn()
      - refused: next_turn()
        because: was won by Blue
      - let green = new unit(name="Green", at=cell(0, 1))
      - let battle = start_encounter([blue, green])
      - next_turn()
      - expect every(encounter) == [battle] and green.health == 4
      - expect end_encounter() == "nobody" and every(encounter) == []
  - name: the fallen are passed by, and an encounter with nobody left can still be ended
    steps:
      - let battle = start_encounter([vega, lookout, orrin])
      - vega.health = 0
      - next_turn()
      - expect battle.order == [orrin, vega, lookout]
      - battle.order = []
      - refused: next_turn()
        because: is over
      - expect end_encounter() == "nobody"
  - name: a unit that is off the map is named, and holds nobody up
    steps:
      - let battle = start_encounter([lookout, vega, crawler], maps.quarry)
      - lookout.at = cell(40, 2)
      - refused: move(lookout, cell(1, 1))
        because: Lookout is off the map
      - refused: attack(vega, lookout, reach=50)
        because: Lookout is off the map
      - refused: start_encounter([vega, lookout])
        because: Lookout is off the map
      - start turn for lookout
      - expect not has_shot(lookout, lookout.spaces)
      - expect not take_turn(lookout) and take_turn(vega) and vega.foes == [crawler]
  - name: what a larger map leaves behind is in nobody's way
    steps:
      - lay_out(maps.training_ground)
      - new cover(at=cell(0, 12), grade=light)
      - new mine(at=cell(1, 12))
      - new field(at=cell(2, 12), damage=1)
      - let stray = new unit(at=cell(3, 12))
      - expect fight([vega, lookout], maps.quarry) != "nobody" and not stray.slowed
  - name: units of one name are numbered
    steps:
      - let battle = start_encounter(new unit(name="Rat", at=cell(x, 0)) for x in 0..1)
      - expect (member.name for member in battle.order) == ["Rat", "Rat 2"]
  - name: a whole encounter ends though a unit paces between two foes
    # Whichever Red is nearer, the way to it leads Blue nearer to the other.
    steps:
      - for: spot
        in: (cell(x, 1) for x in 1..8) + [cell(1, 2)] + (cell(x, 3) for x in 1..9)
        do: new cover(grade=heavy, at=spot)
      - let blue = new unit(name="Blue", at=cell(4, 0), damage=0)
      - let reds = (new unit(name="Red", at=spot, speed_bonus=-3, damage=0) for spot in [cell(2, 2), cell(9, 4)])
      - expect fight([blue] + reds) == "nobody" and blue.at == cell(7, 0)
