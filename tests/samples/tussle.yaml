# Fights whose chances can be worked out by hand. Each turn, a coin says which side loses a point of health.
format: 1
id: tussle
title: Tussle
sheets:
  creature:
    fields:
      name: {type: text, default: '""'}
      team: {type: heroes | rats, default: rats}
      health: {type: int, default: 1, min: 0, max: 3}
    display:
      bars:
        Health: {value: health, max: 3}
      side: team
      down: health == 0
    actions:
      hit:
        params: {foe: creature}
        steps:
          - foe.health -= 1
          - say: ${self} hits ${foe}.
  tussle:
    shown: false
    fields:
      hero: creature
      rat: creature
      rounds: {type: int, default: 0}
      truce: {type: bool, default: false}
    fight:
      order: "[hero, rat]"
      round: max(1, rounds)
      over: hero.health == 0 or rat.health == 0
      winner: ("the heroes" if rat.health == 0 else "the rats")
      start: start_tussle
      turn: toss
procedures:
  start_tussle:
    params:
      hero: creature
      rat: creature
      truce: {type: bool, default: false}
    steps:
      - require: hero != rat
        else: Nobody fights themselves.
      - new tussle(hero=hero, rat=rat, truce=truce)
  toss:
    params: {scene: tussle}
    steps:
      - scene.rounds += 1
      - if: scene.truce
        then: return
      - if: 1d2 == 1
        then: scene.hero.hit(scene.rat)
        else: scene.rat.hit(scene.hero)
