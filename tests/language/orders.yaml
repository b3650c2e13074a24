format: 1
id: orders

types:
  effect: zero < limited < standard < great
  cover: none < half < full
  mood: {members: [very angry, wary, calm], ordered: true}
  colour: red | green | blue
sheets:
  rogue:
    fields:
      effect: {type: effect, default: standard}
      cover: {type: cover, default: none}
catalogs:
  tools:
    fields:
      quality: effect
      edge: {type: effect or none, default: none}
    defaults:
      actions:
        show_off: {tags: [boast], only_if: self.quality > limited, steps: [say: Fine work.]}
        hone: {only_if: self.edge != none and self.edge > limited, steps: [say: Keen.]}
    entries:
      pin: {quality: limited}
      pick: {quality: limited + 2, edge: great}

examples:
  - name: members compare by their order
    steps:
      - let hero = new rogue()
      - expect hero.effect > limited and hero.effect >= standard and not hero.effect > standard
      - expect limited < hero.effect and hero.effect <= great
      - expect hero.cover < half and not hero.cover > none
  - name: a member moves by steps, and stops at the ends
    steps:
      - let hero = new rogue()
      - expect hero.effect + 1 == great and 5 + hero.effect == great and hero.effect - 9 == zero
      - hero.effect -= 1
      - expect hero.effect == limited and great - hero.effect == 2 and hero.effect - great == -2
  - name: min, max, clamp and sorted follow it
    steps:
      - let hero = new rogue()
      - expect min(hero.effect, great, limited) == limited and max([zero, great, standard]) == great
      - expect clamp(hero.effect + 1, limited, standard) == standard
      - expect sorted([calm, wary]) == [wary, calm] and mood[0] + 1 == wary
      - expect sorted(tools by it.quality) == [tools.pin, tools.pick]
      - expect sorted(tools by [it.quality, zero]) == [tools.pin, tools.pick]
  - name: a choice with no order sorts by the alphabet
    steps: expect sorted(colour) == [blue, green, red]
  - name: only_if can ask about an order
    steps:
      - let hero = new rogue()
      - grant tools.pin to hero
      - grant tools.pick to hero
      - expect (move.holding for move in actions(hero, boast)) == [hero.tools.pick]
