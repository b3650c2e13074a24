format: 1
id: reaction
title: A reaction

clock:
  periods: [fight]

events:
  blow:
    fields:
      target: fighter
      amount: int

sheets:
  fighter:
    fields:
      health: {type: int, default: 20}
    actions:
      parry:
        when: holder is target of blow
        uses: once per fight
        worth: event.amount - 3
        steps:
          - event.amount = floor(event.amount / 2)

procedures:
  strike:
    params:
      target: fighter
      amount: int
    steps:
      - let hit = emit blow(target=target, amount=amount)
      - target.health -= hit.amount

examples:
  - name: a parry is saved for a heavy blow, and works once a fight
    steps:
      - let hero = new fighter()
      - strike(hero, 2)
      - expect hero.health == 18
      - strike(hero, 8)
      - expect hero.health == 14
      - strike(hero, 8)
      - expect hero.health == 6
