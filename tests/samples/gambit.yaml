# A fight with a choice. A lunge wins one time in four and a feint three. Waiting leaves it to a coin, on the next turn.
format: 1
id: gambit
title: Gambit
sheets:
  creature:
    fields:
      name: {type: text, default: '""'}
      team: {type: heroes | rats, default: rats}
      health: {type: int, default: 1, min: 0}
      guile: {type: int, default: 0, secret: true}
    display:
      side: team
      down: health == 0
  bout:
    shown: false
    fields:
      hero: creature
      rat: creature
      waited: {type: bool, default: false}
    fight:
      order: "[hero, rat]"
      over: hero.health == 0 or rat.health == 0
      winner: ("the heroes" if rat.health == 0 else "the rats")
      turn: exchange
procedures:
  settle:
    params: {scene: bout, is_won: bool}
    steps:
      - let loser = scene.rat if is_won else scene.hero
      - loser.health = 0
  exchange:
    params: {scene: bout}
    steps:
      - if: scene.waited
        then:
          - settle(scene, 1d2 == 1)
          - return
      - ask: plan
        text: What is the plan?
        type: lunge | feint | linger | fly
        default: linger
        by: scene.hero
      - require: plan != fly
        else: Nobody here has wings.
      - scene.waited = true
      - if: plan == lunge
        then: settle(scene, 1d4 == 1)
      - if: plan == feint
        then: settle(scene, 1d4 > 1)
