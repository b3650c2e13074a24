format: 1
id: turns-example
include: [turns]

sheets:
  creature:
    fields:
      name: text
      team: heroes | foes
      speed: int
      health: {type: int, default: 3}
      bleeding: {type: bool, default: false}
    triggers:
      - when: ended turn
        if: self.bleeding
        steps: self.health -= 3

procedures:
  can_act:
    patch: true
    value: who is creature and who.health > 0
  side_of:
    patch: true
    value: who.team if who is creature else none
  in_turn_order:
    patch: true
    value: sorted(fighters by -it.speed if it is creature else 0)

roster:
  ada: {sheet: creature, name: Ada, team: heroes, speed: 3}
  bo: {sheet: creature, name: Bo, team: heroes, speed: 1}
  rat: {sheet: creature, name: Rat, team: foes, speed: 2}

examples:
  - name: the fastest goes first, and whoever is down is passed over
    steps:
      - let brawl = start_fight([bo, rat, ada])
      - expect brawl.acting == ada
      - next_turn(brawl)
      - expect brawl.acting == rat and brawl.round == 1
      - bo.health = 0
      - next_turn(brawl)
      - expect brawl.acting == ada and brawl.round == 2
  - name: whoever acted picks who goes next, and who opens the next round
    options: {pass_the_turn: true}
    answers: [Bo, Rat]
    steps:
      - let brawl = start_fight([ada, bo, rat])
      - next_turn(brawl)
      - expect brawl.acting == bo
      - next_turn(brawl)
      - expect brawl.acting == rat and brawl.round == 1
      - next_turn(brawl)
      - expect brawl.acting == rat and brawl.round == 2
  - name: a fight is over when one side is left
    steps:
      - let brawl = start_fight([rat, bo])
      - rat.bleeding = true
      - next_turn(brawl)
      - expect brawl.over
      - refused: next_turn(brawl)
        because: is over
      - end_fight(brawl)
      - expect len(every(turn_order)) == 0
  - name: fighters may come and go
    steps:
      - refused: start_fight([ada, bo])
        because: two sides
      - let brawl = start_fight([ada, rat])
      - refused: start_fight([bo, rat])
        because: already on
      - join_fight(brawl, bo)
      - refused: join_fight(brawl, bo)
        because: already in
      - remove ada
      - next_turn(brawl)
      - next_turn(brawl)
      - expect brawl.acting == bo
