# A fight that is small enough to work out by hand. Ada hits on half of her swings, and the rat never misses.
format: 1
id: pit
title: The pit
sheets:
  creature:
    fields:
      name: text
      team: {type: good_folk | vermin, default: vermin}
      vigour: {type: int, default: 1}
      health: {type: int, default: vigour, min: 0, max: vigour}
    display:
      bars:
        Health: {value: health, max: vigour}
      side: team
      down: health == 0
    actions:
      swing:
        params: {foe: creature}
        steps:
          - if: 1d2 == 2
            then: foe.health -= 1
      bite:
        params: {foe: creature}
        uses: 5
        steps: foe.health -= 1
  brawl:
    fields:
      fighters: list of creature
      round: {type: int, default: 0}
    derived:
      teams: unique(x.team for x in fighters if x.health > 0)
      over: len(teams) < 2
    fight:
      order: fighters
      round: round
      over: over
      winner: first(teams)
      start: start_brawl
      turn: next_round
      end: end_brawl
roster:
  ada: {sheet: creature, name: Ada, team: good_folk, vigour: 2}
  rat: {sheet: creature, name: Rat}
procedures:
  start_brawl:
    params: {fighters: list of creature}
    value: new brawl(fighters=fighters)
  next_round:
    params: {scene: brawl}
    steps:
      - scene.round += 1
      - for: one
        in: scene.fighters
        do:
          - let foe = first(scene.fighters where it.team != one.team and it.health > 0)
          - if: one.health > 0 and foe != none
            then:
              - if: one.team == good_folk
                then: one.swing(foe)
                else: one.bite(foe)
  end_brawl:
    params: {scene: brawl}
    steps:
      - for: one
        in: scene.fighters
        do: one.health = one.vigour
      - remove scene
  fight:
    text: Gives the health that the first fighter is left with.
    params:
      fighters: {type: list of creature, default: [ada, rat]}
    steps:
      - let scene = start_brawl(fighters)
      - while: not scene.over
        do: next_round(scene)
      - let left = fighters[0].health
      - end_brawl(scene)
      - return left
