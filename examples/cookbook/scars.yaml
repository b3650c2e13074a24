format: 1
id: scars
title: Scars

sheets:
  adventurer:
    fields:
      name: text
      might: {type: int, default: 10}
      speed: {type: int, default: 10}

tables:
  scar:
    params: {who: adventurer}
    roll: 1d6
    rows:
      1-3: A fine tale to tell
      4-5: {text: Limp, steps: who.speed -= 1}
      6:
        text: Broken ribs
        steps:
          - who.might -= 1d4
          - say: ${who.name}'s might is down to ${who.might}.

roster:
  wren: {sheet: adventurer, name: Wren}

examples:
  - name: a scar lowers a score, whether it is rolled or looked up
    dice: [6, 3]
    steps:
      - expect scar(who=wren) == "Broken ribs" and wren.might == 7
      - expect scar(4, who=wren) == "Limp" and wren.speed == 9
