# The library's turn order runs the exchanges.
options:
  pass_the_turn: {patch: true, name: Elective turn order, default: true, source: Turn Order}

sheets:
  turn_order:
    patch: true
    shown: false
    derived:
      sides: {value: unique(side_of(who) for who in able if who is actor and not who.is_obstacle)}
    fight: {start: start_conflict, play: play_turn}
  actor:
    fields:
      has_acted: {type: bool, default: false, shown: false, text: In this exchange.}
      consequences_taken: {type: int, default: 0, shown: false, text: In this conflict.}
    triggers:
      - when: started turn
        steps: self.has_acted = false
      - when: ended fight
        if: self is character
        steps: collect_owed(self)

procedures:
  can_act:
    patch: true
    value: who is actor and who.standing and not (who is npc and who.obstacle == block)
  side_of:
    patch: true
    value: first("the ${each.side}" for each in every(actor) if each == who)
  start_fight: {patch: true, group: ""}
  join_fight: {patch: true, name: Join the conflict, group: Conflicts}
  next_turn: {patch: true, group: ""}
  end_fight: {patch: true, name: End the conflict, group: ""}

  start_conflict:
    name: Start a conflict
    group: Conflicts
    text: Whoever has acted picks who goes next. Each has one action in an exchange, and defends as often as needed.
    source: Conflicts; Turn Order
    params:
      party: {type: list of actor, name: Heroes}
      foes: {type: list of actor, name: Opposition}
      opener: {type: actor or none, default: none, name: Goes first}
    gives: turn_order
    steps:
      - require: not any(party where it in foes)
        else: Nobody can be on both sides.
      - for: who
        in: party + foes
        do:
          - must_be_in_play(who)
          - who.side = heroes if who in party else opposition
          - who.has_acted = false
          - who.consequences_taken = 0
      - say: A conflict begins.
      - return start_fight(((party + foes) where it == opener) + party + foes)

  play_turn:
    name: Attack and pass the turn
    text: Whoever is up attacks, if they can, as everyone does in a trial fight.
    origin: ruling
    params: {conflict: turn_order}
    steps:
      - require: not conflict.over
        else: The conflict is over.
      - for: who
        in: every(actor) where it == conflict.acting
        do:
          - for: deed
            in: actions(who) where it.id == "attack"
            do: use(deed)
      - if: not conflict.over
        then: next_turn(conflict)

  concede:
    group: Conflicts
    by: players
    text: Leaves a conflict on your own terms, for a fate point and another for each consequence taken in it.
    source: Conceding
    params: {who: actor}
    steps:
      - must_be_in_play(who)
      - require: in_conflict(who)
        else: ${who} is not in a conflict.
      - who.presence = conceded
      - who.owed += 1 + who.consequences_taken
      - say: ${who} concedes, and earns ${1 + who.consequences_taken} in fate points for afterwards.

  in_conflict:
    source: Conflicts
    params: {who: actor}
    value: any(every(turn_order) where who in it.fighters and not it.over)

  must_have_action:
    source: Turn Order
    params: {who: actor}
    steps:
      - must_be_in_play(who)
      - require: not (who.has_acted and in_conflict(who))
        else: ${who} has already acted in this exchange.

examples:
  - name: each has one action in an exchange, and picks who goes next
    answers: [Bo, Bo]
    steps:
      - let ann = new character(name="Ann")
      - let bo = new character(name="Bo")
      - let rat = new npc(name="Rat")
      - refused: start_conflict([ann], [ann])
        because: both sides
      - let conflict = start_conflict([ann, bo], [rat], rat)
      - expect conflict.acting == rat
      - next_turn(conflict)
      - bo.help(ann)
      - refused: bo.attack(rat, fight)
        because: already acted
      - next_turn(conflict)
      - next_turn(conflict)
      - expect conflict.round == 2 and conflict.acting == bo and not bo.has_acted
  - name: a conflict can play itself, with an attack in each turn
    seed: 1
    steps:
      - let ann = new character()
      - let rat = new npc()
      - let conflict = start_conflict([ann], [rat])
      - while: not conflict.over
        do: play_turn(conflict)
      - expect ann.standing != rat.standing
      - refused: play_turn(conflict)
        because: is over
  - name: conceding an attack earns a point, and one for each consequence of this conflict, at its end
    answers: [mild, Old Cut, moderate, Cracked Rib, concede]
    steps:
      - let ann = new character()
      - let rat = new npc()
      - refused: concede(ann)
        because: not in a conflict
      - take_hit(ann, 2)
      - let conflict = start_conflict([ann], [rat], rat)
      - take_hit(ann, 4)
      - rat.attack(ann, fight)
      - expect conflict.over and ann.presence == conceded and ann.fate_points == 3
      - end_fight(conflict)
      - expect ann.fate_points == 5
