format: 1
title: Turn order
text: Rounds of turns, in a fixed order or passed from one to the next.

options:
  pass_the_turn:
    default: false
    text: Whoever has just acted picks who goes next, from those who have not acted this round.

clock:
  periods: [fight, turn ends with fight]

sheets:
  turn_order:
    fields:
      name: {type: text, default: Turn order}
      fighters: list of sheet
      acted: {type: list of sheet, default: [], text: Those whose turn has come this round.}
      acting: {type: sheet or none, default: none}
      round: {type: int, default: 1}
    derived:
      able: {value: fighters where it in every(sheet) and can_act(it), shown: false}
      waiting: able - acted
      sides: {value: unique(side_of(who) for who in able), shown: false}
      over: len(sides) < 2
    fight:
      order: unique(acted + fighters) if options.pass_the_turn else fighters
      acting: acting
      round: round
      over: over
      winner: first(sides)
      start: start_fight
      turn: next_turn
      end: end_fight

events:
  new_round:
    text: Everyone has acted, and another round begins.
    fields: {fight: turn_order}

procedures:
  can_act:
    text: Whether someone is still in the fight.
    params: {who: sheet}
    gives: bool
    value: true

  side_of:
    text: Whose side someone is on. A fight is over when only one side can act.
    params: {who: sheet}
    value: who

  in_turn_order:
    text: The fighters, in the order that they act.
    params: {fighters: list of sheet}
    gives: list of sheet
    value: fighters

  start_fight:
    group: Turns
    text: Begins the first round.
    params: {fighters: list of sheet}
    steps:
      - require: len(every(turn_order)) == 0
        else: A fight is already on. End it first.
      - let fight = new turn_order(fighters=in_turn_order(unique(fighters)))
      - require: not fight.over
        else: A fight needs two sides that can act.
      - start fight
      - give_turn(fight, fight.waiting[0])
      - return fight

  join_fight:
    group: Turns
    text: Adds someone at the end of the order.
    params: {fight: turn_order, who: sheet}
    steps:
      - require: who not in fight.fighters
        else: ${who} is already in the fight.
      - fight.fighters += [who]

  next_turn:
    group: Turns
    text: Ends this turn and begins the next.
    params: {fight: turn_order}
    steps:
      - require: not fight.over
        else: The fight is over.
      - let last = first(fight.acted where it == fight.acting and it in every(sheet))
      - if: last != none
        then: end turn for last
      - if: len(fight.waiting) == 0 and not fight.over
        then:
          - fight.acted = []
          - fight.round += 1
          - say: Round ${fight.round} begins.
          - emit new_round(fight=fight)
      - if: fight.over
        then: return
      - if: options.pass_the_turn and last != none and len(fight.waiting) > 1
        then:
          - ask: who
            text: Who goes after ${last}?
            from: fight.waiting
            by: last
            default: fight.waiting[0]
          - give_turn(fight, who)
        else: give_turn(fight, fight.waiting[0])

  give_turn:
    params: {fight: turn_order, who: sheet}
    steps:
      - fight.acting = who
      - fight.acted += [who]
      - say: It is ${who}'s turn.
      - start turn for who

  end_fight:
    group: Turns
    text: Ends the fight as it stands.
    params: {fight: turn_order}
    steps:
      - end fight
      - remove fight
